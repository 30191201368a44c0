// Package watch runs the subscriptions to one game, to a player's games and to the lobby, and keeps
// them current with the changes that other nodes make.
//
// Every subscriber registers first and reads second, so no change falls between the two. The read
// and the publishers may then arrive in any order, so each subscriber drops what is not newer. Its
// callbacks never overlap, and must not block.
package watch

import (
	"log/slog"
	"time"

	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/play"
)

// Hub holds the subscribers of one node. All who see a version of a game share one decoded copy.
type Hub struct {
	games    *play.Reader
	relay    *live.Relay
	room     *limit.Room
	log      *slog.Logger
	watchers live.Topics[*watcher]
	feeds    feeds
	lobby    lobby
}

// New returns a hub. The lobby needs [Hub.Run] as well.
func New(games *play.Reader, relay *live.Relay, room *limit.Room, log *slog.Logger) *Hub {
	return &Hub{games: games, relay: relay, room: room, log: log, lobby: lobby{stale: make(chan struct{}, 1)}}
}

// Publish tells the subscribers here, and the other nodes, of a change that has been stored.
func (h *Hub) Publish(change play.Change) {
	facts := change.After.Facts()
	notice := live.Notice{
		Game: facts.ID, Version: facts.Version, Players: change.PlayerIDs(),
		Lobby: change.Before.InLobby() || change.After.InLobby(),
	}
	h.relay.Announce(notice)
	if notice.Lobby {
		h.lobby.invalidate()
	}
	if facts.Deleted {
		h.deliverDeletion(facts.ID, notice.Players)
	} else {
		h.deliver(change.After, notice.Players)
	}
}

func (h *Hub) deliver(game play.View, playerIDs []string) {
	for _, w := range h.watchers.Listeners(game.Facts().ID) {
		w.offer(game)
	}
	for _, f := range h.feeds.of(playerIDs) {
		f.offer(game)
	}
}

func (h *Hub) deliverDeletion(gameID string, playerIDs []string) {
	for _, w := range h.watchers.Listeners(gameID) {
		w.end()
	}
	for _, f := range h.feeds.of(playerIDs) {
		f.drop(gameID)
	}
}

// ResendDeadlines sends again each game whose deadline has moved since it was sent.
func (h *Hub) ResendDeadlines() {
	for _, gameID := range h.watchers.Keys() {
		for _, w := range h.watchers.Listeners(gameID) {
			w.resend()
		}
	}
	for _, f := range h.feeds.all() {
		f.resend()
	}
}

// mark is how new a look at a game is. An outage moves a deadline and leaves the version.
type mark struct {
	version  int
	deadline time.Time
}

func markOf(game play.View) mark { return mark{game.Facts().Version, game.Deadline()} }

func (m mark) newerThan(sent mark) bool {
	return m.version > sent.version || m.version == sent.version && !m.deadline.Equal(sent.deadline)
}
