package play

import (
	"context"
	"maps"
	"slices"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/store"
)

// audience maps games to the players whose feeds should hear of them.
type audience map[string][]string

// Receive passes the changes that other nodes have made to the subscribers here.
func (s *Service) Receive(ctx context.Context, notices []live.Notice) error {
	changed := audience{}
	for _, notice := range notices {
		if notice.Game == "" {
			continue
		}
		if notice.Lobby {
			s.lobby.invalidate()
		}
		if cached, ok := s.cache.Peek(notice.Game); ok && cached.Version < notice.Version {
			s.cache.Remove(notice.Game)
		}
		if s.watchers.Has(notice.Game) || slices.ContainsFunc(notice.Players, s.feeds.Has) {
			changed[notice.Game] = append(changed[notice.Game], notice.Players...)
		}
	}
	return s.reload(ctx, changed)
}

// reload reads each game once and delivers it, or its deletion.
func (s *Service) reload(ctx context.Context, changed audience) error {
	for batch := range slices.Chunk(slices.Collect(maps.Keys(changed)), store.BatchSize) {
		rows, err := s.readRows(ctx, gamerow.CodeIn(batch...))
		if err != nil {
			return err
		}
		for _, g := range s.decodeAll(ctx, rows) {
			s.deliver(g, slices.Concat(changed[g.ID], g.playerIDs()))
		}
		for _, gameID := range batch {
			if !slices.ContainsFunc(rows, func(row *ent.Game) bool { return row.Code == gameID }) {
				s.deliverDeletion(gameID, changed[gameID])
			}
		}
	}
	return nil
}

// Repair compares what every subscriber has seen with the database, and delivers what no notice told of.
func (s *Service) Repair(ctx context.Context) error {
	s.lobby.invalidate()
	oldest, players := map[string]int{}, audience{}
	saw := func(gameID string, version int) {
		if earlier, ok := oldest[gameID]; !ok || version < earlier {
			oldest[gameID] = version
		}
	}
	for _, gameID := range s.watchers.Keys() {
		for _, w := range s.watchers.Listeners(gameID) {
			if version := w.seen(); version > 0 {
				saw(gameID, version)
			}
		}
	}
	for playerIDs := range slices.Chunk(s.feeds.Keys(), store.BatchSize) {
		err := s.eachFeedGame(ctx, playerIDs, func(playerID, gameID string, version int) {
			saw(gameID, version)
			players[gameID] = append(players[gameID], playerID)
		})
		if err != nil {
			return err
		}
	}
	changed := audience{}
	for batch := range slices.Chunk(slices.Collect(maps.Keys(oldest)), store.BatchSize) {
		stored, err := s.versions(ctx, batch)
		if err != nil {
			return err
		}
		for _, gameID := range batch {
			if version, ok := stored[gameID]; !ok || version != oldest[gameID] {
				changed[gameID] = players[gameID]
			}
		}
	}
	return s.reload(ctx, changed)
}

// versions returns the stored versions of those games that exist.
func (s *Service) versions(ctx context.Context, gameIDs []string) (map[string]int, error) {
	rows, err := s.opts.Store.Read.Game.Query().Where(gamerow.CodeIn(gameIDs...)).
		Select(gamerow.FieldCode, gamerow.FieldVersion).All(ctx)
	versions := make(map[string]int, len(rows))
	for _, row := range rows {
		versions[row.Code] = row.Version
	}
	return versions, err
}

// eachFeedGame visits the games that these players' feeds follow or should, with the version last sent.
func (s *Service) eachFeedGame(ctx context.Context, playerIDs []string, visit func(playerID, gameID string, version int)) error {
	seats, err := s.opts.Store.Read.Seat.Query().Where(unfinishedSeats(playerIDs...)).
		WithGame(func(games *ent.GameQuery) { games.Select(gamerow.FieldCode) }).All(ctx)
	if err != nil {
		return err
	}
	unfinished := map[string][]string{}
	for _, row := range seats {
		if row.Edges.Game != nil {
			unfinished[*row.PlayerID] = append(unfinished[*row.PlayerID], row.Edges.Game.Code)
		}
	}
	for _, playerID := range playerIDs {
		for _, f := range s.feeds.Listeners(playerID) {
			seen := f.seen()
			for _, gameID := range slices.AppendSeq(slices.Clone(unfinished[playerID]), maps.Keys(seen)) {
				visit(playerID, gameID, seen[gameID])
			}
		}
	}
	return nil
}
