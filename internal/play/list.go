package play

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	seatrow "github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/store"
)

// Order is what makes a game the newest in a list.
type Order string

// The orders of a list.
const (
	ByCreation Order = "CREATED"
	ByPlay     Order = "PLAYED"
)

// Filter chooses games for a list.
type Filter struct {
	// Kind and Status are empty for any.
	Kind   string
	Status Status
	// Mine lists the games that the viewer sits at, and not the public ones.
	Mine  bool
	Order Order
	First int
	// After is the cursor to go on from, or nil.
	After *string
}

// Page is part of a list, newest first.
type Page struct {
	Games []View
	Order Order
	// EndCursor also passes over unreadable games, which are not in Games. It is empty for an empty page.
	EndCursor string
	HasNext   bool
}

// List returns a page of games in a few queries, however many it holds.
func (r *Reader) List(ctx context.Context, viewerID string, filter Filter) (Page, error) {
	before, err := parseCursor(filter.After, filter.Order)
	if err != nil {
		return Page{}, err
	}
	query, args := r.newestQuery(viewerID, filter, before)
	page := Page{Order: filter.Order}
	var ids []int
	var rows []*storedGame
	err = r.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		if ids, err = store.Select[int](ctx, tx, query, args...); err != nil || len(ids) == 0 {
			return err
		}
		page.HasNext = len(ids) > filter.First
		rows, err = readGames(ctx, tx, gamerow.FieldID, ids[:min(len(ids), filter.First)])
		return err
	})
	if err != nil || len(rows) == 0 {
		return page, err
	}
	slices.SortFunc(rows, func(a, b *storedGame) int { return slices.Index(ids, a.row) - slices.Index(ids, b.row) })
	last := rows[len(rows)-1]
	page.EndCursor = place{row: last.row, playedAt: last.PlayedAt.UnixMilli()}.cursor(filter.Order)
	page.Games, err = r.viewsOf(ctx, rows, viewerID)
	return page, err
}

// newestQuery takes the newest rows of each status and kind that the filter allows, and merges them.
// Each part is a short scan of one index, so the time does not grow with the table, whichever
// combination is asked for and however rare it is.
func (r *Reader) newestQuery(viewerID string, filter Filter, before place) (query string, args []any) {
	kinds, statuses := slices.Sorted(maps.Keys(r.rules)), []Status{Waiting, InProgress, Finished}
	if filter.Kind != "" {
		kinds = []string{filter.Kind}
	}
	if filter.Status != "" {
		statuses = []Status{filter.Status}
	}
	bind := binding(&args)
	limit := " LIMIT " + strconv.Itoa(filter.First+1)
	var parts []string
	for _, status := range statuses {
		for _, kind := range kinds {
			var scan string
			if filter.Order == ByPlay {
				scan = scanByPlay(bind, filter.Mine, viewerID, status, kind, before)
			} else {
				scan = scanByCreation(bind, filter.Mine, viewerID, status, kind, before)
			}
			parts = append(parts, "SELECT id, at FROM ("+scan+limit+") AS part")
		}
	}
	return "SELECT id FROM (" + strings.Join(parts, " UNION ALL ") + ") AS parts ORDER BY at DESC, id DESC" + limit, args
}

// binder adds an argument to a query and returns its placeholder.
type binder func(value any) string

func binding(args *[]any) binder {
	return func(value any) string {
		*args = append(*args, value)
		return "$" + strconv.Itoa(len(*args))
	}
}

func scanByCreation(bind binder, mine bool, viewerID string, status Status, kind string, before place) string {
	if mine {
		return fmt.Sprintf(`SELECT DISTINCT game_id AS id, 0 AS at FROM seats
			WHERE player_id = %s AND status = %s AND kind = %s AND game_id < %s ORDER BY id DESC`,
			bind(viewerID), bind(string(status)), bind(kind), bind(before.row))
	}
	return fmt.Sprintf(`SELECT id, 0 AS at FROM games WHERE listed AND status = %s AND kind = %s AND id < %s ORDER BY id DESC`,
		bind(string(status)), bind(kind), bind(before.row))
}

// scanByPlay has no index on the time of the last move, which every move would have to write. A
// player's unfinished games are few enough to sort, and so are the public ones of one minute.
func scanByPlay(bind binder, mine bool, viewerID string, status Status, kind string, before place) string {
	switch {
	case !mine:
		return fmt.Sprintf(`SELECT id, played_at AS at FROM games
			WHERE listed AND status = %s AND kind = %s AND played_minute <= %s AND (played_at, id) < (%s, %s)
			ORDER BY played_minute DESC, played_at DESC, id DESC`,
			bind(string(status)), bind(kind), bind(minuteOf(before.playedAt)), bind(before.playedAt), bind(before.row))
	case status == Finished:
		return fmt.Sprintf(`SELECT DISTINCT game_id AS id, ended_at AS at FROM seats
			WHERE player_id = %s AND kind = %s AND ended_at IS NOT NULL AND (ended_at, game_id) < (%s, %s) ORDER BY at DESC, id DESC`,
			bind(viewerID), bind(kind), bind(before.playedAt), bind(before.row))
	}
	return fmt.Sprintf(`SELECT id, played_at AS at FROM games
		WHERE id IN (SELECT game_id FROM seats WHERE player_id = %s AND status = %s AND kind = %s) AND (played_at, id) < (%s, %s)
		ORDER BY at DESC, id DESC`,
		bind(viewerID), bind(string(status)), bind(kind), bind(before.playedAt), bind(before.row))
}

// Lobby returns the newest public games that have a free seat, as a spectator sees them.
func (r *Reader) Lobby(ctx context.Context, most int) ([]View, error) {
	return r.spectate(ctx, func(ctx context.Context, tx *ent.Client) ([]int, error) {
		return tx.Game.Query().Where(gamerow.Joinable(true)).Order(ent.Desc(gamerow.FieldID)).Limit(most).IDs(ctx)
	})
}

// spectate returns the games whose rows a query finds, as a spectator sees them.
func (r *Reader) spectate(ctx context.Context, find func(context.Context, *ent.Client) ([]int, error)) ([]View, error) {
	var rows []*storedGame
	err := r.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		ids, err := find(ctx, tx)
		if err == nil {
			rows, err = readGames(ctx, tx, gamerow.FieldID, ids)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return r.viewsOf(ctx, rows, "")
}

// Unfinished returns the versions of the unfinished games of up to [store.BatchSize] players, by
// player and then by game. It leaves out hidden games.
func (r *Reader) Unfinished(ctx context.Context, playerIDs []string) (map[string]map[string]int, error) {
	var rows []struct {
		PlayerID string `sql:"player_id"`
		Code     string `sql:"code"`
		Version  int    `sql:"version"`
	}
	err := r.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		return tx.Seat.Query().Where(unfinishedSeats(playerIDs...), seatrow.KindNEQ(noKind), func(seats *entsql.Selector) {
			games := entsql.Table(gamerow.Table).As("g")
			seats.Join(games).On(seats.C(seatrow.FieldGameID), games.C(gamerow.FieldID)).
				AppendSelect(games.C(gamerow.FieldCode), games.C(gamerow.FieldVersion))
		}).Select(seatrow.FieldPlayerID).Scan(ctx, &rows)
	})
	versions := map[string]map[string]int{}
	for _, row := range rows {
		if versions[row.PlayerID] == nil {
			versions[row.PlayerID] = map[string]int{}
		}
		versions[row.PlayerID][row.Code] = row.Version
	}
	return versions, err
}

// OpenTables returns the ids of the newest public open tables of a kind that are in progress.
func (r *Reader) OpenTables(ctx context.Context, kind string, most int) (ids []string, err error) {
	err = r.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		ids, err = tx.Game.Query().
			Where(gamerow.OpenTable(true), gamerow.Kind(kind), gamerow.Status(string(InProgress)), gamerow.ListedNEQ(false)).
			Order(ent.Desc(gamerow.FieldID)).Limit(most).Select(gamerow.FieldCode).Strings(ctx)
		return err
	})
	return ids, err
}
