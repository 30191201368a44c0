package play

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/store"
)

// Filter chooses games for a list.
type Filter struct {
	// Kind and Status are empty for any.
	Kind   string
	Status Status
	// Mine lists the games that the viewer sits at, and not the public ones.
	Mine  bool
	First int
	// After is the cursor to go on from, or nil.
	After *string
}

// Page is part of a list, newest first.
type Page struct {
	Games []View
	// EndCursor also passes over unreadable games, which are not in Games. It is empty for an empty page.
	EndCursor string
	HasNext   bool
}

// List returns a page of games in four queries, however many it holds.
func (s *Service) List(ctx context.Context, viewerID string, filter Filter) (Page, error) {
	before := math.MaxInt64
	if filter.After != nil {
		var err error
		if before, err = parseCursor(*filter.After); err != nil {
			return Page{}, err
		}
	}
	query, args := s.newestQuery(viewerID, filter, before)
	var page Page
	var rows []*ent.Game
	err := s.opts.Store.View(ctx, func(ctx context.Context, tx *ent.Client) error {
		ids, err := store.Select[int](ctx, tx, query, args...)
		if err != nil || len(ids) == 0 {
			return err
		}
		page.HasNext = len(ids) > filter.First
		rows, err = withSeats(tx).Where(gamerow.IDIn(ids[:min(len(ids), filter.First)]...)).All(ctx)
		return err
	})
	if len(rows) > 0 {
		page.EndCursor = formatCursor(rows[len(rows)-1].ID)
	}
	page.Games = viewsOf(s.decodeAll(ctx, rows), viewerID)
	return page, err
}

func viewsOf(games []*game, viewerID string) []View {
	views := make([]View, len(games))
	for i, g := range games {
		views[i] = View{g, viewerID}
	}
	return views
}

// newestQuery takes the newest rows of each status and kind that the filter allows, and merges them.
// Each part is a short scan of one index, so the time does not grow with the table, whichever
// combination is asked for and however rare it is.
func (s *Service) newestQuery(viewerID string, filter Filter, before int) (query string, args []any) {
	kinds, statuses := slices.Sorted(maps.Keys(s.rules)), []Status{Waiting, InProgress, Finished}
	if filter.Kind != "" {
		kinds = []string{filter.Kind}
	}
	if filter.Status != "" {
		statuses = []Status{filter.Status}
	}
	source, args := "SELECT id FROM games WHERE id < $1 AND listed", []any{before}
	if filter.Mine {
		source, args = "SELECT DISTINCT game_id AS id FROM seats WHERE game_id < $1 AND player_id = $2", []any{before, viewerID}
	}
	newest := fmt.Sprintf("ORDER BY id DESC LIMIT %d", filter.First+1)
	var parts []string
	for _, status := range statuses {
		for _, kind := range kinds {
			args = append(args, string(status), kind)
			parts = append(parts, fmt.Sprintf("SELECT id FROM (%s AND status = $%d AND kind = $%d %s) AS part", source, len(args)-1, len(args), newest))
		}
	}
	return strings.Join(parts, " UNION ALL ") + " " + newest, args
}

// OpenTables returns the ids of the newest public open tables of a kind that are in progress.
func (s *Service) OpenTables(ctx context.Context, kind string, limit int) ([]string, error) {
	return s.opts.Store.Read.Game.Query().
		Where(gamerow.OpenTable(true), gamerow.Kind(kind), gamerow.Status(string(InProgress)), gamerow.ListedNEQ(false)).
		Order(ent.Desc(gamerow.FieldID)).Limit(limit).Select(gamerow.FieldCode).Strings(ctx)
}

const cursorPrefix = "game:"

// Cursor marks this game's place in any list.
func (v View) Cursor() string { return formatCursor(v.game.row) }

func formatCursor(row int) string {
	return base64.RawURLEncoding.EncodeToString([]byte(cursorPrefix + strconv.Itoa(row)))
}

func parseCursor(cursor string) (int, error) {
	// Whatever fails to decode also fails to format back into the cursor.
	decoded, _ := base64.RawURLEncoding.DecodeString(cursor)
	row, _ := strconv.Atoi(strings.TrimPrefix(string(decoded), cursorPrefix))
	if row < 1 || formatCursor(row) != cursor {
		return 0, engine.Invalid("after", "That is not a cursor from this list. Use pageInfo.endCursor.")
	}
	return row, nil
}
