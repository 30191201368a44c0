package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	playerrow "github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/ent/predicate"
	subrow "github.com/parlor/parlor/ent/pushsubscription"
	sessionrow "github.com/parlor/parlor/ent/session"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/sentence"
	"github.com/parlor/parlor/internal/store"
)

const (
	// maxDevices subscriptions are kept for a player. One more replaces the oldest, which is likely dead.
	maxDevices        = 10
	maxEndpointLength = 2048
	secretLength      = 16
)

// Subscription is what a browser's PushSubscription holds, and the language of its user.
type Subscription struct {
	Endpoint string
	// PublicKey and Secret are the keys p256dh and auth, in base64url.
	PublicKey, Secret string
	Language          sentence.Language
}

// Subscribe sends the caller's alerts to a browser until the session ends, in place of anybody else's.
func (s *Service) Subscribe(ctx context.Context, given Subscription) error {
	playerID, sessionID, err := auth.SessionOf(ctx)
	if err != nil {
		return err
	}
	if given, err = s.check(given); err != nil {
		return err
	}
	// The web app repeats its subscription at each visit.
	known, err := s.opts.Store.Read.PushSubscription.Query().Where(
		subrow.Endpoint(given.Endpoint), subrow.SessionID(sessionID), subrow.PublicKey(given.PublicKey), subrow.Secret(given.Secret),
		subrow.Language(string(given.Language)), subrow.AddedAtLT(s.opts.Now().Add(-rosterLease).UnixMilli())).Exist(ctx)
	if known || err != nil {
		return err
	}
	var deviceID string
	origin := originOf(ctx)
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		deviceID, err = s.store(ctx, tx, playerID, sessionID, origin, given)
		return err
	})
	if err == nil {
		err = s.roster.spread(ctx)
	}
	if err != nil {
		return err
	}
	return s.remindOfRunningTurns(ctx, playerID, deviceID)
}

func (s *Service) store(ctx context.Context, tx *ent.Client, playerID, sessionID, origin string, given Subscription) (deviceID string, err error) {
	// The roster's row makes subscriptions take turns. The player is locked before the session, as in deleting them.
	if err := s.roster.revise(ctx, tx); err != nil {
		return "", err
	}
	if _, err := tx.Player.Query().Where(playerrow.ID(playerID), store.ForShare).IDs(ctx); err != nil {
		return "", err
	}
	if _, err := tx.Session.Query().Where(sessionrow.ID(sessionID), store.ForShare).OnlyID(ctx); ent.IsNotFound(err) {
		return "", auth.BadToken()
	} else if err != nil {
		return "", err
	}
	// Alerts that are still to be sent name the row, so they lapse with its former owner's.
	if _, err := tx.PushSubscription.Delete().Where(subrow.Endpoint(given.Endpoint), subrow.Not(ownedBy(playerID))).Exec(ctx); err != nil {
		return "", err
	}
	err = store.Fetch(ctx, tx, `INSERT INTO push_subscriptions (id, session_id, endpoint, public_key, secret, origin, language, added_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (endpoint) DO UPDATE SET session_id = excluded.session_id, public_key = excluded.public_key, secret = excluded.secret,
			origin = excluded.origin, language = excluded.language, added_at = excluded.added_at
		RETURNING id`,
		[]any{names.NewID(), sessionID, given.Endpoint, given.PublicKey, given.Secret, origin, string(given.Language), s.opts.Now().UnixMilli()}, &deviceID)
	if err != nil {
		return "", err
	}
	surplus, err := tx.PushSubscription.Query().Where(ownedBy(playerID), subrow.IDNEQ(deviceID)).
		Order(ent.Desc(subrow.FieldAddedAt)).Offset(maxDevices - 1).IDs(ctx)
	if err == nil && len(surplus) > 0 {
		_, err = tx.PushSubscription.Delete().Where(subrow.IDIn(surplus...)).Exec(ctx)
	}
	return deviceID, err
}

// Unsubscribe ends the caller's alerts to a browser. It does nothing to another player's.
func (s *Service) Unsubscribe(ctx context.Context, endpoint string) error {
	playerID, _, err := auth.SessionOf(ctx)
	if err != nil || !isEndpoint(endpoint) {
		return err
	}
	return s.drop(ctx, subrow.Endpoint(endpoint), ownedBy(playerID))
}

func (s *Service) drop(ctx context.Context, where ...predicate.PushSubscription) error {
	return s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		_, err := tx.PushSubscription.Delete().Where(where...).Exec(ctx)
		return err
	})
}

func ownedBy(playerID string) predicate.PushSubscription {
	return subrow.HasSessionWith(sessionrow.PlayerID(playerID))
}

func isEndpoint(text string) bool {
	return len(text) <= maxEndpointLength && !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}

// check returns a subscription with its keys in one spelling, or why nothing could be sent to it.
func (s *Service) check(given Subscription) (Subscription, error) {
	if !isEndpoint(given.Endpoint) || !s.opts.Services.allow(given.Endpoint) {
		return given, engine.Invalid("endpoint", "This server does not send alerts through this push service.").
			Because("PUSH_SERVICE_NOT_ALLOWED")
	}
	publicKey, secret := decodeKey(given.PublicKey), decodeKey(given.Secret)
	if _, err := ecdh.P256().NewPublicKey(publicKey); err != nil {
		return given, engine.Invalid("p256dh", "The key `p256dh` must be an uncompressed point of P-256, in base64url.").Because(engine.BadRequest)
	}
	if len(secret) != secretLength {
		return given, engine.Invalid("auth", "The key `auth` must be %d bytes, in base64url.", secretLength).Because(engine.BadRequest)
	}
	given.PublicKey, given.Secret = base64.RawURLEncoding.EncodeToString(publicKey), base64.RawURLEncoding.EncodeToString(secret)
	return given, nil
}

// decodeKey also reads plain and padded base64, which some clients send. It returns nil for anything else.
func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_").Replace(strings.TrimRight(text, "=")))
	if err != nil {
		return nil
	}
	return key
}
