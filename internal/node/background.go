package node

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/live"
)

const (
	// sweepEvery is how late a deadline may fire.
	sweepEvery = 500 * time.Millisecond
	// repairEvery is how soon a node learns of a change that no notice told it of.
	repairEvery = 2 * time.Second
	tidyEvery   = time.Hour
)

// Run does the background work until ctx is done. All that it has to do is in the database, so
// stopping it loses nothing.
func (n *Node) Run(ctx context.Context) {
	var running sync.WaitGroup
	running.Go(func() { n.computer.Run(ctx) })
	running.Go(func() { n.Watch.Run(ctx) })
	running.Go(func() { n.repeat(ctx, sweepEvery, "could not keep the games' clocks", n.Play.KeepClock) })
	running.Go(func() { n.repeat(ctx, sweepEvery, "could not look for deadlines", n.Play.Sweep) })
	running.Go(func() { n.repeat(ctx, sweepEvery, "could not look for the computer's turns", n.computer.Sweep) })
	running.Go(func() { n.repeat(ctx, sweepEvery, "could not look for alerts to send", n.Push.Sweep) })
	running.Go(func() { n.repeat(ctx, sweepEvery, "could not read who has alerts", n.Push.KeepRoster) })
	running.Go(func() { n.relay.Run(ctx, n.receive) })
	running.Go(func() { n.repeat(ctx, tidyEvery, "could not clear away old data", n.Tidy) })
	running.Go(func() { n.repeat(ctx, repairEvery, "could not check for other processes' changes", n.repairer()) })
	running.Wait()
	n.Push.Wait()
}

// Tidy clears away expired sessions, guests without games and idle open tables, and clears the lobby
// of absent players. Players come first, since that notes who is connected.
func (n *Node) Tidy(ctx context.Context) error {
	return errors.Join(n.Auth.Tidy(ctx), n.Play.Tidy(ctx), n.Push.Tidy(ctx), n.Host.Tidy(ctx))
}

// receive ends sockets before it sends them games, so that no rack follows a sign-out.
func (n *Node) receive(ctx context.Context, notices []live.Notice) {
	err := n.Auth.Receive(ctx, notices)
	if err == nil {
		n.Chat.Receive(notices)
		n.Tournaments.Receive(notices)
		n.WordSets.Receive(notices)
		err = n.Watch.Receive(ctx, notices)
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
			err = errors.Join(n.Watch.Repair(ctx), n.Chat.Repair(ctx), n.Tournaments.Repair(ctx), n.WordSets.Repair(ctx))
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
