package transport

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/parlor/parlor/internal/auth"
)

const (
	cookieName = "parlor_session"
	// cookieHeader asks for the session to be read from and kept in the cookie. CORS never allows
	// it, so a page on another origin cannot send it.
	cookieHeader = "Parlor-Session"
	cookieMode   = "cookie"
)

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
func (h *Handler) setCookie(w http.ResponseWriter, r *http.Request, session auth.Session) {
	// Secure cannot always be set: a family plays over plain HTTP on its own network.
	cookie := &http.Cookie{
		Name: cookieName, Value: session.Token, Path: h.opts.BasePath + "/", MaxAge: -1,
		HttpOnly: true, SameSite: http.SameSiteStrictMode,
		Secure: strings.HasPrefix(r.Header.Get("Origin"), "https://") || r.Header.Get("X-Forwarded-Proto") == "https",
	}
	if session.Token != "" {
		cookie.MaxAge = int(session.ExpiresAt.Sub(h.opts.Now()).Seconds())
	}
	http.SetCookie(w, cookie)
}
