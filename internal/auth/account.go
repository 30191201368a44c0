package auth

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// SignUp creates an account. A calling guest becomes that account.
func (s *Service) SignUp(ctx context.Context, username, password, invitation string) (Session, error) {
	username, err := names.NewUsername(username)
	if err != nil {
		return Session{}, err
	}
	if err := checkPassword("password", password); err != nil {
		return Session{}, err
	}
	account, caller := Player{ID: names.NewID(), Name: username}, CallerOf(ctx)
	isNew := caller == nil || !caller.Player.IsGuest
	if !isNew {
		account.ID = caller.Player.ID
	}
	admit, err := s.opts.Admit(ctx, account, isNew, invitation)
	if err != nil {
		return Session{}, err
	}
	if err := s.opts.Rates.SignUp(ctx); err != nil {
		return Session{}, err
	}
	hash, err := s.hash(ctx, password)
	if err != nil {
		return Session{}, err
	}
	if !isNew {
		return s.promote(ctx, caller, account, hash, admit)
	}
	return s.startSession(ctx, account, func(ctx context.Context, tx *ent.Client) error {
		create := s.createPlayer(tx, account).SetPasswordHash(hash)
		if err := takeUsername(ctx, tx, create.Mutation(), account); err != nil {
			return err
		}
		if err := create.Exec(ctx); err != nil {
			return nameTakenIf(err)
		}
		return admit(ctx, tx)
	})
}

// promote makes an account of a guest. Their session goes on, so signing out ends the guest's token too.
func (s *Service) promote(ctx context.Context, guest *Caller, account Player, hash string, admit store.Work) (Session, error) {
	renewed, err := s.renewSession(ctx, guest, account, func(ctx context.Context, tx *ent.Client) error {
		update := tx.Player.Update().Where(player.ID(account.ID), player.UsernameKeyIsNil()).SetName(account.Name).SetPasswordHash(hash)
		if err := takeUsername(ctx, tx, update.Mutation(), account); err != nil {
			return err
		}
		found, err := update.Save(ctx)
		if err != nil {
			return nameTakenIf(err)
		}
		if found == 0 {
			return engine.Refuse(refusal.Forbidden, "You have signed up already. Sign in instead.").Because("ALREADY_SIGNED_UP")
		}
		return admit(ctx, tx)
	})
	if err == nil {
		s.renamed(ctx, account)
	}
	return renewed, err
}

// SignIn starts a session for an account. With keepGuestGames, a calling guest is merged into it.
func (s *Service) SignIn(ctx context.Context, username, password string, keepGuestGames bool) (Session, error) {
	wrong := engine.Refuse(refusal.Unauthenticated, "The username or password is wrong.").Because("WRONG_CREDENTIALS")
	if username = names.Typed(username); !names.IsUsername(username) {
		return Session{}, wrong
	}
	account, err := s.verify(ctx, username, password, wrong)
	if err != nil {
		return Session{}, err
	}
	return s.enter(ctx, PlayerOf(account), keepGuestGames, func(ctx context.Context, tx *ent.Client) error {
		// The password may have been changed while it was being checked.
		found, err := samePassword(tx, account).SetSeenAt(s.opts.Now().UnixMilli()).Save(ctx)
		if err == nil && found == 0 {
			return wrong
		}
		return err
	})
}

// Account returns the account with this username, or nil.
func (s *Service) Account(ctx context.Context, username string) (*Player, error) {
	if !names.IsPlainText(username) {
		return nil, nil
	}
	row, err := s.opts.Store.Read.Player.Query().Where(player.UsernameKey(names.Fold(username))).Only(ctx)
	if err != nil {
		return nil, ent.MaskNotFound(err)
	}
	return new(PlayerOf(row)), nil
}

func samePassword(tx *ent.Client, account *ent.Player) *ent.PlayerUpdate {
	return tx.Player.Update().Where(player.ID(account.ID), player.PasswordHash(account.PasswordHash))
}

// verify returns the account with this username and password, or else the refusal wrong.
func (s *Service) verify(ctx context.Context, username, password string, wrong error) (*ent.Player, error) {
	key := names.Fold(username)
	account, err := s.opts.Store.Read.Player.Query().Where(player.UsernameKey(key)).Only(ctx)
	if ent.IsNotFound(err) {
		account = &ent.Player{}
	} else if err != nil {
		return nil, err
	}
	ok, err := s.tryPassword(ctx, key, password, account.PasswordHash)
	if err == nil && !ok {
		return nil, wrong
	}
	return account, err
}

// ChangePassword sets a new password, ends every session and API token, and starts a new session.
func (s *Service) ChangePassword(ctx context.Context, current, next string) (Session, error) {
	caller, err := requireAccount(ctx)
	if err != nil {
		return Session{}, err
	}
	if err := checkPassword("newPassword", next); err != nil {
		return Session{}, err
	}
	wrong := engine.Invalid("currentPassword", "That is not your current password.").Because("WRONG_CURRENT_PASSWORD")
	account, err := s.verify(ctx, caller.Player.Name, current, wrong)
	if err != nil {
		return Session{}, err
	}
	hash, err := s.hash(ctx, next)
	if err != nil {
		return Session{}, err
	}
	started, err := s.startSession(ctx, caller.Player, func(ctx context.Context, tx *ent.Client) error {
		found, err := samePassword(tx, account).SetPasswordHash(hash).Save(ctx)
		if err != nil {
			return err
		}
		if found == 0 {
			return wrong
		}
		return endCredentials(ctx, tx, account.ID)
	})
	if err == nil {
		s.changed(ctx, account.ID)
	}
	return started, err
}
