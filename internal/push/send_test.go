package push_test

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// forbidden returns the origin of a server on loopback that fails the test if it is reached.
func forbidden(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was reached", r.URL) }))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAServicesAnswerDecidesBetweenRetryingDroppingAndUnsubscribing(t *testing.T) {
	t.Parallel()
	const ending = "You won at Tic-Tac-Toe | Ann resigned."
	for status, want := range map[int]struct{ again, later []string }{
		500: {[]string{afterFirstMark}, []string{ending}},
		429: {[]string{afterFirstMark}, []string{ending}},
		403: {nil, []string{ending}},
		404: {},
		410: {},
	} {
		t.Run(strconv.Itoa(status), func(t *testing.T) {
			r := once(t)
			g, ann, bob := r.pair()
			// The move is answered while the service still hangs.
			failOnce(bob.phone, status, func() { ann.Step(g.ID) }, func() {})
			r.hurry()
			r.expect(bob.phone, want.again...)
			ann.Mutate("resign", apitest.On(g))
			r.expect(bob.phone, want.later...)
		})
	}
}

func TestABrokenConnectionIsRetriedAndItsEndpointIsNotLogged(t *testing.T) {
	r := once(t)
	g, ann, bob := r.pair()
	bob.phone.AnswerWith(func(http.ResponseWriter, *http.Request) {
		bob.phone.Answer(http.StatusCreated)
		panic(http.ErrAbortHandler)
	})
	ann.Step(g.ID)
	r.hurry()
	r.expect(bob.phone, afterFirstMark, afterFirstMark)
	if log := r.Log.String(); !strings.Contains(log, "reaching a push service") || strings.Contains(log, bob.phone.Endpoint) {
		t.Errorf("the log: %s", log)
	}
	apitest.Same(t, "the failures", r.Metric(`parlor_alerts_total{outcome="failed"}`), 1)
}

func TestARedirectIsNotFollowed(t *testing.T) {
	r := once(t)
	g, ann, bob := r.pair()
	bob.phone.AnswerWith(http.RedirectHandler(forbidden(t), http.StatusTemporaryRedirect).ServeHTTP)
	ann.Step(g.ID)
	r.expect(bob.phone, afterFirstMark)
}

func TestARestartKeepsTheKeyAndHeedsAShorterList(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		r := start(t, database, pushtest.Start(t))
		g, ann, bob := r.pair()
		key := pushKey(r.Client)
		r.Stop()
		r = start(t, database, pushtest.Start(t))
		apitest.Same(t, "the key", pushKey(r.Client), key)
		ann.At(r.URL).Step(g.ID)
		r.expect(bob.phone)
	})
}

func TestAnAlertIsSignedWithAnHTTPSAddress(t *testing.T) {
	t.Parallel()
	const project = "https://github.com/parlor/parlor"
	for _, c := range []struct{ publicURL, origin, want string }{
		{"https://club.example/games/", "https://other.example", "https://club.example/games/"},
		{"", "https://home.example:8443", "https://home.example:8443"},
		{"http://club.example/", "https://home.example", "https://home.example"},
		{"", "https://localhost", project},
		{"", "http://home.example", project},
	} {
		t.Run(c.want, func(t *testing.T) {
			r := once(t, func(s *servertest.Settings) { s.PublicURL = c.publicURL })
			g, players := r.Table(apitest.TicTacToe)
			players[1].Header = http.Header{"Origin": {c.origin}}
			phone := r.service.Subscribe(players[1])
			players[0].Step(g.ID)
			sent := phone.Next()
			apitest.Same(t, "the subject and key", []string{sent.Subject, sent.Key}, []string{c.want, pushKey(r.Client)})
		})
	}
}

func TestASubscriptionOverASocketKeepsItsOrigin(t *testing.T) {
	const origin = "https://home.example"
	r := once(t, func(s *servertest.Settings) { s.PublicURL, s.CORSOrigins = "", []string{origin} })
	g, players := r.Table(apitest.TicTacToe)
	players[1].Header = http.Header{"Origin": {origin}}
	phone, socket := r.service.Browser(), players[1].Connect()
	socket.Send("1", "subscribe", apitest.Vars{"query": pushtest.AddMutation, "variables": phone.Arguments()})
	apitest.Must(t, socket.Expect("next").Into(new(any)))
	players[0].Step(g.ID)
	apitest.Same(t, "the subject", phone.Next().Subject, origin)
}
