package auth

import (
	"cmp"
	"context"
	"errors"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Inherit moves one feature's rows from a guest to their heir, just before the guest is deleted.
type Inherit func(ctx context.Context, tx *ent.Client, guestID, heirID string) error

// mergeRounds is how often a guest may take a new seat while their games are being handed over.
const mergeRounds = 5

var errStillSeated = engine.Refuse(refusal.Unavailable, "Your games as a guest are still changing. Try again.").
	Because("GUEST_GAMES_CHANGING")

// enter starts a session as startSession does and, if asked, merges a calling guest into its player.
// The guest's token works until the last transaction, so a merge that is cut short can be repeated.
func (s *Service) enter(ctx context.Context, who Player, keepGuestGames bool, first store.Work) (Session, error) {
	caller := CallerOf(ctx)
	if !keepGuestGames || caller == nil || !caller.Player.IsGuest || caller.Player.ID == who.ID {
		return s.startSession(ctx, who, first)
	}
	ctx, guest := context.WithoutCancel(ctx), caller.Player
	for range mergeRounds {
		if err := s.opts.Transfer(ctx, guest, who); err != nil {
			return Session{}, err
		}
		started, err := s.startSession(ctx, who, func(ctx context.Context, tx *ent.Client) error {
			if err := first(ctx, tx); err != nil {
				return err
			}
			return s.absorb(ctx, tx, guest.ID, who.ID)
		})
		if err == nil {
			s.changed(ctx, guest.ID)
			s.opts.Gone(ctx)
		}
		if !errors.Is(err, errStillSeated) {
			return started, err
		}
	}
	return Session{}, errStillSeated
}

func (s *Service) absorb(ctx context.Context, tx *ent.Client, guestID, heirID string) error {
	if seated, err := isSeated(ctx, tx, guestID); seated || err != nil {
		return cmp.Or(err, error(errStillSeated))
	}
	for _, inherit := range s.opts.Inherit {
		if err := inherit(ctx, tx, guestID, heirID); err != nil {
			return err
		}
	}
	_, err := tx.Player.Delete().Where(player.ID(guestID), player.UsernameKeyIsNil()).Exec(ctx)
	return err
}
