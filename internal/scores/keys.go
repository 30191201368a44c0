package scores

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/parlor/parlor/ent"
	scorerow "github.com/parlor/parlor/ent/score"
	"github.com/parlor/parlor/internal/names"
)

const (
	keysAtOnce = 500
	// batchesBetweenReports makes a line in the log for every 10,000 scores.
	batchesBetweenReports = 20
)

// FillKeys gives a sort key and a mark to each score that an older version stored. Call it before
// serving. Each batch leaves the marks right, so it may be interrupted, and nodes may share the work.
func (s *Service) FillKeys(ctx context.Context, log *slog.Logger) error {
	// Looking first spares an ordinary start a write.
	more, err := s.db.Read.Score.Query().Where(scorerow.BestIsNil()).Order(scorerow.ByID()).Limit(1).IDs(ctx)
	for batch, after := 1, 0; err == nil && len(more) > 0; batch++ {
		err = s.db.Write(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
			more, err = fillBatch(ctx, tx, after)
			return err
		})
		if len(more) > 0 {
			after = more[len(more)-1]
		}
		if batch%batchesBetweenReports == 0 {
			log.InfoContext(ctx, "upgrading scores", "done", batch*keysAtOnce)
		}
	}
	if err != nil {
		return fmt.Errorf("upgrading scores: %w", err)
	}
	return nil
}

// fillBatch returns the ids that it filled, in order.
func fillBatch(ctx context.Context, tx *ent.Client, after int) (ids []int, err error) {
	if err := lock(ctx, tx); err != nil {
		return nil, err
	}
	rows, err := tx.Score.Query().Where(scorerow.BestIsNil(), scorerow.IDGT(after)).Order(scorerow.ByID()).Limit(keysAtOnce).All(ctx)
	if len(rows) == 0 {
		return nil, err
	}
	for _, row := range rows {
		ids, row.SortName = append(ids, row.ID), names.SortKey(row.Name)
	}
	best, err := challenge(ctx, tx, rows)
	if err != nil {
		return nil, err
	}
	// ent cannot give each row of one statement its own values, and a statement for each is slow.
	var keys, marks strings.Builder
	args := make([]any, len(rows))
	for i, row := range rows {
		args[i] = row.SortName
		fmt.Fprintf(&keys, " WHEN %d THEN $%d", row.ID, i+1)
		fmt.Fprintf(&marks, " WHEN %d THEN %t", row.ID, slices.Contains(best, row.ID))
	}
	_, err = tx.ExecContext(ctx, fmt.Sprintf(
		"UPDATE scores SET sort_name = CASE id%s ELSE sort_name END, best = CASE id%s END WHERE best IS NULL AND id BETWEEN %d AND %d",
		&keys, &marks, ids[0], ids[len(ids)-1]), args...)
	return ids, err
}
