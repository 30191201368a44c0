package play

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/live"
)

const (
	lobbySize = 50
	// lobbyPause lets a burst of changes share one query.
	lobbyPause = 100 * time.Millisecond
)

// lobby is the list of public games with a free seat. One query serves all of its subscribers.
type lobby struct {
	watchers live.Topics[*lobbyWatcher] // all under the key ""
	stale    chan struct{}
	// reading is held from a query until its list is sent, so that no list overtakes a newer one.
	reading sync.Mutex
	games   []*game
	// current reports that games needs no new query.
	current atomic.Bool
}

func newLobby() *lobby { return &lobby{stale: make(chan struct{}, 1)} }

func (l *lobby) invalidate() {
	l.current.Store(false)
	live.Signal(l.stale)
}

type lobbyWatcher struct {
	viewerID string
	onChange func([]View)
	sent     []*game // nil until the first list, which may be empty
}

// WatchLobby calls onChange with the newest public games that have a free seat, now and whenever
// that list changes, until ctx is done. The calls do not overlap, and must not block.
func (s *Service) WatchLobby(ctx context.Context, viewerID string, onChange func([]View)) error {
	w := &lobbyWatcher{viewerID: viewerID, onChange: onChange}
	s.lobby.watchers.Listen(ctx, "", w)
	return s.sendLobby(ctx, w)
}

func (s *Service) refreshLobby(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.lobby.stale:
		}
		if watchers := s.lobby.watchers.Listeners(""); len(watchers) > 0 {
			if err := s.sendLobby(ctx, watchers...); err != nil {
				s.logUnlessGone(ctx, "could not read the lobby", err)
			}
			time.Sleep(lobbyPause)
		}
	}
}

func (s *Service) sendLobby(ctx context.Context, to ...*lobbyWatcher) error {
	s.lobby.reading.Lock()
	defer s.lobby.reading.Unlock()
	if !s.lobby.current.Swap(true) {
		var err error
		if s.lobby.games, err = s.joinable(ctx); err != nil {
			s.lobby.current.Store(false)
			return err
		}
	}
	games := s.lobby.games
	for _, w := range to {
		if w.sent == nil || !slices.EqualFunc(games, w.sent, func(a, b *game) bool { return a.ID == b.ID && a.Version == b.Version }) {
			w.sent = games
			w.onChange(viewsOf(games, w.viewerID))
		}
	}
	return nil
}

func (s *Service) joinable(ctx context.Context) ([]*game, error) {
	var rows []*ent.Game
	err := s.opts.Store.View(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		rows, err = withSeats(tx).Where(gamerow.Joinable(true)).Limit(lobbySize).All(ctx)
		return err
	})
	return s.decodeAll(ctx, rows), err
}
