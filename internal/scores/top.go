package scores

import (
	"context"
	"slices"
	"sync"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	scorerow "github.com/parlor/parlor/ent/score"
	"github.com/parlor/parlor/internal/names"
)

// Page is a part of a table.
type Page struct {
	Table         string
	Limit, Offset int
	// EachNameOnce leaves out every score but its name's best.
	EachNameOnce bool
	// ViewerID is who asks, if anybody is signed in. Offensive names are masked on all scores but theirs.
	ViewerID string
}

var order = []string{scorerow.FieldRank, scorerow.FieldSortName, scorerow.FieldID}

func inOrder(tx *ent.Client, table string, eachNameOnce bool) *ent.ScoreQuery {
	query := tx.Score.Query().Where(scorerow.Board(table)).Order(ent.Asc(order...))
	if eachNameOnce {
		query.Where(scorerow.Best(true))
	}
	return query
}

// scoresAtOnce bounds the memory of reading a whole table.
const scoresAtOnce = 1000

// Top visits part of a table: best first, then by name, then oldest first.
func (s *Service) Top(ctx context.Context, page Page, visit func(Score)) error {
	if page.Offset < 0 {
		return engine.Invalid("offset", "The offset cannot be negative.").Because(engine.BadRequest)
	}
	limit := page.Limit
	for from := func(scores *entsql.Selector) { scores.Offset(page.Offset) }; limit > 0; limit -= scoresAtOnce {
		var rows []*ent.Score
		err := s.db.Browse(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
			rows, err = inOrder(tx, page.Table, page.EachNameOnce).Where(from).Limit(min(limit, scoresAtOnce)).All(ctx)
			return err
		})
		for _, row := range rows {
			score := scoreOf(row)
			if row.PlayerID == nil || *row.PlayerID != page.ViewerID {
				score.Name = names.Public(score.Name)
			}
			visit(score)
		}
		if len(rows) < scoresAtOnce {
			return err
		}
		last := rows[len(rows)-1]
		from = func(scores *entsql.Selector) {
			scores.Where(entsql.CompositeGT(order, last.Rank, last.SortName, last.ID))
		}
	}
	return nil
}

// deepestPlace bounds the work of finding a place.
const deepestPlace = 1000

// Places returns a function that gives the place of a score's name on the table with each name once,
// counting from 1, or 0 if it is too far down. The scores must be from one table, which is read once,
// at the first call. Goroutines may share the function.
func (s *Service) Places(ctx context.Context) func(Score) (int, error) {
	var (
		once sync.Once
		keys []string
		err  error
	)
	return func(score Score) (int, error) {
		once.Do(func() {
			keys, err = inOrder(s.db.Read, score.table, true).Limit(deepestPlace).Select(scorerow.FieldSortName).Strings(ctx)
		})
		return 1 + slices.Index(keys, score.nameKey), err
	}
}
