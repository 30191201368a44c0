package watch

import (
	"context"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/play"
)

// settledKept bounds a feed's memory of games that are over for its player. It only has to outlast
// a publisher that was overtaken.
const settledKept = 64

// bytesPerGame is about what a decoded game of Scrabble takes.
const bytesPerGame = 8 << 10

// feed follows all of one player's games. However many subscriptions the player opens, they share it.
type feed struct {
	playerID string
	// holders counts the subscriptions, under the lock of feeds.
	holders int
	// reading lets the first of several new subscriptions read the games for all of them.
	reading sync.Mutex

	mu          sync.Mutex
	subscribers map[*func(play.View)]struct{}
	running     map[string]sentGame
	settled     []settledGame
	// memory counts the running games against the player. It is nil once the feed has ended.
	memory *limit.Task
}

type sentGame struct {
	mark
	view play.View
}

type settledGame struct {
	id      string
	version int
}

// Mine calls onChange with each of a player's unfinished games now, and then with every game of
// theirs that changes, until ctx is done.
func (h *Hub) Mine(ctx context.Context, playerID string, onChange func(play.View)) error {
	f := h.feeds.hold(ctx, h.room, playerID)
	f.subscribe(ctx, onChange)
	f.reading.Lock()
	defer f.reading.Unlock()
	return h.repairFeeds(ctx, []*feed{f})
}

// subscribe begins with the games that the feed has already, newest first.
func (f *feed) subscribe(ctx context.Context, onChange func(play.View)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	newestFirst := func(a, b sentGame) int { return b.view.Facts().CreatedAt.Compare(a.view.Facts().CreatedAt) }
	for _, game := range slices.SortedFunc(maps.Values(f.running), newestFirst) {
		onChange(game.view)
	}
	f.subscribers[&onChange] = struct{}{}
	context.AfterFunc(ctx, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		delete(f.subscribers, &onChange)
	})
}

func (f *feed) send(game play.View) {
	for onChange := range f.subscribers {
		(*onChange)(game)
	}
}

func (f *feed) offer(game play.View) {
	if game.Facts().Hidden {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	game = game.For(f.playerID)
	facts, offered := game.Facts(), markOf(game)
	if sent, ok := f.running[facts.ID]; ok && !offered.newerThan(sent.mark) || !ok && facts.Version <= f.settledAt(facts.ID) {
		return
	}
	if facts.Status == play.Finished || !game.IsSeated() {
		f.settle(facts.ID, facts.Version)
	} else {
		f.running[facts.ID] = sentGame{offered, game}
		f.countMemory()
	}
	f.send(game)
}

func (f *feed) resend() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for gameID, sent := range f.running {
		if now := markOf(sent.view); now.newerThan(sent.mark) {
			f.running[gameID] = sentGame{now, sent.view}
			f.send(sent.view)
		}
	}
}

// drop sends a deleted, unfinished game one last time, as a spectator would have seen it.
func (f *feed) drop(gameID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if last, ok := f.running[gameID]; ok {
		f.send(last.view.Removed())
	}
	f.settle(gameID, math.MaxInt)
}

func (f *feed) settle(gameID string, version int) {
	delete(f.running, gameID)
	f.countMemory()
	f.settled = append(f.settled[max(0, len(f.settled)-settledKept+1):], settledGame{gameID, version})
}

func (f *feed) countMemory() {
	if f.memory != nil {
		f.memory.Keep(len(f.running) * bytesPerGame)
	}
}

func (f *feed) end() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.memory.End()
	f.memory = nil
}

// settledAt returns the version at which a game was over for the player, or 0.
func (f *feed) settledAt(gameID string) int {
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
		versions[id] = last.version
	}
	return versions
}

// feeds has a feed for each player with a subscription. Its zero value is ready to use.
type feeds struct {
	mu       sync.RWMutex
	byPlayer map[string]*feed
}

// hold returns a player's feed, and keeps it until ctx is done.
func (fs *feeds) hold(ctx context.Context, room *limit.Room, playerID string) *feed {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if fs.byPlayer == nil {
		fs.byPlayer = map[string]*feed{}
	}
	f := fs.byPlayer[playerID]
	if f == nil {
		f = &feed{playerID: playerID, subscribers: map[*func(play.View)]struct{}{}, running: map[string]sentGame{}}
		f.memory, _ = room.Begin(ctx, playerID, 0) // there is always room for nothing
		fs.byPlayer[playerID] = f
	}
	f.holders++
	context.AfterFunc(ctx, func() {
		fs.mu.Lock()
		defer fs.mu.Unlock()
		if f.holders--; f.holders == 0 {
			delete(fs.byPlayer, playerID)
			f.end()
		}
	})
	return f
}

// of returns the feeds that these players have.
func (fs *feeds) of(playerIDs []string) (found []*feed) {
	fs.mu.RLock()
	defer fs.mu.RUnlock()
	for _, playerID := range playerIDs {
		if f := fs.byPlayer[playerID]; f != nil {
			found = append(found, f)
		}
	}
	return found
}

func (fs *feeds) all() []*feed {
	fs.mu.RLock()
	defer fs.mu.RUnlock()
	return slices.Collect(maps.Values(fs.byPlayer))
}
