// Package node joins the services of one Parlor process, and runs their background work.
package node

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"runtime"
	"time"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/ent/predicate"
	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/chat"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/meanings"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/people"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/push"
	"github.com/parlor/parlor/internal/scores"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/think"
	"github.com/parlor/parlor/internal/tournaments"
	"github.com/parlor/parlor/internal/uptime"
	"github.com/parlor/parlor/internal/watch"
	"github.com/parlor/parlor/internal/wordlists"
	"github.com/parlor/parlor/internal/wordsets"
)

// Config says how to open a node.
type Config struct {
	// Database is a SQLite file or a PostgreSQL URL.
	Database string
	// Connections bounds the connections to PostgreSQL, or is zero for the default.
	Connections int
	// WordFiles are the host's word lists.
	WordFiles []*wordlists.File
	// Lexicon takes the place of the built-in English list, unless it is nil. A short one makes tests quick.
	Lexicon *lexicon.Lexicon
	// PublicURL is the address that people use, ending in a slash. It is empty if the host gave none.
	PublicURL string
	// PushServices are the only origins that alerts are sent to.
	PushServices push.Services
	RateLimits   bool
	NoChat       bool
	// Private lets in only the invited.
	Private bool
	// Memory is what requests and subscriptions may hold. Zero is the default.
	Memory limit.Shares
	Log    *slog.Logger
	Now    func() time.Time
	// OutageAfter is how long the nodes may be silent before players get that time back. Zero is the default.
	OutageAfter time.Duration
}

// Node is everything of a server but HTTP.
type Node struct {
	graph.Services

	Store   *store.Store
	Rates   *limit.Rates
	Room    *limit.Room
	Metrics *metrics.Metrics
	Log     *slog.Logger

	cores    *limit.Cores
	relay    *live.Relay
	computer *think.Computer
}

// Open opens the database and makes the services.
func Open(ctx context.Context, config Config) (*Node, error) {
	n := &Node{Services: graph.Services{Now: config.Now, PublicURL: config.PublicURL}, Metrics: metrics.New(), Log: config.Log}
	var err error
	if n.Store, err = store.Open(store.WithUpgradeLog(ctx, n.Log), config.Database, n.Metrics, store.WithConnections(config.Connections)); err != nil {
		return nil, err
	}
	if config.RateLimits {
		n.Rates = limit.NewRates()
	}
	n.cores = limit.NewCores(runtime.GOMAXPROCS(0))
	n.Room = limit.NewRoom(cmp.Or(config.Memory, limit.DefaultShares()), n.Rates, n.cores)
	n.Metrics.WatchHeldBytes(n.Room.Held)
	if store.IsPostgres(config.Database) {
		n.relay = live.NewRelay(n.Store, n.Log)
	}
	if err := n.join(ctx, config); err != nil {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}

// join makes the services, each after those that it calls.
func (n *Node) join(ctx context.Context, config Config) (err error) {
	builtIn := lexicon.BuiltIn()
	builtIn[0] = cmp.Or(config.Lexicon, builtIn[0])
	if n.Words, err = wordlists.Open(ctx, n.Store, builtIn, config.WordFiles); err != nil {
		return err
	}
	n.Meanings = meanings.New(n.Words)
	list := games.New(n.Words)
	for _, game := range list {
		n.Metrics.Moves.WithLabelValues(game.Rules.Kind())
	}
	clock := uptime.New(uptime.Options{
		Store: n.Store, Now: n.Now, Tolerance: cmp.Or(config.OutageAfter, uptime.DefaultTolerance), Alone: n.relay == nil,
		Corrected: func() { n.Watch.ResendDeadlines() },
	})
	n.Reader = play.NewReader(play.ReaderOptions{Store: n.Store, Rules: list.Rules(), Clock: clock, Metrics: n.Metrics, Log: n.Log})
	n.Play = play.New(play.Options{
		Store: n.Store, Games: n.Reader, Clock: clock, Rates: n.Rates, Log: n.Log, Now: n.Now,
		Recording: n.recording, Committed: n.committed,
		Inviting: func(ctx context.Context, created play.Facts, invitedIDs []string) error {
			return n.People.CheckInvitations(ctx, created, invitedIDs)
		},
	})
	n.Watch = watch.New(n.Reader, n.relay, n.Room, n.Log)
	n.Scores = scores.New(n.Store, n.Play, list.Rules())
	if err := n.Scores.FillKeys(ctx, n.Log); err != nil {
		return err
	}
	n.Chat = chat.New(chat.Options{
		Store: n.Store, Games: n.Reader, Relay: n.relay, Rates: n.Rates, Log: n.Log, Now: n.Now, Off: config.NoChat,
		Recording: func(sent chat.Sent) store.Work { return n.Push.RecordingMessage(sent) },
	})
	n.People = people.New(people.Options{Store: n.Store, Play: n.Play, Rates: n.Rates, Rules: list.Rules(), BlocksChanged: n.Chat.Recount})
	n.Tournaments = tournaments.New(tournaments.Options{Store: n.Store, Play: n.Play, Games: n.Reader, Relay: n.relay, Rates: n.Rates, Log: n.Log, Now: n.Now})
	n.WordSets = wordsets.New(wordsets.Options{Store: n.Store, Games: n.Reader, Play: n.Play, Relay: n.relay, Log: n.Log, Now: n.Now})
	n.Think = think.NewPool(n.cores)
	n.computer = think.NewComputer(think.ComputerOptions{Pool: n.Think, Games: n.Reader, Play: n.Play, Metrics: n.Metrics, IsQuick: list.IsQuick})
	n.Auth, err = auth.New(ctx, auth.Options{
		Store: n.Store, Relay: n.relay, Rates: n.Rates, Cores: n.cores, Now: n.Now, Withdraw: n.withdraw, Renamed: n.renamed,
		KeepGuests: config.Private,
		Admit: func(ctx context.Context, who auth.Player, isNew bool, invitation string) (store.Work, error) {
			return n.Host.Admit(ctx, who, isNew, invitation)
		},
		Leaving:  func(ctx context.Context, who auth.Player) error { return n.Host.StepDown(ctx, who) },
		Deleting: []auth.Deleting{scores.RemoveAllOf, tournaments.Touch},
		Gone: func(ctx context.Context) {
			n.warn(ctx, "could not update a player's tournaments", n.Tournaments.Repair(ctx))
		},
		Transfer: n.transfer, Inherit: []auth.Inherit{scores.Inherit, people.Inherit, chat.Inherit, tournaments.Inherit, wordsets.Inherit},
		Attached: []predicate.Player{tournaments.HasAny, wordsets.HasAny},
	})
	if err != nil {
		return err
	}
	n.Push, err = push.New(ctx, push.Options{
		Store: n.Store, Games: n.Reader, Kinds: list, Chat: n.Chat, Clock: clock, Metrics: n.Metrics, Log: n.Log, Now: n.Now,
		Services: config.PushServices, PublicURL: config.PublicURL, Alone: n.relay == nil,
	})
	if err != nil {
		return err
	}
	n.Host = host.New(host.Options{
		Store: n.Store, Database: config.Database, Auth: n.Auth, Play: n.Play, Games: n.Reader, Scores: n.Scores,
		Rates: n.Rates, Log: n.Log, Now: n.Now, Private: config.Private,
		Openings: []func(context.Context, string) (bool, error){n.Reader.HasFreeSeat, n.WordSets.IsOpen, n.Tournaments.IsOpen},
	})
	// The first reply should already show the time given back. If this fails, Run does it.
	_ = n.Play.KeepClock(ctx)
	return nil
}

// recording returns what the features write in the same transaction as a change.
func (n *Node) recording(change play.Change) []store.Work {
	return []store.Work{
		scores.Recording(change), people.Recording(change), chat.Recording(change),
		tournaments.Recording(change), wordsets.Recording(change), n.Push.Recording(change),
	}
}

// committed passes a stored change to the features that follow games.
func (n *Node) committed(ctx context.Context, change play.Change) {
	if change.Cause == play.Moved || change.Cause == play.Forfeited {
		n.Metrics.Moves.WithLabelValues(change.After.Facts().Kind).Inc()
	}
	n.Watch.Publish(change)
	n.Chat.Committed(change)
	n.Tournaments.Committed(change)
	n.WordSets.Committed(change)
	n.computer.Notice(ctx, change)
}

// withdraw takes a player who is about to be deleted out of their tournaments and word sets, and then out of their games.
func (n *Node) withdraw(ctx context.Context, playerID string) error {
	if err := n.Tournaments.Forget(ctx, playerID); err != nil {
		return err
	}
	if err := n.WordSets.Withdraw(ctx, playerID); err != nil {
		return err
	}
	return n.Play.Withdraw(ctx, playerID)
}

// transfer gives a guest's games, and then their word sets, to the player that they have signed in as.
func (n *Node) transfer(ctx context.Context, guest, heir auth.Player) error {
	if err := n.Play.Transfer(ctx, guest, heir); err != nil {
		return err
	}
	return n.WordSets.Transfer(ctx, guest.ID, heir.ID)
}

func (n *Node) renamed(ctx context.Context, playerID string) {
	n.Play.Renamed(ctx, playerID)
	n.Tournaments.Renamed(ctx, playerID)
}

// Close closes the database. Call it after Run has returned.
func (n *Node) Close() error { return n.Store.Close() }
