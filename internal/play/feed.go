package play

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/parlor/parlor/engine"
)

// settledKept bounds a feed's memory of games that are over for its player. It only has to outlast
// a publisher that was overtaken.
const settledKept = 64

// feed is one subscription to all of a player's games.
type feed struct {
	playerID string
	onChange func(View)

	mu      sync.Mutex
	running map[string]*game // as last sent
	settled []settledGame
}

type settledGame struct {
	id      string
	version int
}

// WatchMine calls onChange with each of a player's unfinished games now, and then with every game
// of theirs that changes, until ctx is done. The calls do not overlap, and must not block.
func (s *Service) WatchMine(ctx context.Context, playerID string, onChange func(View)) error {
	f := &feed{playerID: playerID, onChange: onChange, running: map[string]*game{}}
	s.feeds.Listen(ctx, playerID, f)
	rows, err := s.readRows(ctx, withSeat(unfinishedSeats(playerID)))
	for _, g := range s.decodeAll(ctx, rows) {
		f.offer(g)
	}
	return err
}

func (f *feed) offer(g *game) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if g.Version <= f.sent(g.ID) {
		return
	}
	if g.Status == Finished || g.seatOf(f.playerID) == engine.Spectator {
		f.settle(g.ID, g.Version)
	} else {
		f.running[g.ID] = g
	}
	f.onChange(View{g, f.playerID})
}

// drop sends a deleted, unfinished game one last time, as a spectator would have seen it.
func (f *feed) drop(gameID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if last, ok := f.running[gameID]; ok {
		f.onChange(View{game: last.removed(last.UpdatedAt)})
	}
	f.settle(gameID, math.MaxInt)
}

func (f *feed) settle(gameID string, version int) {
	delete(f.running, gameID)
	f.settled = append(f.settled[max(0, len(f.settled)-settledKept+1):], settledGame{gameID, version})
}

// sent returns the last version sent of a game, or 0.
func (f *feed) sent(gameID string) int {
	if last, ok := f.running[gameID]; ok {
		return last.Version
	}
	for _, settled := range slices.Backward(f.settled) {
		if settled.id == gameID {
			return settled.version
		}
	}
	return 0
}

// seen returns the last version sent of each unfinished game.
func (f *feed) seen() map[string]int {
	f.mu.Lock()
	defer f.mu.Unlock()
	versions := make(map[string]int, len(f.running))
	for id, last := range f.running {
		versions[id] = last.Version
	}
	return versions
}
