package watch

import (
	"context"
	"sync"

	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
)

// watcher is one subscription to one game.
type watcher struct {
	viewerID  string
	onChange  func(play.View)
	onDeleted func()

	mu   sync.Mutex
	sent mark
	// timed is the game as last sent, kept only while it has a deadline.
	timed play.View
	ended bool
}

// Game calls onChange with a game now and after every change, never at a lower version, until ctx
// is done or it has called onDeleted.
func (h *Hub) Game(ctx context.Context, viewerID, gameID string, onChange func(play.View), onDeleted func()) error {
	w := &watcher{viewerID: viewerID, onChange: onChange, onDeleted: onDeleted}
	// Any other text is refused by the read, and must not reach the queries of a repair.
	if names.IsID(gameID) {
		h.watchers.Listen(ctx, gameID, w)
	}
	current, err := h.games.Get(ctx, viewerID, gameID)
	if err == nil {
		w.offer(current)
	}
	return err
}

func (w *watcher) offer(game play.View) {
	w.mu.Lock()
	defer w.mu.Unlock()
	offered := markOf(game)
	if w.ended || !offered.newerThan(w.sent) {
		return
	}
	w.sent, w.timed = offered, play.View{}
	if !offered.deadline.IsZero() {
		w.timed = game
	}
	w.onChange(game.For(w.viewerID))
}

func (w *watcher) resend() {
	w.mu.Lock()
	timed := w.timed
	w.mu.Unlock()
	if timed != (play.View{}) {
		w.offer(timed)
	}
}

func (w *watcher) end() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.ended {
		w.ended = true
		w.onDeleted()
	}
}

// seen returns the last version sent, or 0.
func (w *watcher) seen() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.sent.version
}
