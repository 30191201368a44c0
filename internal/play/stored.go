package play

import (
	"context"
	"database/sql"
	"time"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/store"
)

// storedGame is a game as its rows have it, before [Reader.decode] has made sense of the rest.
type storedGame struct {
	game

	snapshot   []byte
	timesLeft  string
	isJoinable bool
}

// gamesSQL has a row for each seat, of which only the first carries the snapshot.
const gamesSQL = `SELECT g.id, g.code, g.kind, g.status, g.version, g.listed, g.open_table, g.joinable, g.scored,
	g.turn_seconds, g.free_first_turn, g.free_turns, coalesce(g.due_at, 0),
	g.clock_seconds, g.increment_seconds, g.overtime_seconds, coalesce(g.times_left, ''),
	g.creator_id, g.rematch_of, g.rematch_code, coalesce(g.event_kind, ''), coalesce(g.event_code, ''),
	g.created_at, g.updated_at, g.played_at, CASE WHEN s.number = 1 THEN g.snapshot END,
	s.kind, coalesce(s.occupant, ''), coalesce(s.name, ''), coalesce(p.id, ''), coalesce(p.name, ''), p.username_key IS NULL
	FROM games g LEFT JOIN seats s ON s.game_id = g.id LEFT JOIN players p ON p.id = coalesce(s.player_id, s.declined_by)
	WHERE g.`

// readGames reads the games that have one of these values in a column, newest first. It is one
// statement, and so needs no transaction.
func readGames[Key any](ctx context.Context, tx *ent.Client, column string, keys []Key) (games []*storedGame, err error) {
	if len(keys) == 0 {
		return nil, nil
	}
	list, args := store.List(keys)
	query := gamesSQL + column + " IN " + list + " ORDER BY g.id DESC, s.number"
	err = store.Scan(ctx, tx, query, args, func(rows *sql.Rows) error {
		for rows.Next() {
			g, err := scanGame(rows)
			if err != nil {
				return err
			}
			if last := len(games) - 1; last >= 0 && games[last].row == g.row {
				games[last].seats = append(games[last].seats, g.seats...)
			} else {
				games = append(games, g)
			}
		}
		return nil
	})
	return games, err
}

// scanGame returns a game with the one seat of this row.
func scanGame(rows *sql.Rows) (*storedGame, error) {
	g := &storedGame{}
	var created, updated, played int64
	var seatKind sql.NullString
	var holder, seatName string
	var player auth.Player
	err := rows.Scan(&g.row, &g.ID, &g.Kind, &g.Status, &g.Version, &g.Listed, &g.OpenTable, &g.isJoinable, &g.scored,
		&g.TurnSeconds, &g.FreeFirstTurn, &g.freeTurns, &g.due,
		&g.Clock.Seconds, &g.Clock.IncrementSeconds, &g.Clock.OvertimeSeconds, &g.timesLeft,
		&g.CreatorID, &g.RematchOf, &g.RematchID, &g.Event.Kind, &g.Event.ID,
		&created, &updated, &played, &g.snapshot,
		&seatKind, &holder, &seatName, &player.ID, &player.Name, &player.IsGuest)
	g.CreatedAt, g.UpdatedAt, g.PlayedAt = time.UnixMilli(created), time.UnixMilli(updated), time.UnixMilli(played)
	if seatKind.Valid {
		g.seats, g.Hidden = []seat{decodeSeat(holder, seatName, player)}, seatKind.String == noKind
	}
	return g, err
}
