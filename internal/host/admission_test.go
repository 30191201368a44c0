package host_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestOnlyOneOfTheLinksOfAFirstStartMakesAHost(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		nodes := []*servertest.Parlor{servertest.Start(t, database, private), servertest.Start(t, database, private)}
		codes := []string{firstCode(t, nodes[0]), firstCode(t, nodes[1])}
		apitest.Same(t, "as a guest", nodes[0].CodeOfSession(asGuest(codes[0])), uninvited)
		outcomes := apitest.Together(2, func(i int) string { return nodes[i].CodeOfSession(asAccount(fmt.Sprint("host", i), codes[1-i])) })
		apitest.Same(t, "outcomes", outcomes, map[string]int{"": 1, uninvited: 1})

		members, err := nodes[0].Node.Host.CommandLine().Members(t.Context(), "", host.Page{First: 10})
		if apitest.Must(t, err); len(members) != 1 || !members[0].IsHost {
			t.Errorf("members: %+v", members)
		}
		vacancy, err := nodes[0].Node.Host.OfferHosting(t.Context())
		apitest.Must(t, err)
		apitest.Same(t, "the next start", vacancy, host.Vacancy{})
	})
}

func TestAServerWithMembersButNoHostPrintsNoLink(t *testing.T) {
	p := servertest.Once(t, private)
	first := firstCode(t, p)
	_, code, err := p.Node.Host.CommandLine().Invite(t.Context(), host.Terms{})
	apitest.Must(t, err)
	guest := p.Session(asGuest(code))
	vacancy, err := p.Node.Host.OfferHosting(t.Context())
	apitest.Must(t, err)
	apitest.Same(t, "vacancy", vacancy, host.Vacancy{Open: true})

	account := guest.Session(asAccount("ada", first))
	apitest.Same(t, "the guest who takes the earlier link", []any{account.Player.ID, isHost(account)}, []any{guest.Player.ID, true})
	apitest.Same(t, "log", actions(account, "hostLog"), []string{"ada|PROMOTED|ada|", "|INVITED||"})
}

func TestNodesTogetherDoNotOverspendAnInvitation(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		nodes := []*servertest.Parlor{servertest.Start(t, database, private), servertest.Start(t, database, private)}
		ada := firstHost(t, nodes[0])
		code, _ := invite(ada, "maxUses: 3")
		apitest.Same(t, "a sign-up that fails", nodes[0].CodeOfSession(asAccount("ada", code)), "NAME_TAKEN")
		outcomes := apitest.Together(12, func(i int) string { return nodes[i%2].CodeOfSession(asGuest(code)) })
		apitest.Same(t, "outcomes", outcomes, map[string]int{"": 3, uninvited: 9})

		var figures struct{ Players, Accounts, PlayersThisWeek int }
		ada.Do("{ hostFigures { players accounts playersThisWeek } }", nil, &figures)
		apitest.Same(t, "figures", fmt.Sprint(figures), "{4 1 4}")
		var listed []struct{ Uses, MaxUses int }
		ada.Do("{ hostInvitations { uses maxUses } }", nil, &listed)
		apitest.Same(t, "invitations", fmt.Sprint(listed), "[{3 3}]")
	})
}

func TestInvitationsEndAndMembersStay(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database, private)
		ada := firstHost(t, p)
		brief, _ := invite(ada, "days: 1")
		lasting, _ := invite(ada, "days: null")
		withdrawn, id := invite(ada, `note: "Class 4"`)
		member := p.Session(asGuest(withdrawn))
		p.Session(asGuest(brief))
		apitest.Same(t, "withdrawing", outcome(ada, "withdrawInvitation(id: %q)", id), "")
		for _, terms := range []string{"days: 0", "days: 366", "maxUses: 0", `note: "a\u0000"`} {
			apitest.Same(t, terms, outcome(ada, "createInvitation(%s) { code }", terms), "INVALID_VALUE")
		}

		p.Wait(40 * servertest.Day)
		for _, code := range []string{"", "guess", id, brief, withdrawn} {
			apitest.Same(t, "the code "+code, p.CodeOfSession(asGuest(code)), uninvited)
		}
		apitest.Must(t, p.Node.Tidy(t.Context()))
		p.Session(asGuest(lasting))
		apitest.Same(t, "a member making another player", member.CodeOfSession("signInAsGuest"), uninvited)
		apitest.Same(t, "an idle guest signing up", member.SignUp("bob").Player.ID, member.Player.ID)
	})
}

func TestAGameIsAnInvitationWhileItHasAFreeSeat(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database, private)
		game := firstHost(t, p).Create(vars{"kind": "TIC_TAC_TOE", "visibility": "UNLISTED"})
		p.Session(asGuest(game.ID)).Mutate("joinGame", apitest.On(game))
		apitest.Same(t, "once it is full", p.CodeOfSession(asGuest(game.ID)), uninvited)
	})
}

func TestATournamentIsAnInvitationWhileItIsOpen(t *testing.T) {
	p := servertest.Once(t, private)
	ada := firstHost(t, p)
	var made struct{ ID string }
	ada.Do(`mutation { createTournament(input: {title: "Cup", game: {kind: TIC_TAC_TOE}}) { id } }`, nil, &made)
	for range 2 {
		apitest.Same(t, "joining", outcome(p.Session(asGuest(made.ID)), "joinTournament(id: %q) { id }", made.ID), "")
	}
	apitest.Same(t, "starting", outcome(ada, "startRound(id: %q, number: 1) { id }", made.ID), "")
	apitest.Same(t, "once it has begun", p.CodeOfSession(asGuest(made.ID)), uninvited)
}

func TestAWordSetIsAnInvitationWhileItExists(t *testing.T) {
	p := servertest.Once(t, private)
	ada := firstHost(t, p)
	var made struct{ ID string }
	ada.Do(`mutation { createWordSet(input: {title: "Week 3", text: "because"}) { id } }`, nil, &made)
	apitest.Same(t, "playing", outcome(p.Session(asGuest(made.ID)), "playWordSet(id: %q) { id }", made.ID), "")
	apitest.Same(t, "deleting", outcome(ada, "deleteWordSet(id: %q)", made.ID), "")
	apitest.Same(t, "afterwards", p.CodeOfSession(asGuest(made.ID)), uninvited)
}

func TestOnlyWrongInvitationsAreRateLimited(t *testing.T) {
	p := servertest.Once(t, private, servertest.WithRateLimits)
	code, _ := invite(firstHost(t, p), "days: 1")
	for range 110 {
		p.Session(asGuest(code))
	}
	limit := apitest.UntilLimited(t, func() error { return p.Try("mutation { "+asGuest("guess")+" { token } }", nil, nil) })
	apitest.Same(t, "limit", limit, any("wrongInvitationsPerAddress"))
}
