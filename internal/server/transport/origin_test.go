package transport_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

const club = "https://club.example"

func allowClub(s *servertest.Settings) { s.CORSOrigins = []string{club} }

// page is a browser at an origin, which sends the cookie wherever the page comes from.
func page(c client, origin, cookie string) client {
	c.Header = http.Header{"Origin": {origin}, "Cookie": {cookie}, "Parlor-Session": {"cookie"}}
	return c
}

func signInByCookie(t *testing.T, p *servertest.Parlor) *http.Cookie {
	t.Helper()
	response, err := page(p.Client, p.URL, "").Post("mutation { signInAsGuest { token } }", nil)
	apitest.Must(t, err)
	apitest.Same(t, "reply", string(response.Body), `{"data":{"signInAsGuest":{"token":""}}}`)
	cookie, err := http.ParseSetCookie(response.Header.Get("Set-Cookie"))
	apitest.Must(t, err)
	return cookie
}

func TestTheCookieIsHiddenFromScriptsAndClearedWhenItsSessionEnds(t *testing.T) {
	p := servertest.Once(t)
	cookie := signInByCookie(t, p)
	apitest.Same(t, "attributes", []any{cookie.HttpOnly, cookie.SameSite, cookie.MaxAge > 0}, []any{true, http.SameSiteStrictMode, true})
	own := page(p.Client, p.URL, cookie.Name+"="+cookie.Value)

	socket := own.Open(vars{"session": "cookie"})
	socket.Expect("connection_ack")
	socket.Send("1", "subscribe", vars{"query": "mutation { refreshSession { token } }"})
	apitest.Same(t, "refreshed on a socket", string(socket.Expect("next").Payload), `{"data":{"refreshSession":{"token":""}}}`)

	for _, step := range []struct {
		query  string
		status int
	}{{"mutation { signOut }", http.StatusOK}, {"{ me { id } }", http.StatusUnauthorized}} {
		response, err := own.Post(step.query, nil)
		apitest.Must(t, err)
		apitest.Same(t, step.query, []any{response.Status, strings.Contains(response.Header.Get("Set-Cookie"), "Max-Age=0")}, []any{step.status, true})
	}
}

func TestAnotherOriginCannotUseTheCookie(t *testing.T) {
	p := servertest.Once(t, allowClub)
	set := signInByCookie(t, p)
	cookie := set.Name + "=" + set.Value
	own := page(p.Client, p.URL, cookie)
	g := p.Guest().Mutate("joinGame", apitest.On(own.Create(apitest.Scrabble)))
	apitest.Same(t, "own rack", len(own.Game(g.ID).State.Rack), 7)

	withoutHeader, siblingPort := page(p.Client, p.URL, cookie), page(p.Client, p.URL, cookie)
	withoutHeader.Header.Del("Parlor-Session")
	siblingPort.Header.Set("Sec-Fetch-Site", "same-site")
	for _, other := range []client{page(p.Client, club, cookie), page(p.Client, "null", cookie), withoutHeader, siblingPort} {
		apitest.Same(t, "rack", other.Game(g.ID).State.Rack, "")
		apitest.Same(t, "move", other.CodeOf("resign", apitest.On(g)), "UNAUTHENTICATED")
	}

	socket := page(p.Client, club, cookie).Open(vars{"session": "cookie"})
	socket.Expect("connection_ack")
	socket.Send("1", "subscribe", vars{"query": `subscription { gameUpdated(id: "` + g.ID + `") { ` + apitest.GameFields + ` } }`})
	apitest.Same(t, "rack on a listed origin's socket", socket.NextGame().State.Rack, "")
	_, status, _ := page(p.Client, "https://other.example", cookie).Dial("graphql-transport-ws")
	apitest.Same(t, "another origin's socket", status, http.StatusForbidden)
}
