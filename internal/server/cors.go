package server

import (
	"net/http"
	"strings"

	"github.com/rs/cors"

	"github.com/parlor/parlor/internal/server/transport"
)

// newCORS never allows credentials: pages on the listed origins use bearer tokens.
func newCORS(origins []string) *cors.Cors {
	options := cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete},
		// Clients and tracers each add headers of their own. withCORS makes the one exception.
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"Location", "Retry-After"},
		MaxAge:         3600,
	}
	if len(origins) == 0 {
		// To rs/cors an empty list means every origin.
		options.AllowOriginFunc = func(string) bool { return false }
	}
	return cors.New(options)
}

// withCORS answers preflights, and fails any that asks for the header which unlocks the cookie.
func withCORS(policy *cors.Cors, next http.Handler) http.Handler {
	allowing := policy.Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, asked := range r.Header.Values("Access-Control-Request-Headers") {
			for name := range strings.SplitSeq(asked, ",") {
				if strings.EqualFold(strings.TrimSpace(name), transport.CookieHeader) {
					w.WriteHeader(http.StatusNoContent)
					return
				}
			}
		}
		allowing.ServeHTTP(w, r)
	})
}
