// Package play is the only writer of games: seats, moves, scores, computer turns and deadlines.
// It knows no game's rules. What it hands out is a [View], which holds no secret.
package play

import (
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store"
)

// cacheSize unfinished games are kept decoded. A game of Scrabble takes up to about 10 KB.
const cacheSize = 4096

// Options is what a Service needs.
type Options struct {
	Store   *store.Store
	Games   []engine.Game
	Relay   *live.Relay
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Now     func() time.Time
}

// Service runs games.
type Service struct {
	opts  Options
	rules map[string]engine.Game
	// cache saves a move its read. It may be stale: the version in the database decides.
	cache    *lru.Cache[string, *game]
	watchers live.Topics[*watcher]
	feeds    live.Topics[*feed]
	lobby    *lobby
	bots     *botQueue
}

// New returns a service. Computer turns, deadlines and the lobby need [Service.Run] as well.
func New(opts Options) *Service {
	cache, _ := lru.New[string, *game](cacheSize) // fails only for a size below 1
	s := &Service{opts: opts, rules: map[string]engine.Game{}, cache: cache, lobby: newLobby(), bots: newBotQueue(opts.Metrics)}
	for _, rules := range opts.Games {
		s.rules[rules.Kind()] = rules
	}
	return s
}

// now is as precise as the database, so that a game reads the same from the cache and from there.
func (s *Service) now() time.Time { return time.UnixMilli(s.opts.Now().UnixMilli()) }

// Player is who sits in a seat or makes a request. The zero value is a caller without a token.
type Player struct {
	ID      string
	Name    string
	IsGuest bool
}

// deletedPlayer stands in the seats of a player who no longer exists.
var deletedPlayer = Player{ID: "deleted", Name: "Former player", IsGuest: true}
