package host

import (
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/invitation"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Promote makes an account a host.
func (d Desk) Promote(ctx context.Context, playerID string) error {
	row, err := d.account(ctx, playerID)
	if err != nil || row.IsHost {
		return err
	}
	return d.logged(ctx, on(promoted, auth.PlayerOf(row)), func(ctx context.Context) error {
		return d.s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error { return appoint(ctx, tx, row.ID) })
	})
}

// appoint also ends the links that were printed for a first host, which may linger in a log.
func appoint(ctx context.Context, tx *ent.Client, playerID string) error {
	if _, err := tx.Invitation.Delete().Where(invitation.MakesHost(true)).Exec(ctx); err != nil {
		return err
	}
	return tx.Player.Update().Where(player.ID(playerID)).SetIsHost(true).Exec(ctx)
}

// Demote ends an account's time as a host. It refuses the last one, unless evenIfLast.
func (d Desk) Demote(ctx context.Context, playerID string, evenIfLast bool) error {
	row, err := d.player(ctx, playerID)
	if err != nil || !row.IsHost {
		return err
	}
	return d.logged(ctx, on(demoted, auth.PlayerOf(row)), func(ctx context.Context) error {
		return d.s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			// The lock keeps two hosts from stepping down at once.
			hosts, err := tx.Player.Query().Where(player.IsHost(true), store.ForUpdate).Order(player.ByID()).IDs(ctx)
			if err != nil {
				return err
			}
			if !evenIfLast && slices.Equal(hosts, []string{row.ID}) {
				return engine.Refuse(refusal.Forbidden, "The server would have no host. Make someone else a host first.").Because("LAST_HOST")
			}
			return tx.Player.Update().Where(player.ID(row.ID)).SetIsHost(false).Exec(ctx)
		})
	})
}

// StepDown readies a player for deleting their own account. It refuses the last host.
func (s *Service) StepDown(ctx context.Context, who auth.Player) error {
	return Desk{s: s, host: who}.Demote(ctx, who.ID, false)
}

func hasHost(ctx context.Context, tx *ent.Client) (bool, error) {
	return tx.Player.Query().Where(player.IsHost(true)).Exist(ctx)
}
