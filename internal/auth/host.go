package auth

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/devicelink"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/ent/session"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Find returns the account with this username, or else the player with this id. It is for the host.
func (s *Service) Find(ctx context.Context, usernameOrID string) (Player, error) {
	row, err := s.opts.Store.Read.Player.Query().Where(player.UsernameKey(names.Fold(usernameOrID))).Only(ctx)
	if ent.IsNotFound(err) {
		row, err = s.opts.Store.Read.Player.Get(ctx, usernameOrID)
	}
	if ent.IsNotFound(err) {
		// Anyone can call themselves anything, so a guest's name is no way to pick them out.
		return Player{}, fmt.Errorf("there is no user named %q. A guest goes by their id, which `parlor users list` shows", usernameOrID)
	}
	if err != nil {
		return Player{}, err
	}
	return PlayerOf(row), nil
}

// Rename gives a guest the name in who, or an account that username. The caller has checked it. It is for the host.
func (s *Service) Rename(ctx context.Context, who Player) error {
	err := s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		update := tx.Player.Update().Where(player.ID(who.ID)).SetName(who.Name)
		if who.IsGuest {
			update.Where(player.UsernameKeyIsNil())
		} else if err := takeUsername(ctx, tx, update.Mutation(), who); err != nil {
			return err
		}
		found, err := update.Save(ctx)
		if err == nil && found == 0 {
			return engine.Refuse(refusal.Unavailable, "This player has just changed. Try again.").Because("PLAYER_CHANGED")
		}
		return nameTakenIf(err)
	})
	if err == nil {
		s.renamed(ctx, who)
	}
	return err
}

// ResetPassword gives an account a random password, which it returns, and ends its sessions and API tokens.
func (s *Service) ResetPassword(ctx context.Context, accountID string) (string, error) {
	password := strings.ToLower(rand.Text()[:16])
	hash, err := s.hash(ctx, password)
	if err != nil {
		return "", err
	}
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		if err := tx.Player.UpdateOneID(accountID).SetPasswordHash(hash).Exec(ctx); err != nil {
			return err
		}
		return endCredentials(ctx, tx, accountID)
	})
	if err != nil {
		return "", err
	}
	s.changed(ctx, accountID)
	return password, nil
}

// idleGuest is how long a guest without games is kept after they were last seen.
const idleGuest = 30 * 24 * time.Hour

// Tidy clears away expired sessions and links, and idle guests who have no games. A player with a connection
// open is not idle, however long ago they opened it.
func (s *Service) Tidy(ctx context.Context) error {
	for connected := range slices.Chunk(s.leases.Keys(), store.BatchSize) {
		if err := s.opts.Store.Write(ctx, s.markSeen(connected...)); err != nil {
			return err
		}
	}
	now := s.opts.Now()
	expired := session.ExpiresAtLT(now.UnixMilli())
	err := store.DeleteInBatches(ctx, s.opts.Store, s.opts.Store.Read.Session.Query().Where(expired).IDs,
		func(ctx context.Context, tx *ent.Client, ids []string) (int, error) {
			return tx.Session.Delete().Where(session.IDIn(ids...), expired).Exec(ctx)
		})
	if err != nil {
		return err
	}
	stale := devicelink.ExpiresAtLT(now.UnixMilli())
	err = store.DeleteInBatches(ctx, s.opts.Store, s.opts.Store.Read.DeviceLink.Query().Where(stale).IDs,
		func(ctx context.Context, tx *ent.Client, ids []int) (int, error) {
			return tx.DeviceLink.Delete().Where(devicelink.IDIn(ids...)).Exec(ctx)
		})
	if err != nil || s.opts.KeepGuests {
		return err
	}
	idle := player.And(player.UsernameKeyIsNil(), player.SeenAtLT(now.Add(-idleGuest).UnixMilli()), player.Not(player.HasSeats()))
	for _, attached := range s.opts.Attached {
		idle = player.And(idle, player.Not(attached))
	}
	return store.DeleteInBatches(ctx, s.opts.Store, s.opts.Store.Read.Player.Query().Where(idle).IDs,
		func(ctx context.Context, tx *ent.Client, ids []string) (int, error) {
			return tx.Player.Delete().Where(player.IDIn(ids...), idle).Exec(ctx)
		})
}
