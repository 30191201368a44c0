package tournaments_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func follow(who client, id string) (socket apitest.Socket, until func(func(tournament) bool)) {
	socket = who.Subscribe(fmt.Sprintf("subscription { tournamentUpdated(id: %q) { %s } }", id, apitest.TournamentFields))
	return socket, func(matches func(tournament) bool) {
		for {
			var seen tournament
			if socket.Next(&seen); matches(seen) {
				return
			}
		}
	}
}

// Two servers on one SQLite file send no notices, so there each has only its repair to go by.
func TestAnotherNodeShowsScoresNamesAndResults(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		here, there := servertest.Start(t, database), servertest.Start(t, database)
		c := found(t, here, vars{"title": "Cup", "game": apitest.Challenged("SINGLE")}, "Ann Bo").startRound()
		g, players := c.begin(c.Round.Bouts[0])
		_, until := follow(there.Client, c.ID)
		until(func(seen tournament) bool { return seen.Round.Bouts[0].Status == "IN_PROGRESS" })
		players[0].OpenWithPhony(g.ID)
		until(func(seen tournament) bool { return seen.Round.Bouts[0].Sides[0].Score > 0 })
		players[1].Do(`mutation { changeName(name: "Bob") { id } }`, nil, nil)
		players[1].Mutate("resign", apitest.On(g))
		until(func(seen tournament) bool { return seen.Table() == "1 Ann 1-0-0, 2 Bob 0-1-0" })
	})
}

func TestFollowersSeeWhoJoinsUntilTheTournamentIsDeleted(t *testing.T) {
	p := servertest.Once(t)
	c := found(t, p, swiss, "Ann")
	socket, until := follow(c.organiser, c.ID)
	until(func(seen tournament) bool { return seen.IsOrganiser })
	_, untilOther := follow(p.Client, c.ID)
	untilOther(func(seen tournament) bool { return !seen.IsOrganiser })
	c.people["Ann"].Do(`mutation { changeName(name: "Anne") { id } }`, nil, nil)
	until(func(seen tournament) bool { return strings.Contains(seen.Table(), "Anne") })
	c.organiser.Do(fmt.Sprintf("mutation { deleteTournament(id: %q) }", c.ID), nil, nil)
	socket.Expect("complete")
}

// Here the step that voids the bout also ends the tournament, so the last step finds nothing to write.
func TestFollowersSeeTheLastRoundFinishedEarly(t *testing.T) {
	p := servertest.Once(t)
	c := found(t, p, roundRobin, "Ann Bo").startRound()
	c.begin(c.Round.Bouts[0])
	_, until := follow(p.Client, c.ID)
	until(func(seen tournament) bool { return seen.Status == "IN_PROGRESS" })
	c.organiser.Run(c.tournament, "finishTournament", "")
	until(func(seen tournament) bool { return seen.Status == "FINISHED" })
}

func TestAFullFieldRacingOnTwoNodesIsCountedOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		nodes := []*servertest.Parlor{servertest.Start(t, database), servertest.Start(t, database)}
		c := found(t, nodes[0], apitest.With(swiss, "rounds", 1), apitest.Numbered(56, "P%d "))
		on := func(i int, who client, mutation, arguments string) string {
			_, err := who.At(nodes[i%2].URL).TryRun(c.tournament, mutation, arguments)
			return apitest.Code(err)
		}
		late := make([]client, 10)
		for i := range late {
			late[i] = nodes[0].Named(fmt.Sprint("Q", i))
			c.people[late[i].Player.Name] = late[i]
		}
		apitest.Same(t, "joining", apitest.Together(len(late), func(i int) string { return on(i, late[i], "joinTournament", "") }), map[string]int{"": 8, "GAME_FULL": 2})
		apitest.Same(t, "starting", apitest.Together(4, func(i int) string { return on(i, c.organiser, "startRound", "number: 1") }), map[string]int{"": 4})
		apitest.Same(t, "games", len(nodes[0].ListIDs("status: WAITING")), 32)

		bouts := c.look().Round.Bouts
		for _, b := range bouts {
			c.begin(b)
		}
		// Both sides resign at once, and at every fourth table the organiser awards it too.
		apitest.Together(3*len(bouts), func(i int) string {
			switch b := bouts[i/3]; {
			case i%3 < 2:
				return c.people[b.Sides[i%3].Entrant.Player.Name].At(nodes[i%2].URL).CodeOf("resign", vars{"gameId": b.GameID})
			case b.Table%4 == 0:
				return on(i, c.organiser, "awardBout", fmt.Sprintf("round: 1 table: %d outcome: FIRST_WINS", b.Table))
			}
			return ""
		})
		c.look()
		apitest.Same(t, "the end", []any{c.Status, strings.Count(c.Table(), " 1-0-0"), strings.Count(c.Table(), " 0-1-0")}, []any{"FINISHED", 32, 32})
		for _, b := range c.Round.Bouts {
			apitest.Same(t, "a bout's result and its game's", b.Sides[0].Result, nodes[0].Game(b.GameID).Seats[0].Result)
		}
	})
}
