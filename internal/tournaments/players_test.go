package tournaments_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

const deleteAccount = "mutation { deleteAccount }"

func TestDeletedAccountsDoNotBreakTheTable(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c := found(t, p, roundRobin, "Ann Bo Cy Di Ed")
		c.people["Ed"].Do(deleteAccount, nil, nil)
		c.startRound().playRound().startRound()
		c.begin(c.boutOf("Ann"))
		apitest.Same(t, "the other bout", c.boutOf("Di").Status, "WAITING")
		_, until := follow(p.Client, c.ID)
		for _, name := range []string{"Ann", "Di"} {
			until(func(seen tournament) bool { return strings.Contains(seen.Table(), name) })
			c.people[name].Do(deleteAccount, nil, nil)
		}
		until(func(seen tournament) bool { return strings.Count(seen.Table(), "Former player") == 2 })
		c.look().playRound().startRound().playRound()
		c.expect("FINISHED", "1 Bo 3-0-0, 2 Cy 2-1-0, 3 Former player 1-2-0 WITHDRAWN, 4 Former player 0-3-0 WITHDRAWN")

		for _, gone := range []client{c.people["Bo"], c.people["Cy"], c.organiser} {
			gone.Do(deleteAccount, nil, nil)
		}
		left := p.Tournament(c.ID)
		apitest.Same(t, "what is left", []any{strings.Count(left.Table(), "Former player"), left.Standings[0].Won, left.IsOrganiser}, []any{4, 3, false})
	})
}

func TestAGameThatIsDeletedWithItsPlayerGoesToTheOpponent(t *testing.T) {
	p := servertest.Once(t)
	c := found(t, p, roundRobin, "Ann Bo").startRound()
	// As when a round is paired just after a deletion has looked for tournaments.
	apitest.Must(t, p.Node.Play.Withdraw(t.Context(), c.people["Ann"].Player.ID))
	c.expect("FINISHED", "1 Bo 1-0-0, 2 Ann 0-1-0")
}

func TestATournamentEndsWithItsOrganiser(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c := found(t, p, swiss, "Ann Bo").startRound()
		unstarted := c.organiser.Organise(swiss)
		c.organiser.Do(deleteAccount, nil, nil)
		apitest.Same(t, "after a deletion", []string{p.Tournament(c.ID).Status, p.Tournament(unstarted.ID).ID}, []string{"FINISHED", ""})
	})
}

func TestGuestsWithOnlyATournamentAreNotClearedAway(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c, idle := found(t, p, swiss, "Ann Bo"), p.Guest()
		p.Wait(31 * 24 * time.Hour)
		apitest.Must(t, p.Node.Tidy(t.Context()))
		apitest.Same(t, "who can come back", []bool{c.organiser.Works(), c.people["Ann"].Works(), idle.Works()}, []bool{true, true, false})
	})
}

func TestAGuestWhoSignsInKeepsTheirTournaments(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c := found(t, p, swiss, "Ann Bo").startRound()
		own := c.people["Ann"].Organise(apitest.With(swiss, "title", "Her own"))
		c.people["Ann"].Run(own, "finishTournament", "")
		p.SignUp("Anna").Run(c.tournament, "askToJoinTournament", "")
		_, until := follow(p.Client, c.ID)
		until(func(tournament) bool { return true })
		anna := c.people["Ann"].Session(fmt.Sprintf(`signIn(username: "Anna", password: %q, keepGuestGames: true)`, apitest.Password))
		c.people["Anna"] = anna
		until(func(seen tournament) bool { return strings.Contains(seen.Table(), "Anna") })
		c.look().playRound().expect("IN_PROGRESS", "1 Anna 1-0-0, 2 Bo 0-1-0")

		var list []struct {
			Title       string
			IsOrganiser bool
		}
		anna.Do("{ myTournaments { title isOrganiser } }", nil, &list)
		apitest.Same(t, "her list", fmt.Sprint(list), "[{Club night false} {Her own true}]")
	})
}
