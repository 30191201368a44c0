package play

import (
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/engine"
	gamerow "github.com/parlor/parlor/ent/game"
)

const (
	// sweepEvery is how late a deadline may fire.
	sweepEvery = 500 * time.Millisecond
	// takeOverAfter is how long a computer turn is left to the process that queued it.
	takeOverAfter = 2 * time.Second
	// sweepWidth deadlines are settled at once, so that they share commits.
	sweepWidth = 16
	// idleOpenTable is how long an open table is kept after its last change.
	idleOpenTable = 30 * 24 * time.Hour
)

// Run plays computer turns, fires deadlines and keeps the lobby current, until ctx is done. All that
// it has to do is in the database, so stopping it loses nothing, and any number of nodes may run it.
func (s *Service) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	// The other half of the cores is kept for people's moves.
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		running.Go(func() { s.playBots(ctx) })
	}
	running.Go(func() { s.refreshLobby(ctx) })
	for ticks := time.Tick(sweepEvery); ctx.Err() == nil; {
		s.logUnlessGone(ctx, "could not look for due games", s.Sweep(ctx))
		select {
		case <-ticks:
		case <-ctx.Done():
		}
	}
}

// Sweep fires the deadlines that have passed, and queues the computer turns that nobody has played.
func (s *Service) Sweep(ctx context.Context) error {
	due, err := s.gameIDs(ctx, gamerow.DueAtLTE(s.now().UnixMilli()))
	var settling errgroup.Group
	settling.SetLimit(sweepWidth)
	for _, gameID := range due {
		if s.bots.holds(gameID) || ctx.Err() != nil {
			continue
		}
		settling.Go(func() error {
			// update settles a deadline by itself.
			settled, err := s.update(ctx, gameID, func(*game, bool) (*change, error) { return nil, nil })
			if err != nil {
				s.setAside(ctx, gameID, err)
			} else if settled.botOnTurn() != "" && s.now().Sub(settled.dueAt) >= takeOverAfter {
				s.bots.add(gameID)
			}
			return nil
		})
	}
	_ = settling.Wait() // its tasks return nil
	return err
}

// timeOut returns the forfeit of a seat whose time has run out, or nil.
func (s *Service) timeOut(current *game) (*change, error) {
	if deadline := current.deadline(); deadline.IsZero() || s.now().Before(deadline) {
		return nil, nil
	}
	return s.apply(current, logEntry{seat: current.turn(), action: string(engine.TimedOut)}, forfeit(engine.TimedOut))
}

// Tidy deletes the open tables that nobody has touched for 30 days.
func (s *Service) Tidy(ctx context.Context) error {
	cutoff := s.now().Add(-idleOpenTable)
	idle, err := s.gameIDs(ctx, gamerow.OpenTable(true), gamerow.UpdatedAtLT(cutoff.UnixMilli()))
	for _, gameID := range idle {
		_, err := s.update(ctx, gameID, func(current *game, _ bool) (*change, error) {
			if !current.UpdatedAt.Before(cutoff) {
				return nil, nil
			}
			return &change{next: current.removed(s.now())}, nil
		})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.logUnlessGone(ctx, "could not delete an idle open table", err)
	}
	return err
}
