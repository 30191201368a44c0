package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/node"
)

type usersCommand struct {
	List          listUsersCommand     `cmd:"" help:"List the players who were here last, with their ids."`
	Link          linkCommand          `cmd:"" help:"Print a link that signs a player or guest in on one device. It lasts a day."`
	ResetPassword resetPasswordCommand `cmd:"" help:"Print a new password for an account, and end its sessions and API tokens."`
	Rename        renameCommand        `cmd:"" help:"Change a guest's name or an account's username."`
	Remove        removeUserCommand    `cmd:"" help:"Delete a player and their scores. They resign, and opponents keep the games."`
	Promote       promoteCommand       `cmd:"" help:"Make an account a host, who can use the host's page."`
	Demote        demoteCommand        `cmd:"" help:"End an account's time as a host."`
}

type listUsersCommand struct {
	Search search `embed:""`
}

func (c listUsersCommand) Run(ctx context.Context, shared database) error {
	return c.Search.Listing.list(ctx, shared, "ID\tLAST HERE\tLAST PLAYED\tKIND\tNAME", func(desk host.Desk, page host.Page, table io.Writer) error {
		members, err := desk.Members(ctx, c.Search.Text, page)
		for _, member := range members {
			kind, played := "account", "never"
			if member.IsHost {
				kind = "host"
			} else if member.Player.IsGuest {
				kind = "guest"
			}
			if member.PlayedAt != nil {
				played = member.PlayedAt.Format(time.DateOnly)
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%q\n", member.Player.ID, member.SeenAt.Format(time.DateOnly), played, kind, member.Player.Name)
		}
		return err
	})
}

// user is the argument of a command that acts on one player.
type user struct {
	Name string `arg:"" help:"An account's username, or the id that parlor users list shows."`
}

// act finds the player, runs an action and prints what that returns.
func (u user) act(ctx context.Context, shared database, action func(host.Desk, auth.Player) (string, error)) error {
	return shared.withNode(ctx, func(n *node.Node) error {
		who, err := n.Auth.Find(ctx, u.Name)
		if err != nil {
			return err
		}
		outcome, err := action(n.Host.CommandLine(), who)
		if err == nil {
			_, err = fmt.Println(outcome)
		}
		return err
	})
}

type linkCommand struct {
	User   user   `embed:""`
	Public public `embed:""`
}

func (c linkCommand) Run(ctx context.Context, shared database) error {
	address, err := c.Public.address()
	if err != nil {
		return err
	}
	return c.User.act(ctx, shared, func(desk host.Desk, who auth.Player) (string, error) {
		link, err := desk.Link(ctx, who.ID)
		return fmt.Sprintf("Whoever opens this within a day is signed in as %q. It works once.\n%s", who.Name, linkTo(address, "link#"+link.Code)), err
	})
}

type resetPasswordCommand struct {
	User user `embed:""`
}

func (c resetPasswordCommand) Run(ctx context.Context, shared database) error {
	return c.User.act(ctx, shared, func(desk host.Desk, who auth.Player) (string, error) {
		password, err := desk.ResetPassword(ctx, who.ID)
		return fmt.Sprintf("%s is signed out everywhere. The new password is: %s", who.Name, password), err
	})
}

type renameCommand struct {
	User    user   `embed:""`
	NewName string `arg:"" help:"The new name. An account signs in with it from now on."`
}

func (c renameCommand) Run(ctx context.Context, shared database) error {
	return c.User.act(ctx, shared, func(desk host.Desk, who auth.Player) (string, error) {
		renamed, err := desk.Rename(ctx, who.ID, c.NewName)
		return fmt.Sprintf("Renamed %q to %q", who.Name, renamed.Name), err
	})
}

type removeUserCommand struct {
	User user `embed:""`
}

func (c removeUserCommand) Run(ctx context.Context, shared database) error {
	return c.User.act(ctx, shared, func(desk host.Desk, who auth.Player) (string, error) {
		return "Removed " + who.Name, desk.Remove(ctx, who.ID)
	})
}

type promoteCommand struct {
	User user `embed:""`
}

func (c promoteCommand) Run(ctx context.Context, shared database) error {
	return c.User.act(ctx, shared, func(desk host.Desk, who auth.Player) (string, error) {
		return who.Name + " is a host. Their account page leads to the host's page.", desk.Promote(ctx, who.ID)
	})
}

type demoteCommand struct {
	User  user `embed:""`
	Force bool `help:"Go ahead even if that leaves no host."`
}

func (c demoteCommand) Run(ctx context.Context, shared database) error {
	return c.User.act(ctx, shared, func(desk host.Desk, who auth.Player) (string, error) {
		return who.Name + " is not a host.", desk.Demote(ctx, who.ID, c.Force)
	})
}
