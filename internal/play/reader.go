package play

import (
	"context"
	"log/slog"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/ent/predicate"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/uptime"
)

const (
	// cacheSize unfinished games are kept decoded. A game of Scrabble takes up to about 10 KB.
	cacheSize = 4096
	// fewGames can be read in about the time of one, so they need not queue with the lists.
	fewGames = 16
)

// ReaderOptions is what a Reader needs.
type ReaderOptions struct {
	Store   *store.Store
	Rules   []engine.Game
	Clock   *uptime.Clock
	Metrics *metrics.Metrics
	Log     *slog.Logger
}

// Reader finds games. It changes none.
type Reader struct {
	opts  ReaderOptions
	rules map[string]engine.Game
	// cache saves a move its read. It may be stale: the version in the database decides.
	cache *lru.Cache[string, *game]
}

// NewReader returns a reader with an empty cache.
func NewReader(opts ReaderOptions) *Reader {
	cache, _ := lru.New[string, *game](cacheSize) // fails only for a size below 1
	opts.Metrics.WatchCachedGames(cache.Len)
	r := &Reader{opts: opts, rules: map[string]engine.Game{}, cache: cache}
	for _, rules := range opts.Rules {
		r.rules[rules.Kind()] = rules
	}
	return r
}

// NotFound refuses a request that names no game.
func NotFound() error {
	return engine.Refuse(refusal.GameNotFound, "There is no such game. It may have been deleted.").Because("GAME_NOT_FOUND")
}

// Get returns a game as it is stored now. A hidden one is not found, unless by its player.
func (r *Reader) Get(ctx context.Context, viewerID, gameID string) (View, error) {
	current, err := r.current(ctx, gameID)
	if err == nil && current.hiddenFrom(viewerID) {
		return View{}, NotFound()
	}
	return View{current, viewerID}, err
}

// current is load, but reads only the version when the cache may have the rest.
func (r *Reader) current(ctx context.Context, gameID string) (*game, error) {
	if cached, ok := r.cache.Get(gameID); ok {
		stored, err := store.Select[int](ctx, r.opts.Store.Read, `SELECT version FROM games WHERE code = $1`, gameID)
		if err != nil {
			return nil, err
		}
		if slices.Contains(stored, cached.Version) {
			return cached, r.refreshClock(ctx, cached)
		}
	}
	return r.load(ctx, gameID)
}

func (r *Reader) load(ctx context.Context, gameID string) (*game, error) {
	if !names.IsID(gameID) {
		return nil, NotFound()
	}
	rows, err := r.readRows(ctx, []string{gameID})
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		r.cache.Remove(gameID)
		return nil, NotFound()
	}
	loaded, err := r.decode(rows[0])
	if err != nil {
		return nil, err
	}
	r.remember(loaded)
	return loaded, r.refreshClock(ctx, loaded)
}

// Load returns up to [store.BatchSize] games as a spectator sees them, newest first, and the ids
// of those that no longer exist. A game that cannot be read is logged, and is in neither list.
func (r *Reader) Load(ctx context.Context, gameIDs []string) (found []View, gone []string, err error) {
	rows, err := r.readRows(ctx, gameIDs)
	if err != nil {
		return nil, nil, err
	}
	for _, gameID := range gameIDs {
		if !slices.ContainsFunc(rows, func(row *storedGame) bool { return row.ID == gameID }) {
			r.cache.Remove(gameID)
			gone = append(gone, gameID)
		}
	}
	found, err = r.viewsOf(ctx, rows, "")
	for _, view := range found {
		r.remember(view.game)
	}
	return found, gone, err
}

// Many returns by their ids those of some games that exist and can be read, as a spectator sees
// them. It decodes only those that the cache does not have as they are stored.
func (r *Reader) Many(ctx context.Context, gameIDs []string) (map[string]View, error) {
	views := make(map[string]View, len(gameIDs))
	for batch := range slices.Chunk(gameIDs, store.BatchSize) {
		versions, err := r.Versions(ctx, batch)
		if err != nil {
			return nil, err
		}
		var kept []*game
		var missing []string
		for gameID, version := range versions {
			if cached, ok := r.cache.Get(gameID); ok && cached.Version == version {
				kept, views[gameID] = append(kept, cached), View{game: cached}
			} else {
				missing = append(missing, gameID)
			}
		}
		var loaded []View
		if err = r.refreshClock(ctx, kept...); err == nil && len(missing) > 0 {
			loaded, _, err = r.Load(ctx, missing)
		}
		if err != nil {
			return nil, err
		}
		for _, view := range loaded {
			views[view.game.ID] = view
		}
	}
	return views, nil
}

func (r *Reader) readRows(ctx context.Context, gameIDs []string) (rows []*storedGame, err error) {
	if len(gameIDs) <= fewGames {
		return readGames(ctx, r.opts.Store.Read, gamerow.FieldCode, gameIDs)
	}
	err = r.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		rows, err = readGames(ctx, tx, gamerow.FieldCode, gameIDs)
		return err
	})
	return rows, err
}

func (r *Reader) viewsOf(ctx context.Context, rows []*storedGame, viewerID string) ([]View, error) {
	games := r.decodeAll(ctx, rows)
	views := make([]View, len(games))
	for i, g := range games {
		views[i] = View{g, viewerID}
	}
	return views, r.refreshClock(ctx, games...)
}

// refreshClock makes sure that deadlines allow for an outage which another node has recorded.
func (r *Reader) refreshClock(ctx context.Context, games ...*game) error {
	if !slices.ContainsFunc(games, (*game).hasDeadline) {
		return nil
	}
	return r.opts.Clock.Refresh(ctx)
}

// remember keeps unfinished games only: a rename does not raise the version of a finished one.
func (r *Reader) remember(g *game) {
	if g.Status == Finished || g.Deleted {
		r.cache.Remove(g.ID)
	} else {
		r.cache.Add(g.ID, g)
	}
}

// Outdate drops what is cached of a game before a version, which spares its next move a conflict.
func (r *Reader) Outdate(gameID string, version int) {
	if cached, ok := r.cache.Peek(gameID); ok && cached.Version < version {
		r.cache.Remove(gameID)
	}
}

// Versions returns the stored versions of those that exist among up to [store.BatchSize] games.
func (r *Reader) Versions(ctx context.Context, gameIDs []string) (map[string]int, error) {
	rows, err := r.opts.Store.Read.Game.Query().Where(gamerow.CodeIn(gameIDs...)).
		Select(gamerow.FieldCode, gamerow.FieldVersion).All(ctx)
	versions := make(map[string]int, len(rows))
	for _, row := range rows {
		versions[row.Code] = row.Version
	}
	return versions, err
}

func (r *Reader) gameIDs(ctx context.Context, where ...predicate.Game) ([]string, error) {
	return r.opts.Store.Read.Game.Query().Where(where...).Select(gamerow.FieldCode).Strings(ctx)
}
