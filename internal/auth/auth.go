// Package auth knows who is calling: players, their passwords and their tokens.
package auth

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/predicate"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Player is a guest or an account. The zero value is a caller without a token.
type Player struct {
	ID      string
	Name    string
	IsGuest bool
}

// PlayerOf returns the player that a row describes.
func PlayerOf(row *ent.Player) Player {
	return Player{ID: row.ID, Name: row.Name, IsGuest: row.UsernameKey == ""}
}

// Options is what a Service needs.
type Options struct {
	Store *store.Store
	Relay *live.Relay
	Rates *limit.Rates
	Cores *limit.Cores
	Now   func() time.Time
	// Renamed is called after a player's name has changed, or a guest has signed up.
	Renamed func(ctx context.Context, playerID string)
	// Withdraw takes a player who is about to be deleted out of every seat.
	Withdraw func(ctx context.Context, playerID string) error
	// Deleting has one entry for each feature whose rows need more than a foreign key.
	Deleting []Deleting
	// Gone is called after the commit that has deleted a player, or merged a guest.
	Gone func(ctx context.Context)
	// Transfer gives every seat of a guest to the player that they have signed in as.
	Transfer func(ctx context.Context, guest, heir Player) error
	// Inherit has one entry for each feature that keeps rows for a player.
	Inherit []Inherit
	Admit   Admit
	// Leaving is called before a player deletes themselves, and may refuse that.
	Leaving func(ctx context.Context, who Player) error
	// KeepGuests spares idle guests from [Service.Tidy], where they could not simply come again.
	KeepGuests bool
	// Attached match the guests who have something other than a game to come back to, and so are not cleared away.
	Attached []predicate.Player
}

// Admit decides on a newcomer, or on a guest who is signing up. It returns what to write once their
// row is there, in the same transaction, which may refuse them still.
type Admit func(ctx context.Context, who Player, isNew bool, invitation string) (store.Work, error)

// Service signs players up, in and out.
type Service struct {
	opts       Options
	signingKey []byte
	// hashing bounds the hashes computed at once, since each takes a core and 19 MB.
	hashing *limit.Turns
	leases  live.Topics[*Lease]
}

// New loads the signing key, which the first node ever to start makes, and brings older accounts up to date.
func New(ctx context.Context, opts Options) (*Service, error) {
	fresh := make([]byte, 32)
	_, _ = rand.Read(fresh) // never fails
	key, err := opts.Store.Setting(ctx, "signing_key", fresh)
	if err != nil {
		return nil, fmt.Errorf("loading the signing key: %w", err)
	}
	if err := fillLikenesses(ctx, opts.Store); err != nil {
		return nil, fmt.Errorf("upgrading accounts: %w", err)
	}
	return &Service{opts: opts, signingKey: key, hashing: limit.NewTurns("passwordHashes", opts.Cores)}, nil
}

// Caller is a player together with the session or API token that proved it.
type Caller struct {
	Player Player

	credential string // the id of the session or API token
	isAPIToken bool
	expiresAt  time.Time // zero for an API token
}

// Allowance names whose limits a request counts against. A player's sessions share one, and each API
// token has its own, so that a busy bot does not lock its owner out. It is empty without a token.
func (c *Caller) Allowance() string {
	switch {
	case c == nil:
		return ""
	case c.isAPIToken:
		return c.credential
	}
	return c.Player.ID
}

type callerKey struct{}

// WithCaller records who is calling.
func WithCaller(ctx context.Context, caller *Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns who is calling, or nil without a token.
func CallerOf(ctx context.Context) *Caller {
	caller, _ := ctx.Value(callerKey{}).(*Caller)
	return caller
}

// Require returns who is calling, and refuses a request without a token.
func Require(ctx context.Context) (*Caller, error) {
	if caller := CallerOf(ctx); caller != nil {
		return caller, nil
	}
	return nil, engine.Refuse(refusal.Unauthenticated, "Sign in first, with an account or as a guest.").Because("SIGN_IN_NEEDED")
}

// SessionOf returns the ids of the caller and their session, for what ends with it. It refuses an API token.
func SessionOf(ctx context.Context) (playerID, sessionID string, err error) {
	caller, err := Require(ctx)
	if err != nil {
		return "", "", err
	}
	if caller.isAPIToken {
		return "", "", engine.Refuse(refusal.Forbidden, "This belongs to a session, and an API token has none. Sign in with the password.").Because(engine.BadRequest)
	}
	return caller.Player.ID, caller.credential, nil
}

// requireSession keeps a leaked API token from taking over its account.
func requireSession(ctx context.Context) (*Caller, error) {
	caller, err := Require(ctx)
	if err == nil && caller.isAPIToken {
		return nil, engine.Refuse(refusal.Forbidden, "An API token cannot manage its account. Sign in with the password.").Because(engine.BadRequest)
	}
	return caller, err
}

func requireAccount(ctx context.Context) (*Caller, error) {
	caller, err := requireSession(ctx)
	if err == nil && caller.Player.IsGuest {
		return nil, engine.Refuse(refusal.Forbidden, "Guests cannot do this. Sign up first.").Because("ACCOUNT_NEEDED")
	}
	return caller, err
}

// BadToken is the refusal of a token that is damaged, expired or ended.
func BadToken() error {
	return engine.Refuse(refusal.Unauthenticated, "This token is not valid, or its session has ended. Sign in again.").Because("SESSION_ENDED")
}
