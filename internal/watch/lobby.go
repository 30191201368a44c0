package watch

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/play"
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
	games   []play.View
	// current reports that games needs no new query.
	current atomic.Bool
}

func (l *lobby) invalidate() {
	l.current.Store(false)
	live.Signal(l.stale)
}

type lobbyWatcher struct {
	viewerID string
	onChange func([]play.View)
	sent     []play.View // nil until the first list, which may be empty
}

// Lobby calls onChange with the newest public games that have a free seat, now and whenever
// that list changes, until ctx is done.
func (h *Hub) Lobby(ctx context.Context, viewerID string, onChange func([]play.View)) error {
	w := &lobbyWatcher{viewerID: viewerID, onChange: onChange}
	h.lobby.watchers.Listen(ctx, "", w)
	return h.sendLobby(ctx, w)
}

// Run keeps the lobby current until ctx is done.
func (h *Hub) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.lobby.stale:
		}
		if watchers := h.lobby.watchers.Listeners(""); len(watchers) > 0 {
			if err := h.sendLobby(ctx, watchers...); err != nil && ctx.Err() == nil {
				h.log.ErrorContext(ctx, "could not read the lobby", "error", err)
			}
			time.Sleep(lobbyPause)
		}
	}
}

func (h *Hub) sendLobby(ctx context.Context, to ...*lobbyWatcher) error {
	h.lobby.reading.Lock()
	defer h.lobby.reading.Unlock()
	if !h.lobby.current.Swap(true) {
		var err error
		if h.lobby.games, err = h.games.Lobby(ctx, lobbySize); err != nil {
			h.lobby.current.Store(false)
			return err
		}
	}
	games := h.lobby.games
	for _, w := range to {
		if w.sent == nil || !slices.EqualFunc(games, w.sent, sameVersion) {
			w.sent = games
			views := make([]play.View, len(games))
			for i, game := range games {
				views[i] = game.For(w.viewerID)
			}
			w.onChange(views)
		}
	}
	return nil
}

func sameVersion(a, b play.View) bool {
	return a.Facts().ID == b.Facts().ID && a.Facts().Version == b.Facts().Version
}
