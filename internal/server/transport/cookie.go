package transport

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	// CookieHeader asks for the session to be read from and kept in a cookie. CORS must never allow
	// it, so that a page on another origin cannot send it.
	CookieHeader = "Parlor-Session"
	cookieMode   = "cookie"
	// cookiePrefix and a session's id name its cookie. Version 0.1 used the prefix alone, which is still read.
	cookiePrefix = "parlor_session"
)

// jar is the session cookies of one request.
//
// A browser sends a host's cookies to every port, whichever database is behind it, and a guest's
// cookie is their only way in. So each session has a cookie of its own, which nothing overwrites,
// and a cookie is erased only if this database signed it and has its player. Any other is ignored.
type jar struct {
	opts *Options
	// cookies is those that this database signed.
	cookies []cookie
	// token is that of the cookie which authenticate chose.
	token string
}

type cookie struct {
	auth.Issued

	name string
	// sharesName is set if another database has a cookie of this name, on a shorter path.
	sharesName bool
}

// jarOf is empty for a page on another origin.
func (h *Handler) jarOf(r *http.Request) *jar {
	j := &jar{opts: &h.opts}
	if !sameOrigin(r) {
		return j
	}
	// Longer paths come first. Past another database's cookie, ours of that name could not be erased alone.
	foreign := map[string]bool{}
	for _, sent := range r.Cookies() {
		if !strings.HasPrefix(sent.Name, cookiePrefix) || foreign[sent.Name] {
			continue
		}
		if issued, ours := h.opts.Auth.Recognise(sent.Value); ours {
			j.cookies = append(j.cookies, cookie{Issued: issued, name: sent.Name})
		} else {
			foreign[sent.Name] = true
		}
	}
	for i := range j.cookies {
		j.cookies[i].sharesName = foreign[j.cookies[i].name]
	}
	return j
}

// authenticate returns the caller of the first cookie that works, or nil if no cookie is of a player
// here. It refuses a jar with only ended sessions. Afterwards the jar holds only what keep may erase.
func (j *jar) authenticate(ctx context.Context) (*auth.Caller, error) {
	if len(j.cookies) == 0 {
		return nil, nil
	}
	// Nearly always there is one session, and it takes one query.
	if first := j.cookies[0]; !slices.ContainsFunc(j.cookies, func(held cookie) bool { return held.SessionID != first.SessionID }) {
		if caller, err := j.use(ctx, first.Token); engine.CodeOf(err) != refusal.Unauthenticated {
			return caller, err
		}
	}
	tokens := make([]auth.Issued, len(j.cookies))
	for i, held := range j.cookies {
		tokens[i] = held.Issued
	}
	running, ended, err := j.opts.Auth.Sift(ctx, tokens)
	j.cookies = slices.DeleteFunc(j.cookies, func(held cookie) bool {
		return !slices.Contains(running, held.Issued) && !slices.Contains(ended, held.Issued)
	})
	switch {
	case err != nil:
		return nil, err
	case len(running) > 0:
		return j.use(ctx, running[0].Token)
	case len(ended) > 0:
		return nil, auth.BadToken()
	}
	return nil, nil
}

func (j *jar) use(ctx context.Context, token string) (*auth.Caller, error) {
	caller, err := j.opts.Auth.Authenticate(ctx, token)
	if err == nil {
		j.token = token
	}
	return caller, err
}

// keep makes a session the browser's only one here, so that no earlier one can take over when it
// ends. The zero Session leaves none.
func (j *jar) keep(w http.ResponseWriter, r *http.Request, session auth.Session) {
	set := func(name, value, path string, maxAge int) {
		// Secure cannot always be set: a family plays over plain HTTP on its own network.
		http.SetCookie(w, &http.Cookie{
			Name: name, Value: value, Path: path, MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteStrictMode,
			Secure: r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https://") || r.Header.Get("X-Forwarded-Proto") == "https",
		})
	}
	own := j.opts.BasePath + "/"
	issued, keeping := j.opts.Auth.Recognise(session.Token)
	earlier := j.cookies
	j.cookies = nil
	if keeping {
		kept := cookie{Issued: issued, name: cookiePrefix + "_" + issued.SessionID}
		set(kept.name, kept.Token, own, int(session.ExpiresAt.Sub(j.opts.Now()).Seconds()))
		// An operation may change the session again.
		j.cookies = append(j.cookies, kept)
	}
	for _, held := range earlier {
		if keeping && held.SessionID == issued.SessionID {
			j.cookies = append(j.cookies, held)
			continue
		}
		// A request does not say which path a cookie has, and the base path may have been shorter once.
		for end := len(own); end > 0; end = strings.LastIndex(own[:end-1], "/") + 1 {
			if set(held.name, "", own[:end], -1); held.sharesName {
				break
			}
		}
	}
}
