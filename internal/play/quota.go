package play

import (
	"context"
	"slices"

	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

const maxUnfinishedGames = 500

// admit checks the limits on a new game.
func (s *Service) admit(ctx context.Context, created *game) error {
	if created.OpenTable {
		return s.opts.Rates.OpenTable(ctx)
	}
	if err := s.checkQuota(ctx, created.CreatorID, 1); err != nil {
		return err
	}
	invited := slices.DeleteFunc(created.playerIDs(), func(id string) bool { return id == created.CreatorID })
	if len(invited) == 0 {
		return nil
	}
	return s.opts.Inviting(ctx, created.Facts, invited)
}

// countUnfinished leaves out hidden games. It also leaves out invitations, or other people could use up a player's quota.
func (s *Service) countUnfinished(ctx context.Context, playerID string) (int, error) {
	counts, err := store.Select[int](ctx, s.opts.Store.Read,
		// Only a player's first seat at a game counts. DISTINCT takes SQLite three times as long.
		`SELECT count(*) FROM seats s WHERE player_id = $1 AND status IN ('WAITING', 'IN_PROGRESS') AND kind <> $2 AND occupant = 'PLAYER'
			AND (number = 1 OR NOT EXISTS (SELECT 1 FROM seats earlier
				WHERE earlier.game_id = s.game_id AND earlier.number < s.number AND earlier.player_id = s.player_id))`,
		playerID, noKind)
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

// checkQuota refuses a player more unfinished games. Requests that race may pass it by a few.
func (s *Service) checkQuota(ctx context.Context, playerID string, more int) error {
	unfinished, err := s.countUnfinished(ctx, playerID)
	if err == nil && unfinished+more > maxUnfinishedGames {
		return refusal.OverLimit("unfinishedGames", "You can have {max} unfinished games. Finish or delete some first.").
			Because("TOO_MANY_UNFINISHED_GAMES", "max", maxUnfinishedGames)
	}
	return err
}
