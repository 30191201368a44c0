package people

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent/acquaintance"
	"github.com/parlor/parlor/ent/block"
	playerrow "github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// The most reserved seats that may be waiting for a player's answer when they are invited again.
const (
	maxWaiting = 100
	// maxFromStrangers leaves room for friends, however many guests one stranger makes.
	maxFromStrangers = 20
	maxFromOne       = 10
)

type invitation struct {
	Code      string `sql:"code"`
	CreatorID string `sql:"creator_id"`
	IsKnown   bool   `sql:"is_known"`
}

func (s *Service) invitations(ctx context.Context, playerID string) ([]invitation, error) {
	return store.Select[invitation](ctx, s.opts.Store.Read, `
		SELECT code, creator_id, EXISTS (SELECT 1 FROM acquaintances WHERE player_id = seats.player_id AND other_id = creator_id) AS is_known
		FROM seats JOIN games ON games.id = seats.game_id
		WHERE seats.player_id = $1 AND seats.status = 'WAITING' AND occupant = 'RESERVED' AND event_code IS NULL`, playerID)
}

// CheckInvitations refuses to let a game's creator reserve seats for others, unless each of them may
// be asked. Requests that race may pass the limits by a few.
func (s *Service) CheckInvitations(ctx context.Context, created play.Facts, invitedIDs []string) error {
	hostID := created.CreatorID
	blocked, err := s.opts.Store.Read.Block.Query().Where(block.PlayerIDIn(invitedIDs...), block.BlockedID(hostID)).Exist(ctx)
	if blocked {
		return engine.Refuse(refusal.Forbidden, "This player is not taking invitations from you.").Because("INVITATION_NOT_TAKEN")
	}
	// A rematch needs no limit: it takes a game that the others chose to play, which has one offer at a time.
	if err != nil || created.IsRematch() {
		return err
	}
	var strangers []string
	for _, invitedID := range invitedIDs {
		isKnown, err := s.checkReachable(ctx, hostID, invitedID)
		if err == nil {
			err = s.checkWaiting(ctx, hostID, invitedID, isKnown)
		}
		if err != nil {
			return err
		}
		if !isKnown {
			strangers = append(strangers, invitedID)
		}
	}
	return s.opts.Rates.Invitation(ctx, hostID, strangers)
}

func (s *Service) checkReachable(ctx context.Context, hostID, invitedID string) (isKnown bool, err error) {
	db := s.opts.Store.Read
	if isKnown, err = db.Acquaintance.Query().Where(acquaintance.PlayerID(hostID), acquaintance.OtherID(invitedID)).Exist(ctx); isKnown || err != nil {
		return isKnown, err
	}
	if isAccount, err := db.Player.Query().Where(playerrow.ID(invitedID), playerrow.UsernameKeyNotNil()).Exist(ctx); !isAccount {
		return false, cmp.Or(err, error(engine.Invalid("invite", "You can invite accounts, and guests you have played with. Send anyone else the game's link.").
			Because("INVITEE_UNKNOWN")))
	}
	return false, nil
}

func (s *Service) checkWaiting(ctx context.Context, hostID, invitedID string, isKnown bool) error {
	waiting, err := s.invitations(ctx, invitedID)
	fromHost, fromStrangers := 0, 0
	for _, other := range waiting {
		if other.CreatorID == hostID {
			fromHost++
		}
		if !other.IsKnown {
			fromStrangers++
		}
	}
	if len(waiting) >= maxWaiting || fromHost >= maxFromOne || !isKnown && (fromHost > 0 || fromStrangers >= maxFromStrangers) {
		return refusal.OverLimit("invitationsWaiting", "This player has yet to answer earlier invitations. Wait for that, or send the game's link.").
			Because("TOO_MANY_INVITATIONS_WAITING")
	}
	return err
}
