package auth

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
)

var (
	moods = strings.Fields(`Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Curious Dapper Eager Gentle Golden Happy
		Jolly Keen Kind Lively Lucky Mellow Merry Nimble Noble Plucky Quick Quiet Sunny Swift Tidy Wise Witty`)
	animals = strings.Fields(`Badger Bison Crane Dolphin Falcon Finch Fox Gecko Hare Hedgehog Heron Ibis Koala Lark Lemur Llama
		Lynx Magpie Marten Moose Newt Otter Owl Panda Penguin Puffin Raven Robin Seal Tiger Turtle Wren`)
)

// SignInAsGuest creates a player without an account. With a nil name, one is made up.
func (s *Service) SignInAsGuest(ctx context.Context, name *string) (Session, error) {
	guest := Player{ID: names.NewID(), IsGuest: true}
	if name == nil {
		guest.Name = moods[rand.N(len(moods))] + " " + animals[rand.N(len(animals))]
	} else {
		var err error
		if guest.Name, err = names.Clean("name", *name, names.PlayerLength); err != nil {
			return Session{}, err
		}
	}
	if err := s.opts.Rates.Guest(ctx); err != nil {
		return Session{}, err
	}
	return s.startSession(ctx, guest, func(ctx context.Context, tx *ent.Client) error {
		return s.createPlayer(tx, guest).Exec(ctx)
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
