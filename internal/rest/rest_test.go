package rest_test

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/rest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

// api calls the routes of one node. No background work runs, so a computer opponent never moves.
type api struct {
	tb      testing.TB
	node    *node.Node
	options rest.Options
}

func open(tb testing.TB, database string) api {
	tb.Helper()
	words, _, err := lexicon.Parse([]byte("parlor\ngames\n"))
	if err != nil {
		tb.Fatal(err)
	}
	n, err := node.Open(tb.Context(), node.Config{Database: database, Lexicon: words, Log: slog.New(slog.DiscardHandler), Now: time.Now})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = n.Close() })
	return api{tb: tb, node: n, options: rest.Options{Play: n.Play, Reader: n.Reader, Scores: n.Scores, Room: n.Room, Metrics: n.Metrics, Log: n.Log}}
}

// call sends a request such as "GET /api/games". Every reply must be as the OpenAPI document says.
func (a api) call(request, body string) *httptest.ResponseRecorder {
	a.tb.Helper()
	method, path, _ := strings.Cut(request, " ")
	sent, reply := httptest.NewRequestWithContext(a.tb.Context(), method, path, strings.NewReader(body)), httptest.NewRecorder()
	sent.Body = http.MaxBytesReader(reply, sent.Body, refusal.MaxBody)
	rest.Handler(a.options).ServeHTTP(reply, sent)
	checkReply(a.tb, sent, reply)
	return reply
}

// step is a request and its whole reply, in which … stands for the rest of a JSON string.
type step struct {
	request, body string
	status        int
	reply         string
}

// expect sends the requests in order.
func (a api) expect(steps []step) {
	a.tb.Helper()
	for _, s := range steps {
		got := a.call(s.request, s.body)
		want := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(s.reply), "…", `([^"\\]|\\.)+`) + "\n?$")
		if got.Code != s.status || !want.Match(got.Body.Bytes()) {
			a.tb.Errorf("%s %.60s\n got %d %s\nwant %d %s", s.request, s.body, got.Code, got.Body, s.status, s.reply)
		}
		if kind := got.Header().Get("Content-Type"); s.reply != "" && kind != "application/json" {
			a.tb.Errorf("%s: Content-Type is %q", s.request, kind)
		}
	}
}

// post creates a game over REST and returns its Location.
func (a api) post(path string) string {
	a.tb.Helper()
	reply := a.call("POST "+path, "")
	if reply.Code != http.StatusCreated {
		a.tb.Fatalf("POST %s: %d %s", path, reply.Code, reply.Body)
	}
	return reply.Header().Get("Location")
}

// create makes a game as GraphQL would, and returns its id. The zero Player makes an open table.
func (a api) create(creator auth.Player, settings play.Settings) string {
	a.tb.Helper()
	game, err := a.node.Play.Create(a.tb.Context(), creator, settings, nil)
	if err != nil {
		a.tb.Fatal(err)
	}
	return game.Facts().ID
}

func (a api) guest() auth.Player {
	a.tb.Helper()
	session, err := a.node.Auth.SignInAsGuest(a.tb.Context(), nil, "en", "")
	if err != nil {
		a.tb.Fatal(err)
	}
	return session.Player
}

func (a api) facts(id string) play.Facts {
	a.tb.Helper()
	game, err := a.node.Reader.Get(a.tb.Context(), "", id)
	if err != nil {
		a.tb.Fatal(err)
	}
	return game.Facts()
}

func TestUnknownRoutesAreRefusedInEachAPIsOwnJSON(t *testing.T) {
	t.Parallel()
	a := open(t, storetest.SQLite(t))
	a.expect([]step{
		{"GET /api/players", "", 404, refused("INVALID_VALUE")},
		{"PUT /api/games", "", 405, refused("INVALID_VALUE")},
		{"GET /game/x", "", 404, problem("INVALID_VALUE", "…")},
		{"GET /game", "", 405, problem("INVALID_VALUE", "…")},
		{"HEAD /api/games", "", 200, "[]"},
	})
	if allowed := a.call("PUT /api/games/x", "").Header().Get("Allow"); allowed != "DELETE, GET" {
		t.Errorf("Allow is %q", allowed)
	}
}

func TestLocationIsUnderTheBasePath(t *testing.T) {
	t.Parallel()
	a := open(t, storetest.SQLite(t))
	a.options.BasePath = "/club"
	for _, path := range []string{"/api/games", "/game"} {
		if location := a.post(path); !strings.HasPrefix(location, "/club"+path+"/") {
			t.Errorf("POST %s: Location is %q", path, location)
		}
	}
}

func TestALargeBodyNamesItsLimit(t *testing.T) {
	t.Parallel()
	a := open(t, storetest.SQLite(t))
	padding, tooLarge := strings.Repeat(" ", refusal.MaxBody), `{"code":"LIMIT_EXCEEDED","limit":"bodySize","message":"…"}`
	a.expect([]step{
		{"POST " + a.post("/api/games") + "/guesses", padding + `{"guess":"e"}`, 413, tooLarge},
		{"PUT " + a.post("/game") + "/board/X", padding + at(1, 1), 413, `{"errors":[` + tooLarge + `]}`},
	})
}

func TestTooManyRequestsNameTheLimitAndTheWait(t *testing.T) {
	t.Parallel()
	a := open(t, storetest.SQLite(t))
	a.options.Rates = limit.NewRates()
	for _, request := range []string{"GET /api/games", "GET /game/x/state"} {
		// The allowance refills, so it is used up again until a request finds it empty.
		var reply *httptest.ResponseRecorder
		for range 100 {
			for a.options.Rates.Request(t.Context(), 1) == nil {
				continue
			}
			if reply = a.call(request, ""); reply.Code == http.StatusTooManyRequests {
				break
			}
		}
		if reply.Header().Get("Retry-After") != "1" || !strings.Contains(reply.Body.String(), `{"code":"RATE_LIMITED","limit":"requestsPerAddress",`) {
			t.Errorf("%s: %d %v %s", request, reply.Code, reply.Header(), reply.Body)
		}
	}
}

func TestAPanicIsInternalAndOnlyTheLogHasItsDetail(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	withoutPlay := api{tb: t, options: rest.Options{Metrics: metrics.New(), Log: slog.New(slog.NewTextHandler(&log, nil))}}
	internal := `{"code":"INTERNAL","message":"…","requestId":"…"}`
	withoutPlay.expect([]step{
		{"GET /api/games", "", 500, internal},
		{"POST /game", "", 500, `{"errors":[` + internal + `]}`},
	})
	if reply := withoutPlay.call("GET /api/scores", "").Body.String(); strings.Contains(reply, "nil pointer") || !strings.Contains(log.String(), "nil pointer") {
		t.Errorf("reply: %s\nlog: %s", reply, &log)
	}
}
