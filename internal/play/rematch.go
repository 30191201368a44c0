package play

import (
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/refusal"
)

// Rematch offers a new game after a finished one, or accepts the offer that stands.
func (s *Service) Rematch(ctx context.Context, caller Player, gameID string) (View, error) {
	var offered *game
	finished, err := s.update(ctx, gameID, func(current *game, _ bool) (*change, error) {
		offered = nil
		switch {
		case current.seatOf(caller.ID) == engine.Spectator:
			return nil, notSeated(caller.ID)
		case current.Status != Finished:
			return nil, engine.Refuse(engine.GameNotOver, "Finish this game first.")
		case current.RematchID != "":
			// An offer that has been deleted is made anew.
			if _, err := s.current(ctx, current.RematchID); engine.CodeOf(err) != refusal.GameNotFound {
				return nil, err
			}
		}
		var err error
		if offered, err = s.planRematch(ctx, caller.ID, current); err != nil {
			return nil, err
		}
		write, err := writeNew(offered, nil, nil)
		if err != nil {
			return nil, err
		}
		next := current.next(s.now())
		next.RematchID = offered.ID
		return &change{next: next, also: write}, nil
	})
	if err != nil {
		return View{}, err
	}
	if offered == nil {
		return s.Join(ctx, caller, finished.RematchID)
	}
	s.publish(offered, offered)
	return View{offered, caller.ID}, nil
}

func (s *Service) planRematch(ctx context.Context, callerID string, finished *game) (*game, error) {
	options, err := finished.match.Rematch()
	if err != nil {
		return nil, err
	}
	if finished.OpenTable {
		callerID = ""
	}
	if err := s.checkRoom(ctx, callerID); err != nil {
		return nil, err
	}
	seats := slices.Concat(finished.seats[1:], finished.seats[:1])
	for i, earlier := range seats {
		if earlier.player == deletedPlayer {
			seats[i] = seat{occupant: free}
		} else if earlier.hasPlayer() && earlier.player.ID != callerID {
			seats[i].occupant = reserved
		}
	}
	facts := Facts{Kind: finished.Kind, Listed: finished.Listed, OpenTable: finished.OpenTable, TurnSeconds: finished.TurnSeconds}
	offered, err := s.newGame(facts, callerID, options, seats)
	if err == nil {
		offered.rematchOf = finished.ID
	}
	return offered, err
}

// withdrawRematch stops a finished game from pointing at its deleted rematch. Should it fail,
// Rematch still copes with the stale id.
func (s *Service) withdrawRematch(ctx context.Context, deleted *game) {
	_, err := s.update(ctx, deleted.rematchOf, func(current *game, _ bool) (*change, error) {
		if current.RematchID != deleted.ID {
			return nil, nil
		}
		next := current.next(s.now())
		next.RematchID = ""
		return &change{next: next}, nil
	})
	s.logUnlessGone(ctx, "could not withdraw a rematch", err)
}

// logUnlessGone logs the failure of work that no caller waits for. A deleted game is no failure.
func (s *Service) logUnlessGone(ctx context.Context, message string, err error) {
	if unlessGone(err) != nil && ctx.Err() == nil {
		s.opts.Log.ErrorContext(ctx, message, "error", err)
	}
}

func unlessGone(err error) error {
	if engine.CodeOf(err) == refusal.GameNotFound {
		return nil
	}
	return err
}
