package play

import (
	"context"
	"errors"
	"fmt"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// maxTries is generous because every conflict means that another write to the game succeeded.
const maxTries = 100

// errConflict means that the game changed after it was read, or that a move's key is in its log.
var errConflict = errors.New("the game has changed")

// change is what to store for one game.
type change struct {
	// next is removed if it is marked Deleted.
	next *game
	// move is the line to add to the log, if any.
	move *logEntry
	// also is more to write in the same transaction, if any.
	also store.Work
}

// decision works out a change from the game as it is, or nil to leave it so. It runs outside any
// transaction, and perhaps more than once. Unless fresh, the game is from the cache.
type decision func(current *game, fresh bool) (*change, error)

// update is the one write path. It stores what decide makes of the game if the game is still at
// that version, and otherwise reloads it and decides again. It returns the game as it then is.
func (s *Service) update(ctx context.Context, gameID string, decide decision) (after *game, err error) {
	// Rules may panic on a damaged game, and a sweep has no request around it to catch that.
	defer func() {
		if cause := recover(); cause != nil {
			after, err = nil, fmt.Errorf("game %s: %w", gameID, refusal.Panicked(cause))
		}
	}()
	current, cached := s.cache.Get(gameID)
	for range maxTries {
		if !cached {
			if current, err = s.load(ctx, gameID); err != nil {
				return nil, err
			}
		}
		fresh := !cached
		cached = false

		// A turn that has run out is settled first, however late the sweep is.
		wanted, err := s.timeOut(current)
		timedOut := wanted != nil
		if !timedOut && err == nil {
			wanted, err = decide(current, fresh)
		}
		if wanted == nil {
			if fresh {
				return current, err
			}
			// Only the database may refuse a request, or say that there is nothing to do.
			continue
		}
		if err := s.commit(ctx, current, wanted); errors.Is(err, errConflict) {
			continue
		} else if err != nil {
			return nil, err
		}
		if !timedOut {
			return wanted.next, nil
		}
	}
	return nil, engine.Refuse(refusal.Unavailable, "This game is changing too fast. Try again.")
}

// commit stores a change, and only then tells anyone of it.
func (s *Service) commit(ctx context.Context, current *game, c *change) error {
	write, err := writeChange(current, c)
	if err != nil {
		return err
	}
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		if err := write(ctx, tx); err != nil || c.also == nil {
			return err
		}
		return c.also(ctx, tx)
	})
	if err != nil {
		return err
	}
	if c.move != nil {
		s.opts.Metrics.Moves.WithLabelValues(current.Kind).Inc()
	}
	s.publish(current, c.next)
	if c.next.Deleted && current.rematchOf != "" {
		s.withdrawRematch(context.WithoutCancel(ctx), current)
	}
	return nil
}
