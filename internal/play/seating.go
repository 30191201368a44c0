package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
)

// Join gives the caller the seat reserved for them, or else the first free one.
func (s *Service) Join(ctx context.Context, caller auth.Player, gameID string) (View, error) {
	after, err := s.update(ctx, gameID, func(current *game, _ bool) (*edit, error) {
		index := current.seatOf(caller.ID) - 1
		switch {
		case index >= 0 && current.seats[index].occupant != reserved:
			return nil, nil
		case index >= 0:
		case caller.ID == "":
			return nil, engine.Refuse(refusal.Unauthenticated, "Sign in to take a seat. A guest will do.").Because("SIGN_IN_TO_JOIN")
		case !current.has(free):
			return nil, engine.Refuse(refusal.GameFull, "Every seat is taken, but you can watch.").Because("GAME_FULL")
		default:
			index = slices.IndexFunc(current.seats, func(s seat) bool { return s.occupant == free })
		}
		if err := s.checkQuota(ctx, caller.ID, 1); err != nil {
			return nil, err
		}
		e, next := s.edit(current, Joined, index+1)
		next.seats, next.unattended = slices.Clone(current.seats), false
		next.seats[index] = seat{occupant: taken, player: cmp.Or(current.seats[index].player, caller)}
		next.startIfFull()
		return e, nil
	})
	return View{after, caller.ID}, err
}

// Leave frees the caller's seat in a waiting game, and deletes a game that nobody is left in.
func (s *Service) Leave(ctx context.Context, callerID, gameID string) (View, error) {
	after, err := s.update(ctx, gameID, func(current *game, _ bool) (*edit, error) {
		switch {
		case current.seatOf(callerID) == engine.Spectator:
			return nil, notSeated(callerID)
		case current.IsArranged():
			return nil, arranged()
		case current.Status == Finished:
			return nil, engine.Refuse(engine.GameOver, "This game is over, so there is no seat to give up.").Because("LEAVE_AFTER_END")
		case current.Status == InProgress:
			return nil, engine.Refuse(refusal.Forbidden, "This game has started. Resign instead.").Because("LEAVE_AFTER_START")
		}
		return s.vacate(current, callerID, func(held seat) seat {
			if held.occupant == reserved {
				return seat{occupant: free, decliner: held.player}
			}
			return seat{occupant: free}
		}), nil
	})
	return View{after, callerID}, err
}

func (s *Service) vacate(current *game, playerID string, emptied func(seat) seat) *edit {
	e, next := s.edit(current, Left, current.seatOf(playerID))
	next.reseat(playerID, emptied)
	// Nobody may step into an event's game, so it cannot go on without this player.
	next.Deleted = !current.hasOtherPlayer(playerID) || current.IsArranged()
	return e
}

// Delete removes an open table, or the caller's own game if it is waiting or nobody else plays in it.
func (s *Service) Delete(ctx context.Context, callerID, gameID string) error {
	_, err := s.update(ctx, gameID, func(current *game, _ bool) (*edit, error) {
		switch {
		case current.deletableBy(callerID):
			return s.deletion(current), nil
		case current.seatOf(callerID) == engine.Spectator:
			return nil, notSeated(callerID)
		case current.IsArranged():
			return nil, arranged()
		}
		return nil, engine.Refuse(refusal.Forbidden, "This game is another player's too, so it cannot be deleted. You can leave or resign.").
			Because("DELETE_SHARED_GAME")
	})
	return err
}
