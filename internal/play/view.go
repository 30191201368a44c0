package play

import (
	"slices"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
)

// View is a game as one caller may see it. Its state never holds the secret or another seat's hand.
type View struct {
	game     *game
	viewerID string
}

// Seat is a place at a game.
type Seat struct {
	engine.SeatStanding

	// Player is the zero value for a free seat, a computer opponent or an open table.
	Player auth.Player
	// Name is who plays the seat in a game at one screen, if it was given.
	Name string
	// DeclinedBy is who turned down a seat that is now free, if anybody did.
	DeclinedBy auth.Player
	Bot        engine.Level
	IsFree     bool
	IsReserved bool
	IsMine     bool
	// TimeLeft is what the seat's [GameClock] read as the present turn began. It is negative in overtime.
	TimeLeft time.Duration
}

// For returns the same version of the game as another caller sees it. The two share their memory.
func (v View) For(viewerID string) View { return View{v.game, viewerID} }

// Removed returns a spectator's last look at a game that has been deleted since this version.
func (v View) Removed() View {
	last := v.game.next(v.game.UpdatedAt)
	last.Deleted = true
	return View{game: last}
}

// PlayerIDs lists each player with a seat once.
func (v View) PlayerIDs() []string { return v.game.playerIDs() }

// IsSeated reports whether the viewer has a seat, or one reserved.
func (v View) IsSeated() bool { return v.game.seatOf(v.viewerID) != engine.Spectator }

// IsStranger reports whether the game does not name the viewer, who so sees just what a spectator does.
func (v View) IsStranger() bool {
	return !v.IsSeated() && (v.viewerID == "" || !slices.ContainsFunc(v.game.seats, func(s seat) bool { return s.decliner.ID == v.viewerID }))
}

// InLobby reports whether [Reader.Lobby] may list the game.
func (v View) InLobby() bool { return v.game.joinable() }

// Standing returns whose turn it is and how each seat is doing, by the rules alone.
func (v View) Standing() engine.Standing { return v.game.match.Standing() }

// Facts returns what is the same for every viewer.
func (v View) Facts() Facts { return v.game.Facts }

// Seats returns the seats in order.
func (v View) Seats() []Seat {
	standing := v.game.match.Standing()
	seats := make([]Seat, len(v.game.seats))
	for i, s := range v.game.seats {
		seats[i] = Seat{
			SeatStanding: standing.Seats[i], Player: s.player, Name: s.name, DeclinedBy: s.decliner, Bot: s.level,
			IsFree: s.occupant == free, IsReserved: s.occupant == reserved, IsMine: s.heldBy(v.viewerID),
		}
	}
	for i, left := range v.game.left {
		seats[i].TimeLeft = left
	}
	return seats
}

// ShownSeats is [View.Seats] for a screen. A public game hides offensive names from strangers, who have no seat at it.
func (v View) ShownSeats() []Seat {
	seats := v.Seats()
	if !v.game.Listed || v.IsSeated() {
		return seats
	}
	for i := range seats {
		seat := &seats[i]
		seat.Name, seat.Player.Name = names.Public(seat.Name), names.Public(seat.Player.Name)
		if seat.DeclinedBy.ID != v.viewerID {
			seat.DeclinedBy.Name = names.Public(seat.DeclinedBy.Name)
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
	return !v.game.scored && v.game.ranked() && v.game.winningSeat(v.viewerID) != 0
}

// State returns the game's own [engine.View] type.
func (v View) State() any { return v.game.match.View(v.game.seatOf(v.viewerID)) }
