package server

import (
	"net/http"

	"github.com/rs/cors"
)

// newCORS never allows credentials: pages on the listed origins use bearer tokens.
func newCORS(origins []string) *cors.Cors {
	options := cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete},
		AllowedHeaders: []string{"Accept", "Authorization", "Content-Type"},
		ExposedHeaders: []string{"Location", "Retry-After"},
		MaxAge:         3600,
	}
	if len(origins) == 0 {
		// To rs/cors an empty list means every origin.
		options.AllowOriginFunc = func(string) bool { return false }
	}
	return cors.New(options)
}
