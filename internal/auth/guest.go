package auth

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/sentence"
)

// SignInAsGuest creates a player without an account. With a nil name, one is made up in their language.
func (s *Service) SignInAsGuest(ctx context.Context, name *string, spoken sentence.Language, invitation string) (Session, error) {
	guest := Player{ID: names.NewID(), IsGuest: true}
	if name == nil {
		guest.Name = names.MadeUp(spoken)
	} else {
		var err error
		if guest.Name, err = names.Clean("name", *name, names.PlayerLength); err != nil {
			return Session{}, err
		}
	}
	admit, err := s.opts.Admit(ctx, guest, true, invitation)
	if err != nil {
		return Session{}, err
	}
	if err := s.opts.Rates.Guest(ctx); err != nil {
		return Session{}, err
	}
	return s.startSession(ctx, guest, func(ctx context.Context, tx *ent.Client) error {
		if err := s.createPlayer(tx, guest).Exec(ctx); err != nil {
			return err
		}
		return admit(ctx, tx)
	})
}

func (s *Service) createPlayer(tx *ent.Client, who Player) *ent.PlayerCreate {
	now := s.opts.Now().UnixMilli()
	return tx.Player.Create().SetID(who.ID).SetName(who.Name).SetCreatedAt(now).SetSeenAt(now)
}

// ChangeName renames the calling guest.
func (s *Service) ChangeName(ctx context.Context, name string) (Player, error) {
	caller, err := requireSession(ctx)
	if err != nil {
		return Player{}, err
	}
	guest := caller.Player
	if guest.Name, err = names.Clean("name", name, names.PlayerLength); err != nil {
		return Player{}, err
	}
	if guest.IsGuest && guest == caller.Player {
		return guest, nil
	}
	if err := s.opts.Rates.Rename(guest.ID); err != nil {
		return Player{}, err
	}
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		found, err := tx.Player.Update().Where(player.ID(guest.ID), player.UsernameKeyIsNil()).SetName(guest.Name).Save(ctx)
		if err == nil && found == 0 {
			return engine.Refuse(refusal.Forbidden, "An account goes by its username.").Because("ACCOUNT_CANNOT_RENAME")
		}
		return err
	})
	if err != nil {
		return Player{}, err
	}
	s.renamed(ctx, guest)
	return guest, nil
}

func (s *Service) renamed(ctx context.Context, who Player) {
	s.changed(ctx, who.ID)
	s.opts.Renamed(context.WithoutCancel(ctx), who.ID)
}
