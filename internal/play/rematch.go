package play

import (
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
)

// Rematch offers a new game after a finished one, or accepts the offer that stands.
func (s *Service) Rematch(ctx context.Context, caller auth.Player, gameID string) (View, error) {
	var offered *edit
	finished, err := s.update(ctx, gameID, func(current *game, _ bool) (*edit, error) {
		offered = nil
		switch {
		case current.seatOf(caller.ID) == engine.Spectator:
			return nil, notSeated(caller.ID)
		case current.IsArranged():
			return nil, arranged()
		case current.Status != Finished:
			return nil, engine.Refuse(engine.GameNotOver, "Finish this game first.").Because("REMATCH_BEFORE_END")
		case current.RematchID != "":
			// An offer that has been deleted is made anew.
			if _, err := s.games.current(ctx, current.RematchID); engine.CodeOf(err) != refusal.GameNotFound {
				return nil, err
			}
		}
		var err error
		if offered, err = s.planRematch(ctx, caller.ID, current); err != nil {
			return nil, err
		}
		e, next := s.edit(current, Amended, current.seatOf(caller.ID))
		e.along, next.RematchID = offered, offered.After.game.ID
		return e, nil
	})
	if err != nil {
		return View{}, err
	}
	if offered == nil {
		return s.Join(ctx, caller, finished.RematchID)
	}
	return offered.After.For(caller.ID), nil
}

func (s *Service) planRematch(ctx context.Context, callerID string, finished *game) (*edit, error) {
	options, err := finished.match.Rematch()
	if err != nil {
		return nil, err
	}
	if finished.OpenTable {
		callerID = ""
	}
	seats := slices.Concat(finished.seats[1:], finished.seats[:1])
	for i, earlier := range seats {
		if earlier.player == DeletedPlayer {
			seats[i] = seat{occupant: free}
		} else if earlier.hasPlayer() && earlier.player.ID != callerID {
			seats[i].occupant = reserved
		}
	}
	facts := Facts{
		Kind: finished.Kind, CreatorID: callerID, RematchOf: finished.ID, Listed: finished.Listed, OpenTable: finished.OpenTable,
		TurnSeconds: finished.TurnSeconds, Clock: finished.Clock, FreeFirstTurn: finished.FreeFirstTurn,
	}
	offered, err := s.creation(ctx, facts, options, seats)
	if err != nil {
		return nil, err
	}
	return offered, s.admit(ctx, offered.After.game)
}

// withdrawRematch stops a finished game from pointing at its deleted rematch. Should it fail,
// Rematch still copes with the stale id.
func (s *Service) withdrawRematch(ctx context.Context, deleted *game) {
	_, err := s.update(ctx, deleted.RematchOf, func(current *game, _ bool) (*edit, error) {
		if current.RematchID != deleted.ID {
			return nil, nil
		}
		e, next := s.edit(current, Amended, 0)
		next.RematchID = ""
		return e, nil
	})
	s.logUnlessGone(ctx, "could not withdraw a rematch", err)
}
