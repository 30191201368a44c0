package server

import (
	"cmp"
	"net/http"

	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/rest"
	"github.com/parlor/parlor/internal/server/transport"
)

// openRoutes is the patterns that a private server serves without a token. Any other is closed.
var openRoutes = map[string]bool{
	"/":            true, // the files of the app and the playground
	"/graphql":     true, // its operations pass a gate of their own
	"/graphql/{$}": true,
	"GET /healthz": true,
	"GET /readyz":  true,
	backupRoute:    true, // its code stands in for a token
}

// gate asks for a token on the closed routes of a private server.
func (s *Server) gate(routes *http.ServeMux) http.Handler {
	if !s.node.Host.IsPrivate() {
		return routes
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var err error
		if _, pattern := routes.Handler(r); !openRoutes[pattern] {
			err = s.checkToken(r)
		}
		if err == nil {
			routes.ServeHTTP(w, r)
			return
		}
		// A preflight never has a token, and is answered here.
		s.shared(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.refuse(w, r, err) })).ServeHTTP(w, r)
	})
}

func (s *Server) checkToken(r *http.Request) error {
	token := transport.HeaderToken(r.Header)
	if token == "" {
		return refusal.Private()
	}
	_, err := s.node.Auth.Authenticate(r.Context(), token)
	return err
}

// refuse counts a request against its address, and answers it as REST would.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	ctx := r.Context()
	rest.WriteError(w, r, refusal.Present(ctx, s.node.Log, s.node.Metrics, cmp.Or(s.node.Rates.Request(ctx, 1), err)))
}
