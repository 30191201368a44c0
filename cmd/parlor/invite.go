package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"time"

	"github.com/parlor/parlor/internal/host"
)

// joinPath comes before the code of an invitation.
const joinPath = "join#"

// linkTo returns a whole link, or else its path with a line that says what it lacks.
func linkTo(address, path string) string {
	if address == "" {
		return "Put the address that people use in front of it, or give that with --public-url.\n/" + path
	}
	return address + path
}

type inviteCommand struct {
	Days   int    `default:"7" help:"How many days it works, or 0 for ever."`
	Uses   int    `help:"How many people it lets in. The default is any number."`
	Note   string `help:"Whom it is for. Only hosts see this."`
	Public public `embed:""`
}

func (c inviteCommand) Run(ctx context.Context, shared database) error {
	address, err := c.Public.address()
	if err != nil {
		return err
	}
	terms := host.Terms{Note: c.Note}
	if c.Days != 0 {
		terms.Days = &c.Days
	}
	if c.Uses != 0 {
		terms.MaxUses = &c.Uses
	}
	return shared.atDesk(ctx, func(desk host.Desk) error {
		made, code, err := desk.Invite(ctx, terms)
		if err == nil {
			_, err = fmt.Printf("Invitation %s (uses: %s, expires: %s). Its link cannot be shown again.\n%s\n",
				made.ID, usesOf(made), expiryOf(made), linkTo(address, joinPath+code))
		}
		if err == nil && address != "" {
			printQR(address + joinPath + code)
		}
		return err
	})
}

func usesOf(invitation host.Invitation) string {
	if invitation.MaxUses == 0 {
		return "any number"
	}
	return strconv.Itoa(invitation.MaxUses)
}

func expiryOf(invitation host.Invitation) string {
	if invitation.ExpiresAt.IsZero() {
		return "never"
	}
	return invitation.ExpiresAt.Format(time.DateTime)
}

type invitationsCommand struct {
	List     listInvitationsCommand `cmd:"" help:"List the invitations that have not expired, with their ids."`
	Withdraw withdrawCommand        `cmd:"" help:"End an invitation. Those who have used it stay."`
}

type listInvitationsCommand struct {
	Listing listing `embed:""`
}

func (c listInvitationsCommand) Run(ctx context.Context, shared database) error {
	return c.Listing.list(ctx, shared, "ID\tUSED\tOF\tEXPIRES\tNOTE", func(desk host.Desk, page host.Page, table io.Writer) error {
		invitations, err := desk.Invitations(ctx, page)
		for _, invitation := range invitations {
			fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%q\n", invitation.ID, invitation.Uses, usesOf(invitation), expiryOf(invitation), invitation.Note)
		}
		return err
	})
}

type withdrawCommand struct {
	ID string `arg:"" help:"The id that parlor invitations list shows."`
}

func (c withdrawCommand) Run(ctx context.Context, shared database) error {
	return shared.remove(ctx, "invitation", c.ID, host.Desk.Withdraw)
}

// announceVacancy tells whoever started a private server that has no host how to become one.
func (c serveCommand) announceVacancy(log *slog.Logger, vacancy host.Vacancy, address string) {
	link := linkTo(address, joinPath+vacancy.Code)
	switch {
	case !vacancy.Open:
	case vacancy.Code == "":
		log.Warn("this private server has no host", "detail", "Create an account if you have none, then run: parlor users promote NAME")
	case c.LogFormat == "text":
		fmt.Printf("This server is private, and nobody is in yet. Open this link within a day to become its host:\n%s\n", link)
	default:
		log.Info("nobody is in yet: open the link within a day to become the host", "link", link)
	}
}
