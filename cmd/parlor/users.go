package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/parlor/parlor/internal/node"
)

type usersCommand struct {
	List          listUsersCommand     `cmd:"" help:"List the players who were here last, with their ids."`
	Link          linkCommand          `cmd:"" help:"Print a link that signs a player or guest in on one device. It lasts a day."`
	ResetPassword resetPasswordCommand `cmd:"" help:"Print a new password for an account, and end its sessions and API tokens."`
	Remove        removeUserCommand    `cmd:"" help:"Delete a player and their scores. They resign, and opponents keep the games."`
}

type listUsersCommand struct {
	Search search `embed:""`
}

func (c listUsersCommand) Run(ctx context.Context, shared database) error {
	return c.Search.list(ctx, shared, "ID\tLAST HERE\tKIND\tNAME", func(n *node.Node, table io.Writer) error {
		visitors, err := n.Auth.Visitors(ctx, c.Search.Text, c.Search.Limit)
		for _, who := range visitors {
			kind := "account"
			if who.IsGuest {
				kind = "guest"
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%q\n", who.ID, who.SeenAt.Format(time.DateOnly), kind, who.Name)
		}
		return err
	})
}

type linkCommand struct {
	Name   string `arg:"" help:"An account's username, or the id that parlor users list shows."`
	Public public `embed:""`
}

func (c linkCommand) Run(ctx context.Context, shared database) error {
	address, err := c.Public.address()
	if err != nil {
		return err
	}
	return shared.withNode(ctx, func(n *node.Node) error {
		who, err := n.Auth.Find(ctx, c.Name)
		if err != nil {
			return err
		}
		link, err := n.Auth.LinkFor(ctx, who.ID)
		if err != nil {
			return err
		}
		fmt.Printf("Whoever opens this within a day is signed in as %q. It works once.\n", who.Name)
		if address == "" {
			fmt.Println("Put the address that people use in front of it, or give that with --public-url.")
		}
		_, err = fmt.Printf("%slink#%s\n", cmp.Or(address, "/"), link.Code)
		return err
	})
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
