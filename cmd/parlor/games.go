package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/host"
)

type gamesCommand struct {
	List   listGamesCommand  `cmd:"" help:"List the newest games that have a free seat, with their ids."`
	Remove removeGameCommand `cmd:"" help:"Delete a game that has a free seat."`
}

type listGamesCommand struct {
	Listing listing `embed:""`
}

func (c listGamesCommand) Run(ctx context.Context, shared database) error {
	return c.Listing.list(ctx, shared, "ID\tDATE\tGAME\tLISTED\tPLAYERS", func(desk host.Desk, page host.Page, table io.Writer) error {
		games, err := desk.OpenGames(ctx, page)
		for _, game := range games {
			fmt.Fprintf(table, "%s\t%s\t%s\t%t\t%q\n", game.ID, game.CreatedAt.Format(time.DateOnly), game.Kind, game.Listed, strings.Join(game.Names, ", "))
		}
		return err
	})
}

type removeGameCommand struct {
	ID string `arg:"" help:"The id that parlor games list shows."`
}

func (c removeGameCommand) Run(ctx context.Context, shared database) error {
	return shared.remove(ctx, "game", c.ID, host.Desk.RemoveGame)
}
