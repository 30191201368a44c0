package chat

import (
	"context"
	"slices"

	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
)

// Recount brings a player's unread marks up to date on all their devices, as after a block.
func (s *Service) Recount(playerID string) { s.publish("", []string{playerID}) }

// Committed is told of each stored change to a game, and passes on those that alter who may read what.
func (s *Service) Committed(change play.Change) {
	facts := change.After.Facts()
	if goneID, newID := reseated(change); facts.Deleted || goneID != "" || newID != "" {
		s.publish(facts.ID, change.PlayerIDs())
	}
}

// publish makes those who follow a game's chat, or these players' unread marks, look again on every node.
func (s *Service) publish(gameID string, playerIDs []string) {
	notice := live.Notice{Chat: gameID, Readers: playerIDs}
	s.opts.Relay.Announce(notice)
	s.Receive([]live.Notice{notice})
}

// Receive passes notices to the subscribers here.
func (s *Service) Receive(notices []live.Notice) {
	for _, notice := range notices {
		for _, f := range s.followers.Listeners(notice.Chat) {
			f.Wake()
		}
		for _, playerID := range notice.Readers {
			for _, t := range s.tallies.Listeners(playerID) {
				t.Wake()
			}
		}
	}
}

// Repair compares what every subscriber has seen with the database, for changes that no notice told of.
func (s *Service) Repair(ctx context.Context) error {
	for gameIDs := range slices.Chunk(s.followers.Keys(), store.BatchSize) {
		if err := s.repairFollowers(ctx, gameIDs); err != nil {
			return err
		}
	}
	for playerIDs := range slices.Chunk(s.tallies.Keys(), store.BatchSize) {
		byPlayer, err := s.unreadOf(ctx, playerIDs...)
		if err != nil {
			return err
		}
		for _, playerID := range playerIDs {
			for _, t := range s.tallies.Listeners(playerID) {
				if t.differsFrom(byPlayer[playerID]) {
					t.Wake()
				}
			}
		}
	}
	return nil
}

func (s *Service) repairFollowers(ctx context.Context, gameIDs []string) error {
	places, err := placesAt(ctx, s.opts.Store.Read, gameIDs...)
	if err != nil {
		return err
	}
	lastFor := map[[2]string]int{}
	for _, at := range places {
		lastFor[[2]string{at.GameID, at.PlayerID}] = at.Last
	}
	for _, gameID := range gameIDs {
		for _, f := range s.followers.Listeners(gameID) {
			if last, seated := lastFor[[2]string{gameID, f.playerID}]; !seated || int64(last) > f.cursor.Load() {
				f.Wake()
			}
		}
	}
	return nil
}
