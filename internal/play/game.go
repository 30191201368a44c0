package play

import (
	"slices"
	"time"

	"github.com/parlor/parlor/engine"
)

// Status is how far a game has come.
type Status string

// The statuses, in the order that a game has them.
const (
	Waiting    Status = "WAITING"
	InProgress Status = "IN_PROGRESS"
	Finished   Status = "FINISHED"
)

// Facts is what everybody may know about a game, apart from its seats and its state.
type Facts struct {
	ID          string
	Kind        string
	Status      Status
	Version     int
	Listed      bool
	OpenTable   bool
	TurnSeconds int
	RematchID   string
	CreatedAt   time.Time
	UpdatedAt   time.Time
	// Deleted marks the last look at a game, which is the one version that is never stored.
	Deleted bool
}

// game is one version of a game. Once stored it is never modified, so it is shared freely.
type game struct {
	Facts

	row       int
	creatorID string
	rematchOf string
	scored    bool
	dueAt     time.Time // zero if the server has nothing to do
	seats     []seat
	match     engine.Match
}

// occupant is one of the constants below, or the [engine.Level] of a computer opponent.
type occupant string

const (
	free     occupant = "FREE"
	reserved occupant = "RESERVED"
	taken    occupant = "PLAYER"
	anyone   occupant = "ANYONE" // a human seat of an open table
)

type seat struct {
	occupant occupant
	player   Player
}

func (s seat) bot() engine.Level {
	switch s.occupant {
	case free, reserved, taken, anyone:
		return ""
	}
	return engine.Level(s.occupant)
}

// heldBy reports whether a caller moves for this seat, or will.
func (s seat) heldBy(playerID string) bool {
	return s.occupant == anyone || playerID != "" && s.player.ID == playerID
}

func (s seat) hasPlayer() bool { return s.player.ID != "" && s.player != deletedPlayer }

// seatOf returns the caller's seat, preferring the one on turn, or [engine.Spectator].
func (g *game) seatOf(playerID string) int {
	if turn := g.turn(); turn != 0 && g.seats[turn-1].heldBy(playerID) {
		return turn
	}
	return slices.IndexFunc(g.seats, func(s seat) bool { return s.heldBy(playerID) }) + 1
}

// turn returns the seat that must move, or 0.
func (g *game) turn() int {
	if g.Status != InProgress {
		return 0
	}
	return g.match.Standing().Turn
}

// botOnTurn returns the level of the computer opponent that must move, if one must.
func (g *game) botOnTurn() engine.Level {
	if turn := g.turn(); turn != 0 {
		return g.seats[turn-1].bot()
	}
	return ""
}

// deadline is zero unless a person is on turn in a timed game.
func (g *game) deadline() time.Time {
	if g.botOnTurn() != "" {
		return time.Time{}
	}
	return g.dueAt
}

func (g *game) has(who occupant) bool {
	return slices.ContainsFunc(g.seats, func(s seat) bool { return s.occupant == who })
}

func (g *game) joinable() bool { return g.Listed && g.has(free) }

// playerIDs lists each player with a seat once.
func (g *game) playerIDs() []string {
	ids := make([]string, 0, len(g.seats))
	for _, s := range g.seats {
		if s.hasPlayer() && !slices.Contains(ids, s.player.ID) {
			ids = append(ids, s.player.ID)
		}
	}
	return ids
}

// hasOtherPlayer reports whether anybody but this player has taken a seat.
func (g *game) hasOtherPlayer(playerID string) bool {
	return slices.ContainsFunc(g.seats, func(s seat) bool { return s.occupant == taken && s.hasPlayer() && s.player.ID != playerID })
}

func (g *game) deletableBy(playerID string) bool {
	if g.OpenTable {
		return true
	}
	seated := slices.ContainsFunc(g.seats, func(s seat) bool { return s.occupant == taken && s.heldBy(playerID) })
	return seated && (!g.hasOtherPlayer(playerID) || g.Status == Waiting && g.creatorID == playerID)
}

// winningSeat returns the seat with which the caller has won a finished game, or 0.
func (g *game) winningSeat(playerID string) int {
	for i, standing := range g.match.Standing().Seats {
		if g.Status == Finished && standing.Result == engine.Won && g.seats[i].heldBy(playerID) {
			return i + 1
		}
	}
	return 0
}

// next returns a copy to change, at the next version.
func (g *game) next(now time.Time) *game {
	next := *g
	next.Version++
	next.UpdatedAt = now
	return &next
}

// removed returns the game as it looks once it is deleted.
func (g *game) removed(now time.Time) *game {
	last := g.next(now)
	last.Deleted = true
	return last
}

// reseat changes every seat of a player. It leaves earlier versions alone.
func (g *game) reseat(playerID string, change func(seat) seat) {
	g.seats = slices.Clone(g.seats)
	for i, s := range g.seats {
		if s.player.ID == playerID {
			g.seats[i] = change(s)
		}
	}
}

// startIfFull starts a waiting game once nobody is missing.
func (g *game) startIfFull() {
	if !g.has(free) && !g.has(reserved) {
		g.Status = InProgress
		g.advance(g.match.Start(), true)
	}
}

// advance takes the match's next state. If a new turn begins, it says when the server must act on it.
func (g *game) advance(match engine.Match, newTurn bool) {
	g.match = match
	switch {
	case match.Standing().Over():
		g.Status, g.dueAt = Finished, time.Time{}
	case !newTurn:
	case g.botOnTurn() != "":
		g.dueAt = g.UpdatedAt
	case g.TurnSeconds > 0:
		g.dueAt = g.UpdatedAt.Add(time.Duration(g.TurnSeconds) * time.Second)
	default:
		g.dueAt = time.Time{}
	}
}
