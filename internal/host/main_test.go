package host_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

type (
	vars   = apitest.Vars
	client = apitest.Client
)

const uninvited = "INVITATION_REQUIRED"

func private(s *servertest.Settings) { s.Private = true }

func asGuest(invitation string) string {
	return fmt.Sprintf("signInAsGuest(invitation: %q)", invitation)
}

func asAccount(username, invitation string) string {
	return fmt.Sprintf("signUp(username: %q, password: %q, invitation: %q)", username, apitest.Password, invitation)
}

func firstCode(t *testing.T, p *servertest.Parlor) string {
	t.Helper()
	vacancy, err := p.Node.Host.OfferHosting(t.Context())
	apitest.Must(t, err)
	return vacancy.Code
}

// firstHost takes the link of a private server's first start.
func firstHost(t *testing.T, p *servertest.Parlor) client {
	t.Helper()
	return p.Session(asAccount("ada", firstCode(t, p)))
}

// promotedAda returns a new host of a server that anyone may join.
func promotedAda(t *testing.T, p *servertest.Parlor) client {
	t.Helper()
	account := p.SignUp("ada")
	apitest.Must(t, p.Node.Host.CommandLine().Promote(t.Context(), account.Player.ID))
	return account
}

func invite(host client, terms string) (code, id string) {
	host.TB.Helper()
	var made struct {
		Code       string
		Invitation struct{ ID string }
	}
	host.Do("mutation { createInvitation("+terms+") { code invitation { id } } }", nil, &made)
	return made.Code, made.Invitation.ID
}

// outcome runs one mutation, and returns the code that it is refused with, or "".
func outcome(caller client, format string, args ...any) string {
	return caller.CodeOfQuery("mutation { " + fmt.Sprintf(format, args...) + " }")
}

func isHost(caller client) (is bool) {
	caller.TB.Helper()
	caller.Do("{ isHost }", nil, &is)
	return is
}

// actions returns a line for each item of hostLog or hostActionsOnMe.
func actions(caller client, field string) (lines []string) {
	caller.TB.Helper()
	var found []struct{ Kind, HostName, Subject, NewName string }
	caller.Do("{ "+field+" { kind hostName subject newName } }", nil, &found)
	for _, action := range found {
		lines = append(lines, fmt.Sprintf("%s|%s|%s|%s", action.HostName, action.Kind, action.Subject, action.NewName))
	}
	return lines
}
