// Package node joins the services of one Parlor process, and runs their background work.
package node

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/wordlists"
)

const (
	// repairEvery is how soon a node learns of a change that no notice told it of.
	repairEvery = 2 * time.Second
	tidyEvery   = time.Hour
)

// Config says how to open a node.
type Config struct {
	// Database is a SQLite file or a PostgreSQL URL.
	Database string
	// Connections bounds the connections to PostgreSQL, or is zero for the default.
	Connections int
	// Lexicon is the word list for new games.
	Lexicon    *lexicon.Lexicon
	RateLimits bool
	Log        *slog.Logger
	Now        func() time.Time
}

// Node is everything of a server but HTTP.
type Node struct {
	graph.Services

	Store   *store.Store
	Rates   *limit.Rates
	Metrics *metrics.Metrics
	Log     *slog.Logger

	relay *live.Relay
}

// Open opens the database and makes the services.
func Open(ctx context.Context, config Config) (*Node, error) {
	n := &Node{Services: graph.Services{Now: config.Now}, Metrics: metrics.New(), Log: config.Log}
	var err error
	if n.Store, err = store.Open(ctx, config.Database, n.Metrics, store.WithConnections(config.Connections)); err != nil {
		return nil, err
	}
	if config.RateLimits {
		n.Rates = limit.NewRates()
	}
	if store.IsPostgres(config.Database) {
		n.relay = live.NewRelay(n.Store, n.Log)
	}
	if n.Words, err = wordlists.Open(ctx, n.Store, config.Lexicon); err != nil {
		return nil, errors.Join(err, n.Close())
	}
	n.Play = play.New(play.Options{Store: n.Store, Games: graph.Games(n.Words), Relay: n.relay, Metrics: n.Metrics, Log: n.Log, Now: n.Now})
	n.Auth, err = auth.New(ctx, auth.Options{
		Store: n.Store, Relay: n.relay, Rates: n.Rates, Now: n.Now, Leaving: n.Play.Withdraw,
		Renamed: func(ctx context.Context, who auth.Player) { n.Play.Renamed(ctx, play.Player(who)) },
	})
	if err != nil {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}

// Run does the background work until ctx is done.
func (n *Node) Run(ctx context.Context) {
	var running sync.WaitGroup
	running.Go(func() { n.Play.Run(ctx) })
	running.Go(func() { n.relay.Run(ctx, n.receive) })
	running.Go(func() { n.repeat(ctx, tidyEvery, "could not clear away old data", n.Tidy) })
	running.Go(func() { n.repeat(ctx, repairEvery, "could not check for other processes' changes", n.repairer()) })
	running.Wait()
}

// Tidy clears away idle open tables, expired sessions and guests without games.
func (n *Node) Tidy(ctx context.Context) error {
	return errors.Join(n.Play.Tidy(ctx), n.Auth.Tidy(ctx))
}

// Close closes the database. Call it after Run has returned.
func (n *Node) Close() error { return n.Store.Close() }

// receive ends sockets before it sends them games, so that no rack follows a sign-out.
func (n *Node) receive(ctx context.Context, notices []live.Notice) {
	err := n.Auth.Receive(ctx, notices)
	if err == nil {
		err = n.Play.Receive(ctx, notices)
	}
	n.warn(ctx, "could not apply another node's changes", err)
}

// repairer returns the check for lost notices, and for what a command such as `parlor users` has
// changed. It costs nothing while this is SQLite's only writer.
func (n *Node) repairer() func(context.Context) error {
	owed := false
	return func(ctx context.Context) error {
		written, err := n.Store.WrittenByOthers(ctx)
		if owed = owed || written; !owed || err != nil {
			return err
		}
		if err = n.Auth.Repair(ctx); err == nil {
			err = n.Play.Repair(ctx)
		}
		owed = err != nil
		return err
	}
}

func (n *Node) repeat(ctx context.Context, every time.Duration, failure string, work func(context.Context) error) {
	for ticks := time.Tick(every); ctx.Err() == nil; {
		n.warn(ctx, failure, work(ctx))
		select {
		case <-ticks:
		case <-ctx.Done():
		}
	}
}

func (n *Node) warn(ctx context.Context, message string, err error) {
	if err != nil && ctx.Err() == nil {
		n.Log.WarnContext(ctx, message, "error", err)
	}
}
