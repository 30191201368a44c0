package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"text/tabwriter"
	"time"

	"github.com/parlor/parlor/engine/lexicon"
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
			Database: location, Connections: store.MinConnections, Lexicon: lexicon.English(), Log: slog.Default(), Now: time.Now,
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

type usersCommand struct {
	ResetPassword resetPasswordCommand `cmd:"" help:"Print a new password for an account, and end its sessions and API tokens."`
	Remove        removeUserCommand    `cmd:"" help:"Delete a player and their scores. They resign, and opponents keep the games."`
}

type resetPasswordCommand struct {
	Name string `arg:"" help:"The account's username."`
}

func (c resetPasswordCommand) Run(ctx context.Context, shared database) error {
	return shared.withNode(ctx, func(n *node.Node) error {
		account, err := n.Auth.Find(ctx, c.Name)
		if err != nil {
			return err
		}
		password, err := n.Auth.ResetPassword(ctx, account)
		if err == nil {
			_, err = fmt.Printf("%s is signed out everywhere. The new password is: %s\n", account.Name, password)
		}
		return err
	})
}

type removeUserCommand struct {
	Name string `arg:"" help:"An account's username, or the player id of a guest."`
}

func (c removeUserCommand) Run(ctx context.Context, shared database) error {
	return shared.withNode(ctx, func(n *node.Node) error {
		who, err := n.Auth.Find(ctx, c.Name)
		if err != nil {
			return err
		}
		if err = n.Auth.Remove(ctx, who.ID); err == nil {
			_, err = fmt.Println("Removed", who.Name)
		}
		return err
	})
}

type scoresCommand struct {
	List   listScoresCommand  `cmd:"" help:"List the newest scores with their ids."`
	Remove removeScoreCommand `cmd:"" help:"Take a score off its table for good."`
}

type listScoresCommand struct {
	Text  string `arg:"" help:"List only the names that contain this." optional:""`
	Limit int    `default:"50" help:"The most scores to list."`
}

func (c listScoresCommand) Run(ctx context.Context, shared database) error {
	if c.Limit < 1 {
		return errors.New("--limit: it must be at least 1")
	}
	return shared.withNode(ctx, func(n *node.Node) error {
		scores, err := n.Scores.Find(ctx, c.Text, c.Limit)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "ID\tDATE\tGAME\tSCORE\tNAME")
		for _, score := range scores {
			// Quoting keeps a player's text from acting on the terminal.
			fmt.Fprintf(table, "%d\t%s\t%s\t%d\t%q\n", score.ID, score.CreatedAt.Format(time.DateOnly), score.Kind, score.Score, score.Name)
		}
		return table.Flush()
	})
}

type removeScoreCommand struct {
	ID int `arg:"" help:"The id that parlor scores list shows."`
}

func (c removeScoreCommand) Run(ctx context.Context, shared database) error {
	return shared.withNode(ctx, func(n *node.Node) error {
		err := n.Scores.Remove(ctx, c.ID)
		if err == nil {
			_, err = fmt.Println("Removed score", c.ID)
		}
		return err
	})
}
