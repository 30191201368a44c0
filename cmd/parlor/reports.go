package main

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/parlor/parlor/internal/host"
)

type figuresCommand struct{}

func (figuresCommand) Run(ctx context.Context, shared database) error {
	return shared.atDesk(ctx, func(desk host.Desk) error {
		figures, err := desk.Figures(ctx)
		if err == nil {
			_, err = fmt.Printf("Players: %d\nWith an account: %d\nHere in the last 7 days: %d\nGames created: %d\n",
				figures.Players, figures.Accounts, figures.PlayersThisWeek, figures.Games)
		}
		return err
	})
}

type logCommand struct {
	Listing listing `embed:""`
}

func (c logCommand) Run(ctx context.Context, shared database) error {
	return c.Listing.list(ctx, shared, "TIME\tBY\tACTION\tID\tNAME", func(desk host.Desk, page host.Page, table io.Writer) error {
		actions, err := desk.Log(ctx, page)
		for _, action := range actions {
			by, name := "command", strconv.Quote(action.Subject)
			if action.HostName != "" {
				by = strconv.Quote(action.HostName)
			}
			if action.NewName != "" {
				name += " to " + strconv.Quote(action.NewName)
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", action.CreatedAt.Format(time.DateTime), by, action.Kind, action.SubjectID, name)
		}
		return err
	})
}
