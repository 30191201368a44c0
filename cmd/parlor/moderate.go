package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"text/tabwriter"
	"time"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/store"
)

// withNode runs work on a database that exists. A server that is running finds the changes by itself.
func (d database) withNode(ctx context.Context, work func(*node.Node) error) error {
	return d.workOn(func(location string) error {
		if err := store.CheckCurrent(ctx, location); err != nil {
			return err
		}
		n, err := node.Open(ctx, node.Config{
			Database: location, Connections: store.MinConnections, Log: slog.Default(), Now: time.Now,
		})
		if err != nil {
			return err
		}
		if err := errors.Join(work(n), n.Close()); err != nil {
			return fmt.Errorf("%w (database: %s)", err, store.Describe(location))
		}
		return nil
	})
}

// atDesk runs one of a host's actions, which the log puts down to the command line.
func (d database) atDesk(ctx context.Context, work func(host.Desk) error) error {
	return d.withNode(ctx, func(n *node.Node) error { return work(n.Host.CommandLine()) })
}

// remove runs an action that removes the thing with an id, and says how it went.
func (d database) remove(ctx context.Context, thing, id string, action func(host.Desk, context.Context, string) error) error {
	return d.atDesk(ctx, func(desk host.Desk) error {
		err := action(desk, ctx, id)
		if errors.Is(err, host.ErrGone) {
			return fmt.Errorf("there is no %s with the id %q", thing, id)
		}
		if err == nil {
			_, err = fmt.Println("Removed", thing, id)
		}
		return err
	})
}

// listing is the flag of a command that lists.
type listing struct {
	Limit int `default:"50" help:"The most lines to list."`
}

// search is the arguments of a command that lists by name.
type search struct {
	Text    string  `arg:"" help:"List only the names that contain this." optional:""`
	Listing listing `embed:""`
}

// list prints a table whose lines rows writes. They should quote a player's text, which keeps it
// from acting on the terminal.
func (c listing) list(ctx context.Context, shared database, heading string, rows func(host.Desk, host.Page, io.Writer) error) error {
	if c.Limit < 1 {
		return errors.New("--limit: it must be at least 1")
	}
	return shared.atDesk(ctx, func(desk host.Desk) error {
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, heading)
		if err := rows(desk, host.Page{First: c.Limit}, table); err != nil {
			return err
		}
		return table.Flush()
	})
}
