package wordsets

import (
	"context"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/store"
)

// Summary is a set as a line of a player's list.
type Summary struct {
	ID     string `sql:"id"`
	Title  string `sql:"title"`
	Size   int    `sql:"size"`
	IsOpen bool   `sql:"open"`
	IsMine bool   `sql:"is_mine"`
	// Pupils is nil unless the set is the player's own.
	Pupils *int `sql:"pupils"`
	// Marks are the player's own, or empty if they are not a pupil.
	Marks string `sql:"marks"`
}

// Finished counts the words that the player has finished.
func (s Summary) Finished() int { return countFinished(s.Marks) }

const summariesSQL = `SELECT s.id, s.title, s.size, s.open, s.owner_id = $1 AS is_mine, coalesce(own.marks, '') AS marks,
		CASE WHEN s.owner_id = $1 THEN (SELECT count(*) FROM pupils WHERE set_id = s.id AND NOT removed) END AS pupils
	FROM word_sets s LEFT JOIN pupils own ON own.set_id = s.id AND own.player_id = $1
	WHERE s.id IN (SELECT id FROM word_sets WHERE owner_id = $1 UNION SELECT set_id FROM pupils WHERE player_id = $1 AND NOT removed)
	ORDER BY s.created_at DESC, s.id LIMIT CAST($2 AS integer)`

// Mine returns the newest of the sets that the caller owns or is a pupil of.
func (s *Service) Mine(ctx context.Context, first int) (sets []Summary, err error) {
	caller, err := auth.Require(ctx)
	if err != nil {
		return nil, err
	}
	err = s.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		sets, err = store.Select[Summary](ctx, tx, summariesSQL, caller.Player.ID, first)
		return err
	})
	return sets, err
}
