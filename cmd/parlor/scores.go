package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/parlor/parlor/internal/host"
)

type scoresCommand struct {
	List   listScoresCommand  `cmd:"" help:"List the newest scores with their ids."`
	Remove removeScoreCommand `cmd:"" help:"Take a score off its table for good."`
}

type listScoresCommand struct {
	Search search `embed:""`
}

func (c listScoresCommand) Run(ctx context.Context, shared database) error {
	return c.Search.Listing.list(ctx, shared, "ID\tDATE\tGAME\tSCORE\tNAME", func(desk host.Desk, page host.Page, table io.Writer) error {
		scores, err := desk.Scores(ctx, c.Search.Text, page)
		for _, score := range scores {
			fmt.Fprintf(table, "%d\t%s\t%s\t%d\t%q\n", score.ID, score.CreatedAt.Format(time.DateOnly), score.Kind, score.Score, score.Name)
		}
		return err
	})
}

type removeScoreCommand struct {
	ID string `arg:"" help:"The id that parlor scores list shows."`
}

func (c removeScoreCommand) Run(ctx context.Context, shared database) error {
	return shared.remove(ctx, "score", c.ID, host.Desk.RemoveScore)
}
