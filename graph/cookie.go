package graph

import (
	"context"

	"github.com/parlor/parlor/internal/auth"
)

// KeepSession stores a session where scripts cannot read it. The zero Session clears it.
type KeepSession func(auth.Session)

type keeperKey struct{}

// WithSessionKeeper makes the mutations give their token to keep, and not to the client.
func WithSessionKeeper(ctx context.Context, keep KeepSession) context.Context {
	return context.WithValue(ctx, keeperKey{}, keep)
}

// handOver shapes the result of a call that starts a session.
func handOver(ctx context.Context) func(auth.Session, error) (*auth.Session, error) {
	return func(session auth.Session, err error) (*auth.Session, error) {
		if err != nil {
			return nil, err
		}
		if keep, ok := ctx.Value(keeperKey{}).(KeepSession); ok {
			keep(session)
			session.Token = ""
		}
		return &session, nil
	}
}

// takeBack shapes the result of a call that ends the caller's session.
func takeBack(ctx context.Context, err error) (bool, error) {
	if keep, ok := ctx.Value(keeperKey{}).(KeepSession); ok && err == nil {
		keep(auth.Session{})
	}
	return err == nil, err
}
