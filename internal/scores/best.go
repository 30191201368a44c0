package scores

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/predicate"
	scorerow "github.com/parlor/parlor/ent/score"
	"github.com/parlor/parlor/internal/store"
)

// On each table, the first score of each name is marked as its best. So the table with each name once
// is read from an index of its own, however many scores a name has. Every write keeps the marks right.

// lock makes other nodes' writes of scores wait for this transaction, by writing a row that they all write.
func lock(ctx context.Context, tx *ent.Client) error {
	return store.LockSetting(ctx, tx, "scores_lock", []byte{0})
}

// challenge returns the ids of the newcomers that are their names' best, for the caller to mark, and
// takes the mark from the scores that they beat. The caller holds the lock.
func challenge(ctx context.Context, tx *ent.Client, newcomers []*ent.Score) (best []int, err error) {
	type name struct{ table, key string }
	leaders := map[name]*ent.Score{}
	enter := func(score *ent.Score) (leads bool) {
		of := name{score.Board, string(score.SortName)}
		leader := leaders[of]
		if leads = leader == nil || cmp.Or(cmp.Compare(score.Rank, leader.Rank), cmp.Compare(score.ID, leader.ID)) < 0; leads {
			leaders[of] = score
		}
		return leads
	}
	keys := make([][]byte, len(newcomers))
	for i, score := range newcomers {
		keys[i] = score.SortName
		enter(score)
	}
	holders, err := tx.Score.Query().Where(scorerow.Best(true), scorerow.SortNameIn(keys...)).All(ctx)
	if err != nil {
		return nil, err
	}
	var beaten []int
	for _, holder := range holders {
		if !enter(holder) {
			beaten = append(beaten, holder.ID)
		}
	}
	for _, leader := range leaders {
		if !leader.Best {
			best = append(best, leader.ID)
		}
	}
	if len(beaten) > 0 {
		err = tx.Score.Update().Where(scorerow.IDIn(beaten...)).SetBest(false).Exec(ctx)
	}
	return best, err
}

// remove deletes scores, and marks the next score of each name that loses its best.
func remove(ctx context.Context, tx *ent.Client, which predicate.Score) (removed int, err error) {
	if err := lock(ctx, tx); err != nil {
		return 0, err
	}
	holders, err := tx.Score.Query().Where(which, scorerow.Best(true)).All(ctx)
	if err != nil {
		return 0, err
	}
	if removed, err = tx.Score.Delete().Where(which).Exec(ctx); err != nil {
		return 0, err
	}
	for _, holder := range holders {
		next, err := tx.Score.Query().Where(scorerow.SortName(holder.SortName), scorerow.Board(holder.Board)).
			Order(scorerow.ByRank(), scorerow.ByID()).FirstID(ctx)
		if err == nil {
			err = tx.Score.Update().Where(scorerow.ID(next)).SetBest(true).Exec(ctx)
		}
		if ent.MaskNotFound(err) != nil {
			return 0, err
		}
	}
	return removed, nil
}
