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

// search is the arguments of a command that lists by name.
type search struct {
	Text  string `arg:"" help:"List only the names that contain this." optional:""`
	Limit int    `default:"50" help:"The most lines to list."`
}

// list prints a table whose lines rows writes. They should quote a player's text, which keeps it
// from acting on the terminal.
func (c search) list(ctx context.Context, shared database, heading string, rows func(*node.Node, io.Writer) error) error {
	if c.Limit < 1 {
		return errors.New("--limit: it must be at least 1")
	}
	return shared.withNode(ctx, func(n *node.Node) error {
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, heading)
		if err := rows(n, table); err != nil {
			return err
		}
		return table.Flush()
	})
}
