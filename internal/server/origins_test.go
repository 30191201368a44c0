package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
)

const club = "https://club.example"

func allowClub(s *settings) { s.CORSOrigins = []string{club} }

// page is a browser at an origin, which sends the cookie wherever the page comes from.
func page(c client, origin, cookie string) client {
	c.Header = http.Header{"Origin": {origin}, "Cookie": {cookie}, "Parlor-Session": {"cookie"}}
	return c
}

func signInByCookie(t *testing.T, p *parlor) *http.Cookie {
	t.Helper()
	response, err := page(p.client, p.URL, "").Post("mutation { signInAsGuest { token } }", nil)
	must(t, err)
	same(t, "reply", string(response.Body), `{"data":{"signInAsGuest":{"token":""}}}`)
	cookie, err := http.ParseSetCookie(response.Header.Get("Set-Cookie"))
	must(t, err)
	return cookie
}

func TestTheCookieIsHiddenFromScriptsAndClearedWhenItsSessionEnds(t *testing.T) {
	p := once(t)
	cookie := signInByCookie(t, p)
	same(t, "attributes", []any{cookie.HttpOnly, cookie.SameSite, cookie.MaxAge > 0}, []any{true, http.SameSiteStrictMode, true})
	own := page(p.client, p.URL, cookie.Name+"="+cookie.Value)

	socket := own.Open(vars{"session": "cookie"})
	socket.Expect("connection_ack")
	socket.Send("1", "subscribe", vars{"query": "mutation { refreshSession { token } }"})
	same(t, "refreshed on a socket", string(socket.Expect("next").Payload), `{"data":{"refreshSession":{"token":""}}}`)

	for _, step := range []struct {
		query  string
		status int
	}{{"mutation { signOut }", http.StatusOK}, {"{ me { id } }", http.StatusUnauthorized}} {
		response, err := own.Post(step.query, nil)
		must(t, err)
		same(t, step.query, []any{response.Status, strings.Contains(response.Header.Get("Set-Cookie"), "Max-Age=0")}, []any{step.status, true})
	}
}

func TestAnotherOriginCannotUseTheCookie(t *testing.T) {
	p := once(t, allowClub)
	set := signInByCookie(t, p)
	cookie := set.Name + "=" + set.Value
	own := page(p.client, p.URL, cookie)
	g := p.Guest().Mutate("joinGame", on(own.Create(scrabbleInput)))
	same(t, "own rack", len(own.Game(g.ID).State.Rack), 7)

	withoutHeader, siblingPort := page(p.client, p.URL, cookie), page(p.client, p.URL, cookie)
	withoutHeader.Header.Del("Parlor-Session")
	siblingPort.Header.Set("Sec-Fetch-Site", "same-site")
	for _, other := range []client{page(p.client, club, cookie), page(p.client, "null", cookie), withoutHeader, siblingPort} {
		same(t, "rack", other.Game(g.ID).State.Rack, "")
		same(t, "move", codeOf(other, "resign", on(g)), "UNAUTHENTICATED")
	}

	socket := page(p.client, club, cookie).Open(vars{"session": "cookie"})
	socket.Expect("connection_ack")
	socket.Send("1", "subscribe", vars{"query": `subscription { gameUpdated(id: "` + g.ID + `") { ` + apitest.GameFields + ` } }`})
	same(t, "rack on a listed origin's socket", socket.NextGame().State.Rack, "")
	_, status, _ := page(p.client, "https://other.example", cookie).Dial("graphql-transport-ws")
	same(t, "another origin's socket", status, http.StatusForbidden)
}

func TestOnlyListedOriginsPassAPreflight(t *testing.T) {
	allowed := func(p *parlor, origin, header string) string {
		asking := p.client
		asking.Header = http.Header{"Origin": {origin}, "Access-Control-Request-Method": {"POST"}, "Access-Control-Request-Headers": {header}}
		response, err := asking.HTTP(http.MethodOptions, "/graphql", "")
		must(t, err)
		return response.Header.Get("Access-Control-Allow-Origin") + response.Header.Get("Access-Control-Allow-Credentials")
	}
	t.Run("by default", func(t *testing.T) { same(t, "any", allowed(once(t), club, "content-type"), "") })
	t.Run("with a list", func(t *testing.T) {
		p := once(t, allowClub)
		same(t, "listed", allowed(p, club, "authorization,content-type"), club)
		same(t, "not listed", allowed(p, "https://other.example", "content-type"), "")
		same(t, "asking for the cookie", allowed(p, club, "parlor-session"), "")
	})
}

func TestABasePathMovesEveryRoute(t *testing.T) {
	p := once(t, func(s *settings) { s.BasePath = "/games" })
	same(t, "game", p.At(p.URL+"/games").Create(hangmanInput).Status, "IN_PROGRESS")
	created, err := p.HTTP(http.MethodPost, "/games/game", "")
	must(t, err)
	same(t, "location", strings.HasPrefix(created.Header.Get("Location"), "/games/game/"), true)
	for path, status := range map[string]int{"/graphql": 404, "/readyz": 200, "/games/readyz": 200} {
		response, err := p.HTTP(http.MethodGet, path, "")
		must(t, err)
		same(t, path, response.Status, status)
	}
}
