package people

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
)

// The two ends of a statement that adds rows of results to those that a pair has already.
const (
	insertSQL = `INSERT INTO acquaintances (kind, played_at, player_id, other_id, won, lost, drawn) `
	addSQL    = ` ON CONFLICT (player_id, other_id, kind) DO UPDATE SET
		won = acquaintances.won + excluded.won, lost = acquaintances.lost + excluded.lost, drawn = acquaintances.drawn + excluded.drawn,
		played_at = CASE WHEN excluded.played_at > acquaintances.played_at THEN excluded.played_at ELSE acquaintances.played_at END`
)

// Recording returns one statement for a game between people that begins or ends, and nil for any
// other change. A game ends once, so its result is counted once.
func Recording(change play.Change) store.Work {
	facts := change.After.Facts()
	if facts.Status == change.Before.Facts().Status {
		return nil
	}
	playerIDs := change.After.PlayerIDs()
	if len(playerIDs) < 2 {
		return nil
	}
	// In one order, so that two games of the same people do not deadlock.
	slices.Sort(playerIDs)
	results := map[string]engine.Result{}
	for _, seat := range change.After.Seats() {
		results[seat.Player.ID] = seat.Result
	}
	var rows []string
	args := []any{facts.Kind, facts.PlayedAt.UnixMilli()}
	for _, id := range playerIDs {
		args = append(args, id)
	}
	for i, id := range playerIDs {
		count := map[engine.Result]int{results[id]: 1}
		for j := range playerIDs {
			if i != j {
				rows = append(rows, fmt.Sprintf("($1, $2, $%d, $%d, %d, %d, %d)", i+3, j+3, count[engine.Won], count[engine.Lost], count[engine.Drawn]))
			}
		}
	}
	statement := insertSQL + "VALUES " + strings.Join(rows, ", ") + addSQL
	return func(ctx context.Context, tx *ent.Client) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	}
}

// Inherit gives a guest's acquaintances and blocks to their heir, in both directions, so that
// signing in is no way round a block.
func Inherit(ctx context.Context, tx *ent.Client, guestID, heirID string) error {
	// The heir's id is read from its row, since PostgreSQL cannot tell the type of a selected parameter.
	const from, toHeir = ` FROM players AS heir, `, ` AS old WHERE heir.id = $1 AND `
	return store.ExecAll(ctx, tx, []any{heirID, guestID},
		insertSQL+`SELECT kind, played_at, heir.id, other_id, won, lost, drawn`+from+`acquaintances`+toHeir+`player_id = $2 AND other_id <> heir.id`+addSQL,
		insertSQL+`SELECT kind, played_at, player_id, heir.id, won, lost, drawn`+from+`acquaintances`+toHeir+`other_id = $2 AND player_id <> heir.id`+addSQL,
		`INSERT INTO blocks (player_id, blocked_id) SELECT heir.id, blocked_id`+from+`blocks`+toHeir+`player_id = $2 AND blocked_id <> heir.id ON CONFLICT DO NOTHING`,
		`INSERT INTO blocks (player_id, blocked_id) SELECT player_id, heir.id`+from+`blocks`+toHeir+`blocked_id = $2 AND player_id <> heir.id ON CONFLICT DO NOTHING`,
	)
}
