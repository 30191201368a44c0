package transport

import (
	"context"

	"github.com/parlor/parlor/internal/auth"
)

// holder is who keeps a socket or an event stream open. The zero value has no token.
type holder struct{ lease *auth.Lease }

// hold authenticates a connection for as long as ctx lasts, and calls onEnded if its token ends first.
func (h *Handler) hold(ctx context.Context, token string, onEnded func()) (holder, error) {
	if token == "" {
		return holder{}, nil
	}
	lease, err := h.opts.Auth.Lease(ctx, token, onEnded)
	if err != nil {
		return holder{}, err
	}
	caller := lease.Caller()
	if caller == nil {
		return holder{}, auth.BadToken()
	}
	return holder{lease}, h.opts.Rates.PlayerSocket(ctx, caller.Allowance())
}

func (held holder) ended() bool { return held.lease != nil && held.lease.Caller() == nil }

// identify records who is calling now. It returns false if the token has ended.
func (held holder) identify(ctx context.Context) (context.Context, bool) {
	if held.lease == nil {
		return ctx, true
	}
	caller := held.lease.Caller()
	return auth.WithCaller(ctx, caller), caller != nil
}
