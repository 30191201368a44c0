package server

import (
	"context"

	"github.com/parlor/parlor/internal/auth"
)

// holder is who keeps a socket or an event stream open. The zero value has no token.
type holder struct{ lease *auth.Lease }

// hold authenticates a connection for as long as ctx lasts, and calls onEnded if its token ends first.
func (s *Server) hold(ctx context.Context, token string, onEnded func()) (holder, error) {
	if token == "" {
		return holder{}, nil
	}
	lease, err := s.node.Auth.Lease(ctx, token, onEnded)
	if err != nil {
		return holder{}, err
	}
	caller := lease.Caller()
	if caller == nil {
		return holder{}, auth.BadToken()
	}
	return holder{lease}, s.node.Rates.PlayerSocket(ctx, caller.Player.ID)
}

func (h holder) ended() bool { return h.lease != nil && h.lease.Caller() == nil }

// identify records who is calling now. It returns false if the token has ended.
func (h holder) identify(ctx context.Context) (context.Context, bool) {
	if h.lease == nil {
		return ctx, true
	}
	caller := h.lease.Caller()
	return auth.WithCaller(ctx, caller), caller != nil
}
