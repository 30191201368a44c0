package watch

import (
	"context"
	"maps"
	"slices"

	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/store"
)

// audience maps games to the players whose feeds should hear of them.
type audience map[string][]string

// Receive passes the changes that other nodes have made to the subscribers here.
func (h *Hub) Receive(ctx context.Context, notices []live.Notice) error {
	changed := audience{}
	for _, notice := range notices {
		if notice.Game == "" {
			continue
		}
		if notice.Lobby {
			h.lobby.invalidate()
		}
		h.games.Outdate(notice.Game, notice.Version)
		if h.watchers.Has(notice.Game) || len(h.feeds.of(notice.Players)) > 0 {
			changed[notice.Game] = append(changed[notice.Game], notice.Players...)
		}
	}
	return h.reload(ctx, changed)
}

// reload reads each game once and delivers it, or its deletion.
func (h *Hub) reload(ctx context.Context, changed audience) error {
	for batch := range slices.Chunk(slices.Collect(maps.Keys(changed)), store.BatchSize) {
		found, gone, err := h.games.Load(ctx, batch)
		if err != nil {
			return err
		}
		for _, game := range found {
			h.deliver(game, slices.Concat(changed[game.Facts().ID], game.PlayerIDs()))
		}
		for _, gameID := range gone {
			h.deliverDeletion(gameID, changed[gameID])
		}
	}
	return nil
}

// Repair compares what every subscriber has seen with the database, and delivers what no notice told of.
func (h *Hub) Repair(ctx context.Context) error {
	h.lobby.invalidate()
	for gameIDs := range slices.Chunk(h.watchers.Keys(), store.BatchSize) {
		if err := h.repairWatchers(ctx, gameIDs); err != nil {
			return err
		}
	}
	for some := range slices.Chunk(h.feeds.all(), store.BatchSize) {
		if err := h.repairFeeds(ctx, some); err != nil {
			return err
		}
	}
	return nil
}

func (h *Hub) repairWatchers(ctx context.Context, gameIDs []string) error {
	stored, err := h.games.Versions(ctx, gameIDs)
	if err != nil {
		return err
	}
	changed := audience{}
	for _, gameID := range gameIDs {
		version, exists := stored[gameID]
		// A watcher that has seen nothing is still making its own first read.
		behind := func(w *watcher) bool { return w.seen() > 0 && (!exists || w.seen() < version) }
		if slices.ContainsFunc(h.watchers.Listeners(gameID), behind) {
			changed[gameID] = nil
		}
	}
	return h.reload(ctx, changed)
}

// repairFeeds delivers the games that these feeds lack, have an old version of, or should let go.
func (h *Hub) repairFeeds(ctx context.Context, some []*feed) error {
	playerIDs := make([]string, len(some))
	for i, f := range some {
		playerIDs[i] = f.playerID
	}
	unfinished, err := h.games.Unfinished(ctx, playerIDs)
	if err != nil {
		return err
	}
	changed := audience{}
	for _, f := range some {
		stored, seen := unfinished[f.playerID], f.seen()
		for gameID, version := range stored {
			if seen[gameID] < version {
				changed[gameID] = append(changed[gameID], f.playerID)
			}
		}
		for gameID := range seen {
			if _, ok := stored[gameID]; !ok {
				changed[gameID] = append(changed[gameID], f.playerID)
			}
		}
	}
	return h.reload(ctx, changed)
}
