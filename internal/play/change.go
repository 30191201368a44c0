package play

import (
	"slices"
	"time"

	"github.com/parlor/parlor/internal/store"
)

// Cause is why a game changed.
type Cause int

// The causes of a change.
const (
	Created Cause = iota + 1
	Joined
	// Left is a seat given up or declined before the start.
	Left
	Moved
	// TookBack is a move undone, with the computer's replies.
	TookBack
	// Hinted is a hint given. The position and the turn stay as they are.
	Hinted
	// Forfeited is a resignation, or a seat that ran out of time.
	Forfeited
	// WinClaimed is a win that goes on its table of top scores.
	WinClaimed
	Deleted
	// Amended is a change around the play: a name, a rematch, a place in the lobby.
	Amended
)

// Change is one game going from one version to the next. Both views are a spectator's.
type Change struct {
	Cause Cause
	// Before and After are the same for a new game. After is marked Deleted if the game is gone.
	Before, After View
	// Seat is the seat that acted, or 0 if none did.
	Seat int
	// Name is what a win was claimed under.
	Name string
}

// PlayerIDs lists each player who has a seat before or after the change, once.
func (c Change) PlayerIDs() []string {
	ids := c.After.PlayerIDs()
	for _, id := range c.Before.PlayerIDs() {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// edit is a change that is not yet stored, with the rows that only this package sees.
type edit struct {
	Change

	// lines are added to the game's log.
	lines []logEntry
	// receipt is kept with a new game whose request has an idempotency key.
	receipt *receipt
	// along is a change to another game, in the same transaction.
	along *edit
	// with is an [Event]'s own work, which comes before what the features record.
	with store.Work
}

// edit begins the next version of a game, which the caller may change until it is committed.
func (s *Service) edit(current *game, cause Cause, seat int) (*edit, *game) {
	next := current.next(s.now())
	if cause == Joined || cause == Moved || cause == TookBack || cause == Forfeited {
		// Two moves within a millisecond must still differ, since clients compare positions by this.
		next.PlayedAt = time.UnixMilli(max(next.UpdatedAt.UnixMilli(), current.PlayedAt.UnixMilli()+1))
	}
	next.Deleted = cause == Deleted
	return &edit{Change: Change{Cause: cause, Before: View{game: current}, After: View{game: next}, Seat: seat}}, next
}

func (s *Service) deletion(current *game) *edit {
	e, _ := s.edit(current, Deleted, 0)
	return e
}
