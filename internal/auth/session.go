package auth

import (
	"context"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/apitoken"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/ent/session"
	"github.com/parlor/parlor/internal/names"
)

const (
	accountSession = 30 * 24 * time.Hour
	// guestSession is longer because a guest cannot sign in again.
	guestSession = 365 * 24 * time.Hour
)

// Session is a token and what it proves.
type Session struct {
	Token     string
	ExpiresAt time.Time
	Player    Player
}

type claims struct {
	jwt.RegisteredClaims
	SessionID string `json:"sid"`
}

// issue makes the token of a session. A JWT counts in seconds; the expiry is later than that of
// the token it replaces even within one.
func (s *Service) issue(who Player, sessionID string, replaces time.Time) (Session, error) {
	lifetime := accountSession
	if who.IsGuest {
		lifetime = guestSession
	}
	now := s.opts.Now()
	expiresAt := now.Add(lifetime).Truncate(time.Second)
	if !expiresAt.After(replaces) {
		expiresAt = replaces.Add(time.Second)
	}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		RegisteredClaims: jwt.RegisteredClaims{Subject: who.ID, IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(expiresAt)},
		SessionID:        sessionID,
	}).SignedString(s.signingKey)
	return Session{Token: token, ExpiresAt: expiresAt, Player: who}, err
}

// startSession stores a new session in the same transaction as first, which makes or checks the player.
func (s *Service) startSession(ctx context.Context, who Player, first func(context.Context, *ent.Client) error) (Session, error) {
	id := names.NewID()
	started, err := s.issue(who, id, time.Time{})
	if err != nil {
		return Session{}, err
	}
	return started, s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		if err := first(ctx, tx); err != nil {
			return err
		}
		return tx.Session.Create().SetID(id).SetPlayerID(who.ID).SetExpiresAt(started.ExpiresAt.UnixMilli()).Exec(ctx)
	})
}

// Authenticate returns who a session token or API token belongs to. It asks the database each time,
// so a token ended on any node stops working on all.
func (s *Service) Authenticate(ctx context.Context, token string) (*Caller, error) {
	caller, err := s.lookUp(ctx, token)
	if ent.IsNotFound(err) {
		return nil, BadToken()
	}
	return caller, err
}

func (s *Service) lookUp(ctx context.Context, token string) (*Caller, error) {
	if strings.HasPrefix(token, apiTokenPrefix) {
		row, err := s.opts.Store.Read.APIToken.Query().Where(apitoken.Hash(hashToken(token))).WithPlayer().Only(ctx)
		if err != nil {
			return nil, err
		}
		owner, err := row.Edges.PlayerOrErr()
		if err != nil {
			return nil, err
		}
		return &Caller{Player: playerOf(owner), credential: row.ID, isAPIToken: true}, nil
	}
	var claimed claims
	_, err := jwt.ParseWithClaims(token, &claimed, func(*jwt.Token) (any, error) { return s.signingKey, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithExpirationRequired(),
		jwt.WithStrictDecoding(), jwt.WithTimeFunc(s.opts.Now))
	if err != nil {
		return nil, BadToken()
	}
	row, err := s.opts.Store.Read.Player.Query().
		Where(player.ID(claimed.Subject), player.HasSessionsWith(session.ID(claimed.SessionID))).Only(ctx)
	if err != nil {
		return nil, err
	}
	return &Caller{Player: playerOf(row), credential: claimed.SessionID, expiresAt: claimed.ExpiresAt.Time}, nil
}

// Refresh gives the caller's session a later expiry, and a token for it.
func (s *Service) Refresh(ctx context.Context) (Session, error) {
	caller, err := requireSession(ctx)
	if err != nil {
		return Session{}, err
	}
	refreshed, err := s.issue(caller.Player, caller.credential, caller.expiresAt)
	if err != nil {
		return Session{}, err
	}
	return refreshed, s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		found, err := tx.Session.Update().Where(session.ID(caller.credential)).SetExpiresAt(refreshed.ExpiresAt.UnixMilli()).Save(ctx)
		if err != nil {
			return err
		}
		if found == 0 {
			return BadToken()
		}
		return tx.Player.Update().Where(player.ID(caller.Player.ID)).SetSeenAt(s.opts.Now().UnixMilli()).Exec(ctx)
	})
}

// SignOut ends the session or API token that the caller used.
func (s *Service) SignOut(ctx context.Context) error {
	caller, err := Require(ctx)
	if err != nil {
		return err
	}
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		if caller.isAPIToken {
			_, err = tx.APIToken.Delete().Where(apitoken.ID(caller.credential)).Exec(ctx)
		} else {
			_, err = tx.Session.Delete().Where(session.ID(caller.credential)).Exec(ctx)
		}
		return err
	})
	if err == nil {
		s.changed(ctx, caller.Player.ID)
	}
	return err
}

// endCredentials ends all of a player's sessions and API tokens.
func endCredentials(ctx context.Context, tx *ent.Client, playerID string) error {
	if _, err := tx.Session.Delete().Where(session.PlayerID(playerID)).Exec(ctx); err != nil {
		return err
	}
	_, err := tx.APIToken.Delete().Where(apitoken.PlayerID(playerID)).Exec(ctx)
	return err
}
