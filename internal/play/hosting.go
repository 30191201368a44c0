package play

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	seatrow "github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// HasFreeSeat reports whether a game exists that anyone may join.
func (r *Reader) HasFreeSeat(ctx context.Context, gameID string) (bool, error) {
	return r.opts.Store.Read.Game.Query().Where(gamerow.Code(gameID)).QuerySeats().Where(seatrow.Occupant(string(free))).Exist(ctx)
}

// WithFreeSeats returns the games that anyone may join, listed or not, newest first and as a spectator sees them.
func (r *Reader) WithFreeSeats(ctx context.Context, first, offset int) ([]View, error) {
	return r.spectate(ctx, func(ctx context.Context, tx *ent.Client) ([]int, error) {
		// The index of players' seats has these together. The `+ 0` keeps a planner from walking every game's seats in order instead.
		return store.Select[int](ctx, tx, `SELECT game_id FROM seats WHERE player_id IS NULL AND status = $1 AND occupant = $2
			GROUP BY kind, game_id ORDER BY game_id + 0 DESC LIMIT CAST($3 AS integer) OFFSET $4`, string(Waiting), string(free), first, offset)
	})
}

// DeleteOpen deletes a game that has a free seat, whoever sits at it. It is for the host.
func (s *Service) DeleteOpen(ctx context.Context, gameID string) error {
	_, err := s.update(ctx, gameID, func(current *game, _ bool) (*edit, error) {
		if !current.has(free) {
			return nil, engine.Refuse(refusal.Forbidden, "This game has no free seat any more, so it stays.").Because("GAME_NOT_OPEN")
		}
		return s.deletion(current), nil
	})
	return err
}

// LastPlayed returns when a game of each of some players last began, had a move or ended. For each
// it reads the running games and the last ending of each kind, however many they have finished.
func (r *Reader) LastPlayed(ctx context.Context, playerIDs []string) (map[string]time.Time, error) {
	type row struct {
		PlayerID string `sql:"id"`
		At       int64  `sql:"at"`
	}
	latest := map[string]time.Time{}
	err := r.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		for batch := range slices.Chunk(playerIDs, store.BatchSize) {
			query, args := r.lastPlayedQuery(batch)
			rows, err := store.Select[row](ctx, tx, query, args...)
			if err != nil {
				return err
			}
			for _, found := range rows {
				latest[found.PlayerID] = time.UnixMilli(found.At)
			}
		}
		return nil
	})
	return latest, err
}

func (r *Reader) lastPlayedQuery(playerIDs []string) (query string, args []any) {
	bind := binding(&args)
	ids := make([]string, len(playerIDs))
	for i, id := range playerIDs {
		ids[i] = bind(id)
	}
	const part = `SELECT id, (SELECT max(%s) FROM %s WHERE player_id = chosen.id AND %s) AS at FROM chosen`
	parts := []string{fmt.Sprintf(part, "played_at", "seats JOIN games ON games.id = game_id", "seats.status = "+bind(string(InProgress)))}
	for _, kind := range slices.Sorted(maps.Keys(r.rules)) {
		parts = append(parts, fmt.Sprintf(part, "ended_at", "seats", "ended_at IS NOT NULL AND kind = "+bind(kind)))
	}
	return fmt.Sprintf(`WITH chosen AS (SELECT id FROM players WHERE id IN (%s))
		SELECT id, max(at) AS at FROM (%s) AS parts GROUP BY id HAVING max(at) IS NOT NULL`,
		strings.Join(ids, ", "), strings.Join(parts, " UNION ALL ")), args
}
