package auth

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/store"
)

// Deleting sees to one feature's rows, in the transaction that deletes their player.
type Deleting func(ctx context.Context, tx *ent.Client, playerID string) error

// DeleteAccount deletes the caller. An account must give its password.
func (s *Service) DeleteAccount(ctx context.Context, password string) error {
	caller, err := requireSession(ctx)
	if err != nil {
		return err
	}
	if !caller.Player.IsGuest {
		if err := s.ConfirmPassword(ctx, caller.Player, password); err != nil {
			return err
		}
	}
	if err := s.opts.Leaving(ctx, caller.Player); err != nil {
		return err
	}
	return s.Remove(context.WithoutCancel(ctx), caller.Player.ID)
}

// ConfirmPassword refuses, as the argument "password", any but the account's own.
func (s *Service) ConfirmPassword(ctx context.Context, account Player, password string) error {
	_, err := s.verify(ctx, account.Name, password, engine.Invalid("password", "That is not your password.").Because("WRONG_PASSWORD"))
	return err
}

// Remove deletes a player with their tokens and scores.
func (s *Service) Remove(ctx context.Context, playerID string) error {
	// Requests that were under way may seat the player again, but only those: the first round that
	// finds a seat ends the player's tokens.
	for seated := true; seated; {
		if err := s.opts.Withdraw(ctx, playerID); err != nil {
			return err
		}
		err := s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
			seated, err = s.removeUnlessSeated(ctx, tx, playerID)
			return err
		})
		if err != nil {
			return err
		}
		s.changed(ctx, playerID)
	}
	s.opts.Gone(ctx)
	return nil
}

func (s *Service) removeUnlessSeated(ctx context.Context, tx *ent.Client, playerID string) (seated bool, err error) {
	if seated, err = isSeated(ctx, tx, playerID); err != nil {
		return false, err
	}
	if seated {
		return true, endCredentials(ctx, tx, playerID)
	}
	for _, deleting := range s.opts.Deleting {
		if err := deleting(ctx, tx, playerID); err != nil {
			return false, err
		}
	}
	_, err = tx.Player.Delete().Where(player.ID(playerID)).Exec(ctx)
	return false, err
}

// isSeated locks the player's row. Taking a seat does too, so none can appear until the write ends.
func isSeated(ctx context.Context, tx *ent.Client, playerID string) (bool, error) {
	if _, err := tx.Player.Query().Where(player.ID(playerID), store.ForUpdate).IDs(ctx); err != nil {
		return false, err
	}
	return tx.Seat.Query().Where(seat.PlayerID(playerID)).Exist(ctx)
}
