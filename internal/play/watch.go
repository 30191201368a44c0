package play

import (
	"context"
	"slices"
	"sync"

	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/names"
)

// Every subscriber registers first and reads second, so no change falls between the two. The read
// and the publishers may then arrive in any order, so each subscriber drops what is not newer.

// publish tells everyone of a stored change. For a new game, before and after are the same.
func (s *Service) publish(before, after *game) {
	playerIDs := after.playerIDs()
	for _, id := range before.playerIDs() {
		if !slices.Contains(playerIDs, id) {
			playerIDs = append(playerIDs, id)
		}
	}
	notice := live.Notice{Game: after.ID, Version: after.Version, Players: playerIDs, Lobby: before.joinable() || after.joinable()}
	s.opts.Relay.Announce(notice)
	if notice.Lobby {
		s.lobby.invalidate()
	}
	if after.Deleted {
		s.deliverDeletion(after.ID, playerIDs)
		return
	}
	s.deliver(after, playerIDs)
	if after.botOnTurn() != "" {
		s.bots.add(after.ID)
	}
}

// deliver gives one decoded game to all of its subscribers on this node.
func (s *Service) deliver(g *game, playerIDs []string) {
	s.remember(g)
	for _, w := range s.watchers.Listeners(g.ID) {
		w.offer(g)
	}
	for _, playerID := range playerIDs {
		for _, f := range s.feeds.Listeners(playerID) {
			f.offer(g)
		}
	}
}

func (s *Service) deliverDeletion(gameID string, playerIDs []string) {
	s.cache.Remove(gameID)
	for _, w := range s.watchers.Listeners(gameID) {
		w.end()
	}
	for _, playerID := range playerIDs {
		for _, f := range s.feeds.Listeners(playerID) {
			f.drop(gameID)
		}
	}
}

// watcher is one subscription to one game.
type watcher struct {
	viewerID  string
	onChange  func(View)
	onDeleted func()

	mu      sync.Mutex
	version int
	ended   bool
}

// Watch calls onChange with the game now and after every change, at rising versions, until ctx is
// done or it has called onDeleted. The calls do not overlap, and must not block.
func (s *Service) Watch(ctx context.Context, viewerID, gameID string, onChange func(View), onDeleted func()) error {
	w := &watcher{viewerID: viewerID, onChange: onChange, onDeleted: onDeleted}
	if !names.IsID(gameID) {
		return notFound()
	}
	s.watchers.Listen(ctx, gameID, w)
	current, err := s.current(ctx, gameID)
	if err == nil {
		w.offer(current)
	}
	return err
}

func (w *watcher) offer(g *game) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.ended && g.Version > w.version {
		w.version = g.Version
		w.onChange(View{g, w.viewerID})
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

func (w *watcher) seen() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.version
}
