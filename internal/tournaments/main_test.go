package tournaments_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

type (
	vars       = apitest.Vars
	client     = apitest.Client
	tournament = apitest.Tournament
	bout       = apitest.Bout
)

var (
	roundRobin = vars{"title": "Club night", "game": apitest.TicTacToe}
	swiss      = apitest.With(roundRobin, "pairing", "SWISS")
)

// club is a tournament as its organiser last saw it, with its people by name.
type club struct {
	tournament

	t         *testing.T
	organiser client
	people    map[string]client
}

func found(t *testing.T, p *servertest.Parlor, input vars, names string) *club {
	t.Helper()
	c := &club{t: t, organiser: p.Named("Olga"), people: map[string]client{}}
	c.tournament = c.organiser.Organise(input)
	for name := range strings.FieldsSeq(names) {
		c.people[name] = p.Named(name)
		c.people[name].Run(c.tournament, "joinTournament", "")
	}
	return c.look()
}

func (c *club) look() *club {
	c.tournament = c.organiser.Tournament(c.ID)
	return c
}

func (c *club) do(mutation, arguments string, values ...any) *club {
	c.t.Helper()
	c.tournament = c.organiser.Run(c.tournament, mutation, fmt.Sprintf(arguments, values...))
	return c
}

func (c *club) refused(who client, code, mutation, arguments string) {
	c.t.Helper()
	before := c.look().tournament
	_, err := who.TryRun(c.tournament, mutation, arguments)
	apitest.Same(c.t, mutation+" "+arguments, apitest.Code(err), code)
	apitest.Same(c.t, "after the refusal of "+mutation, c.look().tournament, before)
}

func (c *club) startRound() *club {
	c.t.Helper()
	return c.do("startRound", "number: %d", c.RoundsStarted+1)
}

func (c *club) award(b bout, outcome string) *club {
	c.t.Helper()
	return c.do("awardBout", "round: %d table: %d outcome: %s", c.Round.Number, b.Table, outcome)
}

func (c *club) numberOf(name string) int { return c.people[name].Tournament(c.ID).MyEntrant.Number }

func (c *club) boutOf(name string) bout {
	c.t.Helper()
	for _, b := range c.Round.Bouts {
		if b.Sides[0].Entrant.Player.Name == name || b.Sides[1].Entrant.Player.Name == name {
			return b
		}
	}
	c.t.Fatalf("%s has no bout in %+v", name, c.Round)
	return bout{}
}

// begin has both sides join, and returns them in seat order.
func (c *club) begin(b bout) (g apitest.Game, players []client) {
	for _, side := range b.Sides {
		players = append(players, c.people[side.Entrant.Player.Name])
		g = players[len(players)-1].Mutate("joinGame", vars{"gameId": b.GameID})
	}
	return g, players
}

// playRound has each open bout resigned by whoever is later in the alphabet.
func (c *club) playRound() *club {
	for _, b := range c.Round.Bouts {
		if b.Outcome == "" {
			g, players := c.begin(b)
			c.people[max(players[0].Player.Name, players[1].Player.Name)].Mutate("resign", apitest.On(g))
		}
	}
	return c.look()
}

func (c *club) expect(status, table string) {
	c.t.Helper()
	apitest.Same(c.t, "the status and the standings", c.look().Status+": "+c.Table(), status+": "+table)
}
