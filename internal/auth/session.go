package auth

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/apitoken"
	"github.com/parlor/parlor/ent/devicelink"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/ent/session"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/store"
)

const (
	accountSession = 30 * 24 * time.Hour
	// guestSession is longer because a guest cannot sign in again.
	guestSession = 365 * 24 * time.Hour
	// seenEvery is how often using a token is written down, which keeps a guest from being cleared
	// away and a waiting game in the lobby.
	seenEvery = time.Hour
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

// issue makes the token of a session, in place of one that expires at replaces.
func (s *Service) issue(who Player, sessionID string, replaces time.Time) (Session, error) {
	lifetime := accountSession
	if who.IsGuest {
		lifetime = guestSession
	}
	now := s.opts.Now()
	expiresAt := now.Add(lifetime).Truncate(time.Second)
	// A JWT counts in seconds, and a refresh within the same one must still expire later.
	if ahead := replaces.Sub(expiresAt); ahead >= 0 && ahead < time.Minute {
		expiresAt = replaces.Add(time.Second)
	}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		RegisteredClaims: jwt.RegisteredClaims{Subject: who.ID, IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(expiresAt)},
		SessionID:        sessionID,
	}).SignedString(s.signingKey)
	return Session{Token: token, ExpiresAt: expiresAt, Player: who}, err
}

// startSession stores a new session in the same transaction as first, which makes or checks the player.
func (s *Service) startSession(ctx context.Context, who Player, first store.Work) (Session, error) {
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
		row, err := s.opts.Store.Read.APIToken.Query().Where(apitoken.Hash(HashToken(token))).WithPlayer().Only(ctx)
		if err != nil {
			return nil, err
		}
		owner, err := row.Edges.PlayerOrErr()
		if err != nil {
			return nil, err
		}
		s.noteVisit(ctx, owner)
		return &Caller{Player: PlayerOf(owner), credential: row.ID, isAPIToken: true}, nil
	}
	claimed, err := s.parse(token, jwt.WithExpirationRequired(), jwt.WithTimeFunc(s.opts.Now))
	if err != nil {
		return nil, BadToken()
	}
	now := s.opts.Now()
	running := player.HasSessionsWith(session.ID(claimed.SessionID), session.ExpiresAtGT(now.UnixMilli()))
	row, err := s.opts.Store.Read.Player.Query().Where(player.ID(claimed.Subject), running).Only(ctx)
	if err != nil {
		return nil, err
	}
	s.noteVisit(ctx, row)
	return &Caller{Player: PlayerOf(row), credential: claimed.SessionID, expiresAt: claimed.ExpiresAt.Time}, nil
}

func (s *Service) noteVisit(ctx context.Context, row *ent.Player) {
	if s.opts.Now().Sub(time.UnixMilli(row.SeenAt)) > seenEvery {
		// If this fails the next request tries again, and a full disk should not stop anyone reading.
		_ = s.opts.Store.Write(ctx, s.markSeen(row.ID))
	}
}

// parse reads a session token that was signed with this database's key.
func (s *Service) parse(token string, checks ...jwt.ParserOption) (claimed claims, err error) {
	checks = append(checks, jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithStrictDecoding())
	_, err = jwt.ParseWithClaims(token, &claimed, func(*jwt.Token) (any, error) { return s.signingKey, nil }, checks...)
	return claimed, err
}

// Refresh gives the caller's session a later expiry, and a token for it.
func (s *Service) Refresh(ctx context.Context) (Session, error) {
	caller, err := requireSession(ctx)
	if err != nil {
		return Session{}, err
	}
	return s.renewSession(ctx, caller, caller.Player, s.markSeen(caller.Player.ID))
}

// renewSession gives a caller's session a new expiry, in the same transaction as first.
func (s *Service) renewSession(ctx context.Context, caller *Caller, who Player, first store.Work) (Session, error) {
	renewed, err := s.issue(who, caller.credential, caller.expiresAt)
	if err != nil {
		return Session{}, err
	}
	return renewed, s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		if err := first(ctx, tx); err != nil {
			return err
		}
		found, err := tx.Session.Update().Where(session.ID(caller.credential)).SetExpiresAt(renewed.ExpiresAt.UnixMilli()).Save(ctx)
		if err == nil && found == 0 {
			return BadToken()
		}
		return err
	})
}

// markSeen also locks the player's row, which orders a transaction against a change of password.
func (s *Service) markSeen(playerIDs ...string) store.Work {
	return func(ctx context.Context, tx *ent.Client) error {
		return tx.Player.Update().Where(player.IDIn(playerIDs...)).SetSeenAt(s.opts.Now().UnixMilli()).Exec(ctx)
	}
}

// stillSignedIn keeps a session that has ended since its request began from leaving a way back in.
func (s *Service) stillSignedIn(caller *Caller) store.Work {
	return func(ctx context.Context, tx *ent.Client) error {
		if err := s.markSeen(caller.Player.ID)(ctx, tx); err != nil {
			return err
		}
		if running, err := tx.Session.Query().Where(session.ID(caller.credential)).Exist(ctx); !running {
			return cmp.Or(err, BadToken())
		}
		return nil
	}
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

// endCredentials ends all of a player's sessions, API tokens and device links.
func endCredentials(ctx context.Context, tx *ent.Client, playerID string) error {
	if _, err := tx.DeviceLink.Delete().Where(devicelink.PlayerID(playerID)).Exec(ctx); err != nil {
		return err
	}
	if _, err := tx.Session.Delete().Where(session.PlayerID(playerID)).Exec(ctx); err != nil {
		return err
	}
	_, err := tx.APIToken.Delete().Where(apitoken.PlayerID(playerID)).Exec(ctx)
	return err
}
