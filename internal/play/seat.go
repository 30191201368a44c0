package play

import (
	"cmp"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
)

// occupant is what kind of holder a seat has. All but computer are stored as they are.
type occupant string

const (
	free     occupant = "FREE"
	reserved occupant = "RESERVED"
	taken    occupant = "PLAYER"
	anyone   occupant = "ANYONE" // a human seat of an open table
	computer occupant = "COMPUTER"
)

// DeletedID is the id of every player who has been deleted.
const DeletedID = "deleted"

// DeletedPlayer stands in the seats of a player who no longer exists.
var DeletedPlayer = auth.Player{ID: DeletedID, Name: "Former player", IsGuest: true}

type seat struct {
	occupant occupant
	player   auth.Player
	// name is set for a seat at one screen that was given one.
	name string
	// level is set for the computer.
	level engine.Level
	// decliner is set for a free seat that its player turned down.
	decliner auth.Player
}

// heldBy reports whether a caller moves for this seat, or will.
func (s seat) heldBy(playerID string) bool {
	return s.occupant == anyone || playerID != "" && s.player.ID == playerID
}

func (s seat) hasPlayer() bool { return s.player.ID != "" && s.player != DeletedPlayer }

// storedOccupant is the column of that name, which holds a computer's level in its place.
func (s seat) storedOccupant() string { return cmp.Or(string(s.level), string(s.occupant)) }

// decodeSeat is given the player who holds a seat, or who turned a free one down. Their id is empty if there is none.
func decodeSeat(storedOccupant, name string, player auth.Player) seat {
	switch who := occupant(storedOccupant); who {
	case taken, reserved:
		if player.ID == "" {
			return seat{occupant: who, player: DeletedPlayer}
		}
		return seat{occupant: who, player: player, name: name}
	case free, anyone:
		if player.ID == "" {
			return seat{occupant: who}
		}
		return seat{occupant: who, decliner: player}
	}
	return seat{occupant: computer, level: engine.Level(storedOccupant)}
}
