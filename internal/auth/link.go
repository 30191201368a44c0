package auth

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/devicelink"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

const (
	ownLink = 10 * time.Minute
	// hostsLink is longer because it has to reach somebody else.
	hostsLink = 24 * time.Hour
	// maxLinks of one player work at once. Another replaces the one that would expire first.
	maxLinks = 10
)

// DeviceLink signs one more device in as a player. Only a hash of its code is kept.
type DeviceLink struct {
	Code      string
	ExpiresAt time.Time
}

// CreateDeviceLink makes a link for the caller.
func (s *Service) CreateDeviceLink(ctx context.Context) (DeviceLink, error) {
	caller, err := requireSession(ctx)
	if err != nil {
		return DeviceLink{}, err
	}
	return s.createLink(ctx, caller.Player.ID, ownLink, s.stillSignedIn(caller))
}

// LinkFor makes a link that lasts a day, for any player. It is for the host.
func (s *Service) LinkFor(ctx context.Context, playerID string) (DeviceLink, error) {
	return s.createLink(ctx, playerID, hostsLink, s.markSeen(playerID))
}

func (s *Service) createLink(ctx context.Context, playerID string, lifetime time.Duration, first store.Work) (DeviceLink, error) {
	link := DeviceLink{Code: strings.ToLower(rand.Text()), ExpiresAt: s.opts.Now().Add(lifetime)}
	return link, s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		if err := first(ctx, tx); err != nil {
			return err
		}
		held, err := tx.DeviceLink.Query().Where(devicelink.PlayerID(playerID)).Order(ent.Desc(devicelink.FieldExpiresAt, devicelink.FieldID)).IDs(ctx)
		if err == nil && len(held) >= maxLinks {
			_, err = tx.DeviceLink.Delete().Where(devicelink.IDIn(held[maxLinks-1:]...)).Exec(ctx)
		}
		if err != nil {
			return err
		}
		return tx.DeviceLink.Create().SetHash(HashToken(link.Code)).SetPlayerID(playerID).SetExpiresAt(link.ExpiresAt.UnixMilli()).Exec(ctx)
	})
}

// SignInWithLink uses up a link to start a session. With keepGuestGames, a calling guest is merged
// into the link's player.
func (s *Service) SignInWithLink(ctx context.Context, code string, keepGuestGames bool) (Session, error) {
	// A merge takes several transactions. So that nobody else can use the link between them, it is
	// first stored under a hash that only this caller can give.
	claim := HashToken(code)
	if caller := CallerOf(ctx); caller != nil {
		claim = HashToken(code + "\x00" + caller.Player.ID)
	}
	working := devicelink.And(devicelink.HashIn(HashToken(code), claim), devicelink.ExpiresAtGT(s.opts.Now().UnixMilli()))
	owner, err := s.opts.Store.Read.DeviceLink.Query().Where(working).QueryPlayer().Only(ctx)
	if ent.IsNotFound(err) || !names.IsPlainText(code) {
		return Session{}, errSpent
	}
	if err == nil && keepGuestGames {
		err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			return spentUnless(tx.DeviceLink.Update().Where(working).SetHash(claim).Save(ctx))
		})
	}
	if err != nil {
		return Session{}, err
	}
	return s.enter(ctx, PlayerOf(owner), keepGuestGames, func(ctx context.Context, tx *ent.Client) error {
		if err := s.markSeen(owner.ID)(ctx, tx); err != nil {
			return err
		}
		return spentUnless(tx.DeviceLink.Delete().Where(working).Exec(ctx))
	})
}

var errSpent = engine.Refuse(refusal.Unauthenticated, "This link has been used or has expired. Ask for a new one.").Because("LINK_SPENT")

func spentUnless(found int, err error) error {
	if err == nil && found == 0 {
		return errSpent
	}
	return err
}
