package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/parlor/parlor/internal/node"
)

type scoresCommand struct {
	List   listScoresCommand  `cmd:"" help:"List the newest scores with their ids."`
	Remove removeScoreCommand `cmd:"" help:"Take a score off its table for good."`
}

type listScoresCommand struct {
	Search search `embed:""`
}

func (c listScoresCommand) Run(ctx context.Context, shared database) error {
	return c.Search.list(ctx, shared, "ID\tDATE\tGAME\tSCORE\tNAME", func(n *node.Node, table io.Writer) error {
		scores, err := n.Scores.Find(ctx, c.Search.Text, c.Search.Limit)
		for _, score := range scores {
			fmt.Fprintf(table, "%d\t%s\t%s\t%d\t%q\n", score.ID, score.CreatedAt.Format(time.DateOnly), score.Kind, score.Score, score.Name)
		}
		return err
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
