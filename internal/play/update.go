package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// maxTries is generous because every conflict means that another write to the game succeeded.
const maxTries = 100

// errConflict means that the game changed after it was read, or that a move's key is in its log.
var errConflict = errors.New("the game has changed")

// decision works out a change from the game as it is, or nil to leave it so. It runs outside any
// transaction, and perhaps more than once. Unless fresh, the game is from the cache.
type decision func(current *game, fresh bool) (*edit, error)

// update is the one write path. It stores what decide makes of the game if the game is still at
// that version, and otherwise reloads it and decides again. It returns the game as it then is.
func (s *Service) update(ctx context.Context, gameID string, decide decision) (after *game, err error) {
	defer recoverFromRules(gameID, &err)
	current, cached := s.games.cache.Get(gameID)
	for range maxTries {
		if !cached {
			if current, err = s.games.load(ctx, gameID); err != nil {
				return nil, err
			}
		}
		fresh := !cached
		cached = false

		// A turn that has run out is settled first, however late the sweep is.
		wanted, err := s.timeOut(ctx, current)
		if store.IsUnavailable(err) {
			return nil, err
		}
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
		if err := s.commit(ctx, wanted); errors.Is(err, errConflict) {
			continue
		} else if err != nil {
			return nil, err
		}
		if !timedOut {
			return wanted.After.game, nil
		}
	}
	return nil, engine.Refuse(refusal.Unavailable, "This game is changing too fast. Try again.").Because("GAME_CHANGING_TOO_FAST")
}

// recoverFromRules, when deferred, turns a panic into *err. Rules may panic on a damaged game, and
// background work has no request around it to catch that.
func recoverFromRules(gameID string, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("game %s: %w", gameID, refusal.Panicked(cause))
	}
}

// commit stores an edit, and only then tells anyone of it.
func (s *Service) commit(ctx context.Context, first *edit) error {
	if err := s.write(ctx, first); err != nil {
		return err
	}
	for e := first; e != nil; e = e.along {
		s.announce(ctx, e)
	}
	if after := first.After.game; after.Deleted && after.IsRematch() {
		s.withdrawRematch(context.WithoutCancel(ctx), after)
	}
	return nil
}

func (s *Service) write(ctx context.Context, first *edit) error {
	var writes []store.Work
	for e := first; e != nil; e = e.along {
		own, err := e.encode(s.opts.Store)
		if err != nil {
			return err
		}
		writes = append(append(writes, own, e.with), s.opts.Recording(e.Change)...)
	}
	writes = slices.DeleteFunc(writes, func(write store.Work) bool { return write == nil })
	return s.opts.Store.WriteShort(ctx, store.InOrder(writes...))
}

// announce tells the cache and the features of an edit that has been stored.
func (s *Service) announce(ctx context.Context, e *edit) {
	s.games.remember(e.After.game)
	s.opts.Committed(ctx, e.Change)
}
