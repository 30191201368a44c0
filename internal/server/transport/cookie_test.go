package transport_test

import (
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// browser keeps cookies as a real one does: for a host and a path, whatever the port.
type browser struct {
	t   *testing.T
	jar *cookiejar.Jar
}

func newBrowser(t *testing.T) browser {
	t.Helper()
	jar, err := cookiejar.New(nil)
	apitest.Must(t, err)
	return browser{t, jar}
}

func (b browser) address(site client) *url.URL {
	address, err := url.Parse(site.URL + "/graphql")
	apitest.Must(b.t, err)
	return address
}

// at returns the web app's client at a site.
func (b browser) at(site client) client {
	var cookies []string
	for _, cookie := range b.jar.Cookies(b.address(site)) {
		cookies = append(cookies, cookie.String())
	}
	return page(site, "http://"+b.address(site).Host, strings.Join(cookies, "; "))
}

// post sends an operation and takes the cookies of its reply.
func (b browser) post(site client, query string) (reply apitest.Reply) {
	b.t.Helper()
	response, err := b.at(site).Post(query, nil)
	apitest.Must(b.t, err)
	b.jar.SetCookies(b.address(site), (&http.Response{Header: response.Header}).Cookies())
	apitest.Must(b.t, json.Unmarshal(response.Body, &reply))
	return reply
}

// enter returns the id of the player whose session a mutation such as `signInAsGuest` starts.
func (b browser) enter(site client, call string) string {
	b.t.Helper()
	var session struct{ Player apitest.Player }
	apitest.Must(b.t, b.post(site, "mutation { "+call+" { player { id } } }").Into(&session))
	return session.Player.ID
}

// is checks who the browser is at a site, as whoIs says it, on a socket and over HTTP.
func (b browser) is(site client, want string) {
	b.t.Helper()
	apitest.Same(b.t, "on a socket", whoIsOn(b.at(site).Open(vars{"session": "cookie"})), want)
	var me apitest.Player
	apitest.Same(b.t, "over HTTP", apitest.Code(b.post(site, "{ me { id } }").Into(&me))+me.ID, want)
}

// holdReleasedCookie gives the browser a new guest's cookie as version 0.1 set it, and returns their id.
func (b browser) holdReleasedCookie(site client, path string) string {
	guest := site.Guest()
	b.jar.SetCookies(b.address(site), []*http.Cookie{{Name: "parlor_session", Value: guest.Token, Path: path}})
	return guest.Player.ID
}

func siteAt(t *testing.T, database, basePath string) client {
	t.Helper()
	p := servertest.Start(t, database, func(s *servertest.Settings) { s.BasePath = basePath })
	return p.At(p.URL + basePath)
}

const signOut = "mutation { signOut }"

func TestAnotherDatabaseLeavesACookieAlone(t *testing.T) {
	t.Parallel()
	home := siteAt(t, storetest.SQLite(t), "")
	for _, other := range []client{siteAt(t, storetest.SQLite(t), ""), siteAt(t, storetest.SQLite(t), "/games")} {
		current, released := newBrowser(t), newBrowser(t)
		for b, guest := range map[browser]string{current: current.enter(home, "signInAsGuest"), released: released.holdReleasedCookie(home, "/")} {
			b.is(other, "")
			visitor := b.enter(other, "signInAsGuest")
			b.is(home, guest)
			b.enter(home, "refreshSession")
			b.is(other, visitor)
			b.post(other, signOut)
			b.is(other, "")
			b.is(home, guest)
		}
	}
}

func TestReleasedCookiesOfTwoPathsStayApart(t *testing.T) {
	t.Parallel()
	root, games, b := siteAt(t, storetest.SQLite(t), ""), siteAt(t, storetest.SQLite(t), "/games"), newBrowser(t)
	atRoot, atGames := b.holdReleasedCookie(root, "/"), b.holdReleasedCookie(games, "/games/")
	b.is(games, atGames)
	b.post(games, signOut)
	b.is(games, "")
	b.is(root, atRoot)
}

func TestSigningOutLeavesNoEarlierSessionToTakeOver(t *testing.T) {
	t.Parallel()
	site := siteAt(t, storetest.SQLite(t), "/games")
	site.SignUp("omar")
	signIn := apitest.SignIn("omar", apitest.Password)
	for _, before := range []func(browser){
		func(b browser) { b.holdReleasedCookie(site, "/games/"); b.enter(site, "refreshSession") },
		func(b browser) { b.holdReleasedCookie(site, "/games/"); b.is(site, b.enter(site, signIn)) },
		// The server was at the root when it set the first of these.
		func(b browser) { b.holdReleasedCookie(site, "/"); b.is(site, b.holdReleasedCookie(site, "/games/")) },
		func(b browser) { b.enter(site, "signInAsGuest"); b.is(site, b.enter(site, "signInAsGuest")) },
		func(b browser) { b.post(site, "mutation { a: signInAsGuest { token } b: signInAsGuest { token } }") },
	} {
		b := newBrowser(t)
		before(b)
		apitest.Must(t, b.post(site, signOut).Into(nil))
		b.is(site, "")
		apitest.Same(t, "cookies left", len(b.jar.Cookies(b.address(site))), 0)
	}
}

func TestAGuestOutlivesARestoreFromBeforeTheyCame(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		home, b := siteAt(t, database, ""), newBrowser(t)
		home.SignUp("omar")
		early := b.enter(home, "signInAsGuest")
		backup := filepath.Join(t.TempDir(), "backup.db")
		apitest.Must(t, store.Backup(t.Context(), store.Transfer{Database: database, File: backup, Progress: func(int64, int64) {}}))
		restored := siteAt(t, backup, "")
		b.is(restored, early)

		b = newBrowser(t)
		late := b.enter(home, "signInAsGuest")
		b.is(restored, "")
		meanwhile := b.enter(restored, "signInAsGuest")
		b.is(home, late)
		b.is(restored, meanwhile)
		b.enter(restored, apitest.SignIn("omar", apitest.Password))
		b.is(home, late)
		b.post(restored, signOut)
		b.is(home, late)
	})
}

func TestAnExpiredOrDeletedPlayersCookieDoesNotLockTheBrowserOut(t *testing.T) {
	p, b := servertest.Once(t), newBrowser(t)
	apitest.Must(t, p.Node.Auth.Remove(t.Context(), b.enter(p.Client, "signInAsGuest")))
	b.is(p.Client, "")
	b.is(p.Client, b.enter(p.Client, "signInAsGuest"))
	p.Wait(366 * servertest.Day)
	b.is(p.Client, "UNAUTHENTICATED")
	b.is(p.Client, "")
}

func TestBehindAPasswordAnEndedCookieIsNotA401(t *testing.T) {
	p, b := servertest.Once(t), newBrowser(t)
	guest := b.enter(p.Client, "signInAsGuest")
	behind := b.at(p.Client)
	behind.Header.Set("Authorization", basic)
	apitest.Same(t, "who", whoIs(behind), guest)
	behind.Do(signOut, nil, nil)
	response, err := behind.Post("{ me { id } }", nil)
	apitest.Must(t, err)
	apitest.Same(t, "reply", []any{response.Status, response.Header.Get("WWW-Authenticate"), whoIs(behind)}, []any{http.StatusForbidden, "", "UNAUTHENTICATED"})
}
