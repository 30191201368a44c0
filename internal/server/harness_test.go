package server_test

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/server"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

type (
	vars   = apitest.Vars
	game   = apitest.Game
	client = apitest.Client
)

var (
	hangmanInput   = vars{"kind": "HANGMAN"}
	ticTacToeInput = vars{"kind": "TIC_TAC_TOE"}
	scrabbleInput  = vars{"kind": "SCRABBLE"}
)

// shortWords is enough to play with, and its search graph is quick to build under the race detector.
var shortWords = sync.OnceValue(func() *lexicon.Lexicon {
	var text bytes.Buffer
	for word := range lexicon.English().All() {
		if len(word) <= 3 {
			text.WriteString(word + "\n")
		}
	}
	words, _, err := lexicon.Parse(text.Bytes())
	if err != nil {
		panic(err)
	}
	return words
})

// parlor is a running server, and a caller of it without a token.
type parlor struct {
	client

	node  *node.Node
	ahead atomic.Int64
	log   apitest.Log
	stop  func()
}

type settings struct {
	server.Config

	rateLimits bool
}

func start(t *testing.T, database string, changes ...func(*settings)) *parlor {
	t.Helper()
	with := settings{Config: server.Config{Timing: server.DefaultTiming}}
	for _, change := range changes {
		change(&with)
	}
	p := &parlor{}
	var err error
	p.node, err = node.Open(t.Context(), node.Config{
		Database: database, Lexicon: shortWords(), RateLimits: with.rateLimits, Log: slog.New(slog.NewTextHandler(&p.log, nil)),
		Now: func() time.Time { return time.Now().Add(time.Duration(p.ahead.Load())) },
	})
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p.client = client{TB: t, URL: "http://" + listener.Addr().String()}
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	served := make(chan error)
	go func() { served <- server.New(p.node, with.Config).Serve(ctx, listener) }()
	p.stop = sync.OnceFunc(func() {
		cancel()
		must(t, <-served)
		must(t, p.node.Close())
	})
	t.Cleanup(p.stop)
	return p
}

// each runs a test against a server on each database.
func each(t *testing.T, test func(*testing.T, *parlor)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, database string) {
		test(t, start(t, database))
	})
}

// once is for tests of HTTP, which the database has no part in.
func once(t *testing.T, changes ...func(*settings)) *parlor {
	t.Helper()
	t.Parallel()
	return start(t, storetest.SQLite(t), changes...)
}

func withRateLimits(s *settings) { s.rateLimits = true }

// wait moves the server's clock on.
func (p *parlor) wait(d time.Duration) { p.ahead.Add(int64(d)) }

func (p *parlor) write(work func(context.Context, *ent.Client) error) {
	p.TB.Helper()
	must(p.TB, p.node.Store.Write(p.TB.Context(), work))
}

func (p *parlor) metric(name string) int {
	p.TB.Helper()
	response, err := p.HTTP("GET", "/metrics", "")
	must(p.TB, err)
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + ` (\d+)$`).FindSubmatch(response.Body)
	if found == nil {
		p.TB.Fatalf("no metric %s", name)
	}
	value, _ := strconv.Atoi(string(found[1]))
	return value
}

const password = "correct horse battery"

func (p *parlor) signUp(username string) client {
	p.TB.Helper()
	return p.Session(`signUp(username: "` + username + `", password: "` + password + `")`)
}

// finish plays a game to its end with Step. players is in seat order.
func finish(g game, players ...client) game {
	for g.Status == "IN_PROGRESS" {
		g = players[g.Turn.Number-1].Step(g.ID)
	}
	return g
}

func on(g game) vars { return vars{"gameId": g.ID} }

func with(args vars, name string, value any) vars {
	args[name] = value
	return args
}

func codeOf(c client, mutation string, args vars) string {
	_, err := c.TryMutate(mutation, args)
	return apitest.Code(err)
}

func codeOfQuery(c client, query string) string { return apitest.Code(c.Try(query, nil, nil)) }

func results(g game) string {
	var all []string
	for _, seat := range g.Seats {
		all = append(all, seat.Result)
	}
	return strings.Join(all, " ")
}

// together runs n calls at once and counts their results.
func together(n int, call func(i int) string) map[string]int {
	var running sync.WaitGroup
	outcomes := make([]string, n)
	for i := range n {
		running.Go(func() { outcomes[i] = call(i) })
	}
	running.Wait()
	counts := map[string]int{}
	for _, outcome := range outcomes {
		counts[outcome]++
	}
	return counts
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}
