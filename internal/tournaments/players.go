package tournaments

import (
	"context"
	"errors"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
)

// HasAny matches the players who organise a tournament or have entered one.
func HasAny(players *entsql.Selector) {
	id := players.C("id")
	players.Where(entsql.ExprP(`(EXISTS (SELECT 1 FROM tournaments WHERE organiser_id = ` + id + `) OR EXISTS (SELECT 1 FROM entrants WHERE player_id = ` + id + `))`))
}

func (s *Service) unfinishedOf(ctx context.Context, playerID string) ([]string, error) {
	return store.Select[string](ctx, s.opts.Store.Read, `SELECT code FROM tournaments WHERE status <> 'FINISHED' AND id IN (`+ofPlayer+`)`, playerID)
}

// Touch raises the versions of a player's tournaments, for a change to the player that they show.
func Touch(ctx context.Context, tx *ent.Client, playerID string) error {
	_, err := tx.ExecContext(ctx, `UPDATE tournaments SET version = version + 1 WHERE id IN (`+ofPlayer+`)`, playerID)
	return err
}

// Renamed shows a player's new name to those who follow their tournaments.
func (s *Service) Renamed(ctx context.Context, playerID string) {
	ids, err := s.unfinishedOf(ctx, playerID)
	if len(ids) > 0 {
		err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error { return Touch(ctx, tx, playerID) })
	}
	for _, id := range ids {
		s.followed.Publish(id)
	}
	if err != nil && ctx.Err() == nil {
		s.opts.Log.ErrorContext(ctx, "could not show a new name in a tournament", "error", err)
	}
}

// Forget withdraws a player who is about to be deleted, and ends the tournaments that they organise.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	ids, err := s.unfinishedOf(ctx, playerID)
	for _, id := range ids {
		err := s.run(ctx, id, func(t *Tournament) error {
			switch {
			case t.Status == play.Finished:
				return nil
			case t.Organiser.ID == playerID && len(t.Rounds) == 0:
				return s.remove(ctx, t)
			case t.Organiser.ID == playerID:
				return s.finish(ctx, t)
			}
			return s.withdraw(ctx, t, t.EntrantOf(playerID))
		})
		if err != nil && !errors.Is(err, errNotFound) {
			return err
		}
	}
	return err
}

// Inherit gives an account a guest's tournaments. Where both had entered, the guest's place takes over
// from one that has had no bout. Otherwise it stays behind, as that of a deleted player does.
func Inherit(ctx context.Context, tx *ent.Client, guestID, heirID string) error {
	if err := Touch(ctx, tx, guestID); err != nil {
		return err
	}
	return store.ExecAll(ctx, tx, []any{heirID, guestID},
		`UPDATE tournaments SET organiser_id = $1, create_key = NULL WHERE organiser_id = $2`,
		`DELETE FROM entrants WHERE player_id = $1 AND tournament_id IN (SELECT tournament_id FROM entrants WHERE player_id = $2)
			AND NOT EXISTS (SELECT 1 FROM bouts b WHERE b.tournament_id = entrants.tournament_id AND entrants.number IN (b.first_entrant, b.second_entrant))`,
		`UPDATE entrants SET player_id = CAST($1 AS text) WHERE player_id = $2
			AND NOT EXISTS (SELECT 1 FROM entrants own WHERE own.tournament_id = entrants.tournament_id AND own.player_id = $1)`)
}
