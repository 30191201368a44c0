package wordsets

import (
	"context"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	pupilrow "github.com/parlor/parlor/ent/pupil"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// HasAny matches the players who own a set or are a pupil of one.
func HasAny(players *entsql.Selector) {
	id := players.C("id")
	players.Where(entsql.ExprP(`(EXISTS (SELECT 1 FROM word_sets WHERE owner_id = ` + id + `) OR EXISTS (SELECT 1 FROM pupils WHERE player_id = ` + id + `))`))
}

func setsOf(ctx context.Context, tx *ent.Client, playerID string) ([]string, error) {
	return store.Select[string](ctx, tx, `SELECT id FROM word_sets WHERE owner_id = $1 UNION SELECT set_id FROM pupils WHERE player_id = $1`, playerID)
}

// changeEach is change for every set that a player owns or is a pupil of.
func (s *Service) changeEach(ctx context.Context, playerID string, work setWork) error {
	ids, err := setsOf(ctx, s.opts.Store.Read, playerID)
	for _, id := range ids {
		if err := s.change(ctx, id, work); err != nil && engine.CodeOf(err) != refusal.GameNotFound {
			return err
		}
	}
	return err
}

// Withdraw deletes the sets and the results of a player who is about to be deleted, with their games.
func (s *Service) Withdraw(ctx context.Context, playerID string) error {
	return s.changeEach(ctx, playerID, func(ctx context.Context, tx *ent.Client, set *ent.WordSet) ([]string, error) {
		if set.OwnerID == playerID {
			return deleteSet(ctx, tx, set.ID)
		}
		return store.Select[string](ctx, tx, `DELETE FROM pupils WHERE set_id = $1 AND player_id = $2 RETURNING game_code`, set.ID, playerID)
	})
}

// Transfer gives a guest's sets and results to their heir, who has been given their games.
func (s *Service) Transfer(ctx context.Context, guestID, heirID string) error {
	return s.changeEach(ctx, guestID, func(ctx context.Context, tx *ent.Client, set *ent.WordSet) ([]string, error) {
		return handOver(ctx, tx, set.ID, guestID, heirID)
	})
}

// Inherit hands over what a guest has made in the moment since [Service.Transfer].
func Inherit(ctx context.Context, tx *ent.Client, guestID, heirID string) error {
	ids, err := setsOf(ctx, tx, guestID)
	for _, id := range ids {
		if _, err := handOver(ctx, tx, id, guestID, heirID); err != nil {
			return err
		}
	}
	return err
}

// handOver returns the guest's game if it is no longer needed. Where both are pupils, the heir's
// results stand and the guest's fill the gaps. If either was removed, the heir is.
func handOver(ctx context.Context, tx *ent.Client, id, guestID, heirID string) ([]string, error) {
	// The guest's retry keys end with their token, and could clash with the heir's.
	err := store.ExecAll(ctx, tx, []any{heirID, id, guestID},
		`UPDATE word_sets SET owner_id = $1, create_key = NULL WHERE id = $2 AND owner_id = $3`,
		`UPDATE pupils SET player_id = CAST($1 AS text) WHERE set_id = $2 AND player_id = $3
			AND NOT EXISTS (SELECT 1 FROM pupils own WHERE own.set_id = $2 AND own.player_id = $1)`)
	if err != nil {
		return nil, err
	}
	both, err := tx.Pupil.Query().Where(pupilrow.SetID(id), pupilrow.PlayerIDIn(guestID, heirID)).All(ctx)
	if err != nil || len(both) < 2 {
		return nil, err
	}
	guest, heir := both[0], both[1]
	if guest.PlayerID == heirID {
		guest, heir = heir, guest
	}
	marks := heir.Marks
	for word := range len(marks) {
		marks = withMark(marks, word, guest.Marks[word])
	}
	if err := tx.Pupil.UpdateOne(heir).SetMarks(marks).SetRemoved(heir.Removed || guest.Removed).Exec(ctx); err != nil {
		return nil, err
	}
	spare := []string{guest.GameCode}
	if guest.Removed || marks[heir.Word] != heir.Marks[heir.Word] {
		spare = append(spare, heir.GameCode)
	}
	return spare, tx.Pupil.DeleteOne(guest).Exec(ctx)
}
