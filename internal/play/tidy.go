package play

import (
	"context"
	"errors"
	"time"

	gamerow "github.com/parlor/parlor/ent/game"
	playerrow "github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/ent/predicate"
	seatrow "github.com/parlor/parlor/ent/seat"
)

const (
	// idleOpenTable is how long an open table is kept after its last change.
	idleOpenTable = 30 * 24 * time.Hour
	// longGone is how long all the players of a waiting game are away before it leaves the lobby.
	longGone = 24 * time.Hour
)

// Tidy deletes the open tables that nobody has touched for 30 days. It also takes waiting games out
// of the lobby while their players are long gone, and puts them back once one returns.
func (s *Service) Tidy(ctx context.Context) error {
	cutoff := s.now().Add(-idleOpenTable)
	errIdle := s.tidyEach(ctx, func(current *game, _ bool) (*edit, error) {
		if !current.UpdatedAt.Before(cutoff) {
			return nil, nil
		}
		return s.deletion(current), nil
	}, gamerow.OpenTable(true), gamerow.UpdatedAtLT(cutoff.UnixMilli()))

	seen := playerrow.SeenAtGT(s.now().Add(-longGone).UnixMilli())
	attended := gamerow.HasSeatsWith(seatrow.Occupant(string(taken)), seatrow.HasPlayerWith(seen))
	errGone := s.tidyEach(ctx, s.markUnattended(true), gamerow.Joinable(true), gamerow.Not(attended))
	errBack := s.tidyEach(ctx, s.markUnattended(false), gamerow.Listed(true), gamerow.Status(string(Waiting)),
		gamerow.Joinable(false), gamerow.HasSeatsWith(seatrow.Occupant(string(free))), attended)
	return errors.Join(errIdle, errGone, errBack)
}

func (s *Service) markUnattended(unattended bool) decision {
	return func(current *game, _ bool) (*edit, error) {
		if current.Status != Waiting || current.unattended == unattended {
			return nil, nil
		}
		e, next := s.edit(current, Amended, 0)
		next.unattended = unattended
		return e, nil
	}
}

func (s *Service) tidyEach(ctx context.Context, decide decision, where ...predicate.Game) error {
	gameIDs, err := s.games.gameIDs(ctx, where...)
	for _, gameID := range gameIDs {
		_, err := s.update(ctx, gameID, decide)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.logUnlessGone(ctx, "could not tidy a game", err)
	}
	return err
}
