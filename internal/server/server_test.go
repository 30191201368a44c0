package server_test

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/servertest"
)

const club = "https://club.example"

func allowClub(s *servertest.Settings) { s.CORSOrigins = []string{club} }

func TestOnlyListedOriginsPassAPreflight(t *testing.T) {
	allowed := func(p *servertest.Parlor, origin, header string) string {
		asking := p.Client
		asking.Header = http.Header{"Origin": {origin}, "Access-Control-Request-Method": {"POST"}, "Access-Control-Request-Headers": {header}}
		response, err := asking.HTTP(http.MethodOptions, "/graphql", "")
		apitest.Must(t, err)
		return response.Header.Get("Access-Control-Allow-Origin") + response.Header.Get("Access-Control-Allow-Credentials")
	}
	t.Run("by default", func(t *testing.T) { apitest.Same(t, "any", allowed(servertest.Once(t), club, "content-type"), "") })
	t.Run("with a list", func(t *testing.T) {
		p := servertest.Once(t, allowClub)
		apitest.Same(t, "listed", allowed(p, club, "authorization,content-type"), club)
		apitest.Same(t, "not listed", allowed(p, "https://other.example", "content-type"), "")
		apitest.Same(t, "asking for the cookie", allowed(p, club, "parlor-session"), "")
		for _, headers := range []string{
			"apollo-require-preflight", "apollographql-client-name,apollographql-client-version", "baggage,traceparent,tracestate",
			"x-requested-with", "parlor-authorization,sentry-trace",
		} {
			apitest.Same(t, headers, allowed(p, club, headers), club)
			apitest.Same(t, headers+" and the cookie", allowed(p, club, headers+", Parlor-Session"), "")
		}
	})
}

func TestABasePathMovesEveryRoute(t *testing.T) {
	p := servertest.Once(t, func(s *servertest.Settings) { s.BasePath = "/games" })
	apitest.Same(t, "game", p.At(p.URL+"/games").Create(apitest.Hangman).Status, "IN_PROGRESS")
	created, err := p.HTTP(http.MethodPost, "/games/game", "")
	apitest.Must(t, err)
	apitest.Same(t, "location", strings.HasPrefix(created.Header.Get("Location"), "/games/game/"), true)
	for path, status := range map[string]int{"/graphql": 404, "/readyz": 200, "/games/readyz": 200} {
		response, err := p.HTTP(http.MethodGet, path, "")
		apitest.Must(t, err)
		apitest.Same(t, path, response.Status, status)
	}
}

func TestAnAddressIsLimitedOverRESTToo(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	drained := limit.WithAddress(t.Context(), "127.0.0.1")
	apitest.Eventually(t, "a rate limit", func() bool {
		for p.Node.Rates.Request(drained, 1) == nil {
			continue
		}
		response, err := p.HTTP(http.MethodGet, "/api/scores", "")
		apitest.Must(t, err)
		return response.Status == http.StatusTooManyRequests && response.Header.Get("Retry-After") != ""
	})
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	from := func(p *servertest.Parlor, address string) func() error {
		c := p.Client
		c.Header = http.Header{"X-Forwarded-For": {address}}
		return func() error { return c.Try("mutation { "+apitest.SignIn("omar", "wrong")+" { token } }", nil, nil) }
	}
	for name, proxies := range map[string][]netip.Prefix{"RATE_LIMITED": nil, "UNAUTHENTICATED": {netip.MustParsePrefix("127.0.0.0/8")}} {
		t.Run(name, func(t *testing.T) {
			p := servertest.Once(t, servertest.WithRateLimits, func(s *servertest.Settings) { s.TrustedProxies = proxies })
			apitest.Same(t, "limit", apitest.UntilLimited(t, from(p, "192.0.2.1")), "passwordsPerAccount")
			apitest.Same(t, "from another address", apitest.Code(from(p, "192.0.2.2")()), name)
		})
	}
}
