// Package servertest runs a whole server inside a test, with a clock that the test can move.
package servertest

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/ent"
	uptimerow "github.com/parlor/parlor/ent/uptime"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/push"
	"github.com/parlor/parlor/internal/server"
	"github.com/parlor/parlor/internal/server/transport"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/wordlists"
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

// Parlor is a running server, and a caller of it without a token.
type Parlor struct {
	apitest.Client

	Node *node.Node
	Log  apitest.Log
	// Stop shuts the server down, which the end of the test does too.
	Stop func()

	ahead atomic.Int64
}

// Settings is what a test may change about its server.
type Settings struct {
	server.Config

	RateLimits bool
	NoChat     bool
	Private    bool
	Memory     limit.Shares
	PublicURL  string
	WordFiles  []*wordlists.File
	// PushServices is empty unless a test has a stand-in.
	PushServices push.Services
	// Ahead is how far in the future the server starts.
	Ahead time.Duration
}

// Start runs a server on a database until the test ends.
func Start(t *testing.T, database string, changes ...func(*Settings)) *Parlor {
	t.Helper()
	with := Settings{Config: server.Config{Timing: transport.DefaultTiming}}
	for _, change := range changes {
		change(&with)
	}
	p := &Parlor{}
	p.ahead.Store(int64(with.Ahead))
	var err error
	p.Node, err = node.Open(t.Context(), node.Config{
		Database: database, Lexicon: shortWords(), RateLimits: with.RateLimits, Log: slog.New(slog.NewTextHandler(&p.Log, nil)),
		NoChat:    with.NoChat,
		Private:   with.Private,
		WordFiles: with.WordFiles,
		Memory:    with.Memory,
		PublicURL: with.PublicURL, PushServices: with.PushServices,
		OutageAfter: time.Minute, // A loaded machine must not pass for an outage.
		Now:         func() time.Time { return time.Now().Add(time.Duration(p.ahead.Load())) },
	})
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p.Client = apitest.Client{TB: t, URL: "http://" + listener.Addr().String()}
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	served := make(chan error)
	go func() { served <- server.New(p.Node, with.Config).Serve(ctx, listener) }()
	p.Stop = sync.OnceFunc(func() {
		cancel()
		apitest.Must(t, <-served)
		apitest.Must(t, p.Node.Close())
	})
	t.Cleanup(p.Stop)
	return p
}

// Each runs a test against a server on each database.
func Each(t *testing.T, test func(*testing.T, *Parlor)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, database string) {
		test(t, Start(t, database))
	})
}

// Once starts a server for a parallel test in which the kind of database plays no part.
func Once(t *testing.T, changes ...func(*Settings)) *Parlor {
	t.Helper()
	t.Parallel()
	return Start(t, storetest.SQLite(t), changes...)
}

// WithRateLimits turns the rate limits on.
func WithRateLimits(s *Settings) { s.RateLimits = true }

// Wait moves the server's clock on, as if it had been serving all the while.
func (p *Parlor) Wait(d time.Duration) {
	p.TB.Helper()
	ahead := p.ahead.Load() + int64(d)
	p.Write(func(ctx context.Context, tx *ent.Client) error {
		// The row stays locked until both have moved, so no beat sees one without the other.
		defer p.ahead.Store(ahead)
		return tx.Uptime.Update().Where(uptimerow.BeatAtGT(0)).AddBeatAt(d.Milliseconds()).Exec(ctx)
	})
}

// Freeze moves the server's clock on, as if its machine had been suspended.
func (p *Parlor) Freeze(d time.Duration) { p.ahead.Add(int64(d)) }

// Write changes the database behind the server's back.
func (p *Parlor) Write(work func(context.Context, *ent.Client) error) {
	p.TB.Helper()
	apitest.Must(p.TB, p.Node.Store.Write(p.TB.Context(), work))
}

// Metric returns the value of a counter or gauge.
func (p *Parlor) Metric(name string) int {
	p.TB.Helper()
	response, err := p.HTTP("GET", "/metrics", "")
	apitest.Must(p.TB, err)
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + ` (\d+)$`).FindSubmatch(response.Body)
	if found == nil {
		p.TB.Fatalf("no metric %s", name)
	}
	value, _ := strconv.Atoi(string(found[1]))
	return value
}

// Day is for [Parlor.Wait].
const Day = 24 * time.Hour
