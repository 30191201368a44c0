package people

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/block"
	playerrow "github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

const maxBlocks = 100

// BlockedBy returns the ids of those whom a player has blocked.
func BlockedBy(ctx context.Context, db *ent.Client, playerID string) ([]string, error) {
	return db.Block.Query().Where(block.PlayerID(playerID)).Select(block.FieldBlockedID).Strings(ctx)
}

// Blocked returns those whom a player has blocked, most recent first.
func (s *Service) Blocked(ctx context.Context, playerID string) (blocked []auth.Player, err error) {
	err = s.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		rows, err := tx.Block.Query().Where(block.PlayerID(playerID)).WithBlocked().Order(ent.Desc(block.FieldID)).Limit(maxBlocks).All(ctx)
		for _, row := range rows {
			blocked = append(blocked, auth.PlayerOf(row.Edges.Blocked))
		}
		return err
	})
	return blocked, err
}

// SetBlocked blocks or unblocks another player. A block declines their invitations that are waiting.
func (s *Service) SetBlocked(ctx context.Context, playerID, otherID string, blocked bool) error {
	unknown := engine.Invalid("id", "There is no other player with this id.").Because("PLAYER_NOT_FOUND")
	if !names.IsID(otherID) || otherID == playerID {
		return unknown
	}
	err := s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		found, err := tx.Player.Query().Where(playerrow.IDIn(playerID, otherID), store.ForShare).IDs(ctx)
		if err != nil || len(found) < 2 {
			return cmp.Or(err, error(unknown))
		}
		if _, err := tx.Block.Delete().Where(block.PlayerID(playerID), block.BlockedID(otherID)).Exec(ctx); err != nil || !blocked {
			return err
		}
		if others, err := BlockedBy(ctx, tx, playerID); err != nil || len(others) >= maxBlocks {
			return cmp.Or(err, error(refusal.OverLimit("blocks", "You can block {max} players. Unblock one first.").
				Because("TOO_MANY_BLOCKS", "max", maxBlocks)))
		}
		return store.ExecAll(ctx, tx, []any{playerID, otherID}, "INSERT INTO blocks (player_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING")
	})
	if err != nil {
		return err
	}
	if s.opts.BlocksChanged(playerID); !blocked {
		return nil
	}
	waiting, err := s.invitations(ctx, playerID)
	for _, invitation := range waiting {
		if invitation.CreatorID != otherID {
			continue
		}
		// A refusal means that the invitation has been answered or withdrawn meanwhile.
		if _, err := s.opts.Play.Leave(ctx, playerID, invitation.Code); err != nil && engine.CodeOf(err) == "" {
			return err
		}
	}
	return err
}
