package server

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/rs/cors"

	"github.com/parlor/parlor/internal/auth"
)

const (
	cookieName = "parlor_session"
	// cookieHeader asks for the session to be read from and kept in the cookie. CORS never allows
	// it, so a page on another origin cannot send it.
	cookieHeader = "Parlor-Session"
	cookieMode   = "cookie"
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

// sameOrigin reports whether a request comes from one of this server's own pages, or from no page.
func sameOrigin(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site == "same-origin" || site == "none"
	}
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true
	}
	page, err := url.Parse(origin)
	return err == nil && strings.EqualFold(page.Host, r.Host)
}

// cookieToken returns the token in the cookie, which only this server's own pages may use.
func cookieToken(r *http.Request) string {
	if cookie, err := r.Cookie(cookieName); err == nil && sameOrigin(r) {
		return cookie.Value
	}
	return ""
}

// bearerToken reads an Authorization value. One that is not a bearer token comes back whole, to be refused.
func bearerToken(authorization string) string {
	if scheme, token, _ := strings.Cut(authorization, " "); strings.EqualFold(scheme, "Bearer") && strings.TrimSpace(token) != "" {
		return strings.TrimSpace(token)
	}
	return authorization
}

// setCookie keeps a session in the browser, or clears it for the zero Session.
func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, session auth.Session) {
	// Secure cannot always be set: a family plays over plain HTTP on its own network.
	cookie := &http.Cookie{
		Name: cookieName, Value: session.Token, Path: s.config.BasePath + "/", MaxAge: -1,
		HttpOnly: true, SameSite: http.SameSiteStrictMode,
		Secure: strings.HasPrefix(r.Header.Get("Origin"), "https://") || r.Header.Get("X-Forwarded-Proto") == "https",
	}
	if session.Token != "" {
		cookie.MaxAge = int(session.ExpiresAt.Sub(s.node.Now()).Seconds())
	}
	http.SetCookie(w, cookie)
}
