package play

import (
	"time"

	"github.com/parlor/parlor/engine"
)

// View is a game as one caller may see it. Nothing outside this package can reach past it to the
// secret or to another seat's hand.
type View struct {
	game     *game
	viewerID string
}

// Seat is a place at a game.
type Seat struct {
	engine.SeatStanding

	// Player is the zero value for a free seat, a computer opponent or an open table.
	Player     Player
	Bot        engine.Level
	IsFree     bool
	IsReserved bool
	IsMine     bool
}

// Facts returns what is the same for every viewer.
func (v View) Facts() Facts { return v.game.Facts }

// Seats returns the seats in order.
func (v View) Seats() []Seat {
	standing := v.game.match.Standing()
	seats := make([]Seat, len(v.game.seats))
	for i, s := range v.game.seats {
		seats[i] = Seat{
			SeatStanding: standing.Seats[i], Player: s.player, Bot: s.bot(),
			IsFree: s.occupant == free, IsReserved: s.occupant == reserved, IsMine: s.heldBy(v.viewerID),
		}
	}
	return seats
}

// Turn returns the seat that must move, or 0.
func (v View) Turn() int { return v.game.turn() }

// Deadline returns when the seat on turn runs out of time, or the zero time.
func (v View) Deadline() time.Time { return v.game.deadline() }

// EndReason is empty until the game is over.
func (v View) EndReason() engine.EndReason { return v.game.match.Standing().End }

// CanDelete reports whether [Service.Delete] is open to the viewer.
func (v View) CanDelete() bool { return v.game.deletableBy(v.viewerID) }

// CanSubmitScore reports whether the viewer has a ranked win that is not yet on its table.
func (v View) CanSubmitScore() bool {
	return !v.game.scored && v.game.match.Standing().Table != "" && v.game.winningSeat(v.viewerID) != 0
}

// State returns the game's own [engine.View] type.
func (v View) State() any { return v.game.match.View(v.game.seatOf(v.viewerID)) }
