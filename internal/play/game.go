package play

import (
	"cmp"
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
	Clock       GameClock
	// FreeFirstTurn keeps each seat's clock from running until it has moved.
	FreeFirstTurn bool
	// CreatorID is empty for an open table, and for the game of an Event.
	CreatorID string
	Event     Event
	// Hidden keeps an event's game from all but its players, and out of their lists, records and quota.
	Hidden bool
	// RematchOf is the game that this one is a rematch of, and RematchID this game's own rematch.
	RematchOf string
	RematchID string
	CreatedAt time.Time
	UpdatedAt time.Time
	// PlayedAt rises with each move, takeback, join and ending, and with nothing else.
	PlayedAt time.Time
	// Deleted marks the last look at a game, which is the one version that is never stored.
	Deleted bool
}

// IsRematch reports whether the game was offered as a rematch.
func (f Facts) IsRematch() bool { return f.RematchOf != "" }

func (f Facts) timed() bool { return f.TurnSeconds != 0 || f.Clock.isSet() }

// game is one version of a game. Once stored it is never modified, so it is shared freely.
type game struct {
	Facts

	row    int
	scored bool
	// unattended keeps a waiting game out of the lobby while its players are away.
	unattended bool
	timing
	seats []seat
	match engine.Match
}

// seatOf returns the caller's seat, or [engine.Spectator]. Of several, it prefers the one on turn, and
// then one that is still playing.
func (g *game) seatOf(playerID string) int {
	if turn := g.turn(); turn != 0 && g.seats[turn-1].heldBy(playerID) {
		return turn
	}
	first := engine.Spectator
	for i, s := range g.seats {
		if s.heldBy(playerID) {
			if g.match.Standing().Seats[i].Result == "" {
				return i + 1
			}
			first = cmp.Or(first, i+1)
		}
	}
	return first
}

// atOneScreen reports whether one player holds several seats.
func (g *game) atOneScreen() bool {
	held := 0
	for _, s := range g.seats {
		if s.hasPlayer() {
			held++
		}
	}
	return held > len(g.playerIDs())
}

// ranked reports whether a win may go on a table of top scores.
func (g *game) ranked() bool {
	standing := g.match.Standing()
	return standing.Table != "" && standing.Unranked == "" && !g.atOneScreen()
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
		return g.seats[turn-1].level
	}
	return ""
}

func (g *game) has(who occupant) bool {
	return slices.ContainsFunc(g.seats, func(s seat) bool { return s.occupant == who })
}

func (g *game) joinable() bool { return g.Listed && g.has(free) && !g.unattended }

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
	if g.OpenTable || g.IsArranged() {
		return g.OpenTable
	}
	seated := slices.ContainsFunc(g.seats, func(s seat) bool { return s.occupant == taken && s.heldBy(playerID) })
	return seated && (!g.hasOtherPlayer(playerID) || g.Status == Waiting && g.CreatorID == playerID)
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
	if match.Standing().Over() {
		g.Status, g.due = Finished, never
	} else if newTurn {
		g.due = g.dueOfNewTurn()
	}
}
