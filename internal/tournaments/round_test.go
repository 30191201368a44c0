package tournaments_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestARoundRobinFinishesWithItsLastGame(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c := found(t, p, roundRobin, "=1+1 Bo Cy Di Ed")
		c.refused(c.people["Bo"], "FORBIDDEN", "startRound", "number: 1")
		c.refused(p.Client, "UNAUTHENTICATED", "joinTournament", "")
		c.refused(c.organiser, "INVALID_VALUE", "startRound", "number: 2")
		c.startRound().refused(c.organiser, "GAME_NOT_OVER", "startRound", "number: 2")
		c.refused(p.Guest(), "FORBIDDEN", "askToJoinTournament", "")
		apitest.Same(t, "a repeat", c.organiser.Run(c.tournament, "startRound", "number: 1"), c.tournament)
		for c.playRound().CanStartRound {
			c.startRound()
		}
		c.expect("FINISHED", "1 =1+1 5-0-0, 2 Bo 4-1-0, 3 Cy 3-2-0, 4 Di 2-3-0, 5 Ed 1-4-0")
		c.refused(c.organiser, "GAME_OVER", "startRound", "number: 6")
		apitest.Same(t, "the spreadsheet", strings.Split(c.CSV, "\r\n")[:2], []string{"\uFEFFRank,Name,Points,Won,Lost,Drawn,Byes,Spread,Withdrawn", "1,'=1+1,5,5,0,0,1,0,"})

		var all struct {
			Rounds []struct{ Games []apitest.Game }
		}
		p.Do(fmt.Sprintf("{ tournament(id: %q) { rounds { games { seats { player { name } } } } } }", c.ID), nil, &all)
		firsts := map[string]int{}
		for _, round := range all.Rounds {
			for _, g := range round.Games {
				firsts[g.Seats[0].Player.Name]++
			}
		}
		apitest.Same(t, "first moves", firsts, map[string]int{"=1+1": 2, "Bo": 2, "Cy": 2, "Di": 2, "Ed": 2})
	})
}

func TestScrabbleHasItsSettingsItsFirstSideBeginsAndSpreadBreaksTies(t *testing.T) {
	p := servertest.Once(t)
	settings := vars{"kind": "SCRABBLE", "clock": vars{"seconds": 1500, "overtimeSeconds": 600}, "scrabble": vars{"challenges": "FIVE_POINT"}}
	c := found(t, p, vars{"title": "Cup", "pairing": "SWISS", "rounds": 1, "game": settings}, "A B C D E F G H I J K L").startRound()
	spreads := map[string]int{}
	for _, b := range c.Round.Bouts {
		g, players := c.begin(b)
		apitest.Same(t, "who begins, and the clock", []int{g.Turn.Number, g.Clock.Seconds, g.Clock.OvertimeSeconds}, []int{1, 1500, 600})
		players[0].OpenWithPhony(g.ID)
		score := p.Game(g.ID).Seats[0].Score
		apitest.Same(t, "the running score", c.look().Round.Bouts[b.Table-1].Sides[0].Score, score)
		players[1].Mutate("resign", apitest.On(g))
		spreads[players[0].Player.Name], spreads[players[1].Player.Name] = score, -score
	}
	apitest.Same(t, "the status", c.look().Status, "FINISHED")
	for i, line := range c.Standings {
		apitest.Same(t, "the spread", line.Spread, spreads[line.Entrant.Player.Name])
		if above := c.Standings[max(0, i-1)]; above.Spread < line.Spread || (above.Rank == line.Rank) != (above.Spread == line.Spread) {
			t.Errorf("%+v follows %+v", line, above)
		}
	}
}

func TestADrawIsHalfAPoint(t *testing.T) {
	c := found(t, servertest.Once(t), roundRobin, "Ann Bo").startRound()
	g, players := c.begin(c.Round.Bouts[0])
	for i, square := range apitest.Draw {
		players[i%2].Mutate("placeMark", apitest.Mark(g.ID, square))
	}
	c.expect("FINISHED", "1 Ann 0-0-1, 1 Bo 0-0-1")
	apitest.Same(t, "points", c.Standings[0].Points, 0.5)
}

func TestItsPlayersCannotLeaveDeleteOrRepeatATournamentsGame(t *testing.T) {
	p := servertest.Once(t)
	c := found(t, p, roundRobin, "Ann Bo").startRound()
	ann, game := c.people["Ann"], vars{"gameId": c.Round.Bouts[0].GameID}
	apitest.Same(t, "declining", ann.CodeOf("leaveGame", game), "FORBIDDEN")
	g := ann.Mutate("joinGame", game)
	apitest.Same(t, "leaving, deleting and stepping in", []any{ann.CodeOf("leaveGame", game), g.CanDelete, ann.DeleteGame(g), p.Guest().CodeOf("joinGame", game)},
		[]any{"FORBIDDEN", false, "FORBIDDEN", "GAME_FULL"})
	c.playRound()
	apitest.Same(t, "a rematch", ann.CodeOf("rematch", game), "FORBIDDEN")
	for viewer, want := range map[*client]string{&ann: c.ID, &p.Client: ""} {
		var seen struct{ TournamentID string }
		viewer.Do(fmt.Sprintf("{ game(id: %q) { tournamentId } }", g.ID), nil, &seen)
		apitest.Same(t, "the tournament, which a public game must not give away", seen.TournamentID, want)
	}
}

func TestCreatingIsCheckedAndSafeToRepeat(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		olga := p.Guest()
		for _, input := range []vars{
			apitest.With(roundRobin, "title", " "),
			apitest.With(roundRobin, "title", strings.Repeat("x", 61)),
			apitest.With(roundRobin, "rounds", 3),
			apitest.With(swiss, "rounds", 0),
			apitest.With(swiss, "game", vars{"kind": "HANGMAN"}),
			apitest.With(swiss, "game", vars{"kind": "HANGMAN", "hangman": vars{"phrase": "otter"}}),
			apitest.With(swiss, "game", vars{"kind": "TIC_TAC_TOE", "opponents": []string{"HARD_BOT"}}),
			apitest.With(swiss, "game", vars{"kind": "TIC_TAC_TOE", "turnSeconds": 1}),
			apitest.With(swiss, "game", vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}}),
			apitest.With(swiss, "game", vars{"kind": "SCRABBLE", "invite": []string{olga.Player.ID}}),
		} {
			_, err := olga.TryOrganise(input, nil)
			apitest.Same(t, fmt.Sprint(input), apitest.Code(err), "INVALID_VALUE")
		}
		ids := apitest.Together(4, func(int) string {
			made, err := olga.TryOrganise(swiss, "once")
			return made.ID + apitest.Code(err)
		})
		apitest.Same(t, "tournaments from one key", len(ids), 1)
		_, err := olga.TryOrganise(roundRobin, "once")
		apitest.Same(t, "another request with that key", apitest.Code(err), "IDEMPOTENCY_KEY_REUSED")

		var last tournament
		for range 19 {
			last = olga.Organise(swiss)
		}
		_, err = olga.TryOrganise(swiss, nil)
		apitest.Same(t, "one too many", apitest.DetailsOf(t, err), apitest.OverLimit("unfinishedTournaments"))
		repeat, _ := olga.TryOrganise(swiss, "once")
		apitest.Same(t, "a repeat at the limit", ids[repeat.ID], 4)

		deletion := fmt.Sprintf("mutation { deleteTournament(id: %q) }", last.ID)
		apitest.Same(t, "deleting", []string{p.Guest().CodeOfQuery(deletion), olga.CodeOfQuery(deletion), p.Tournament(last.ID).ID, p.Tournament("no'id").ID},
			[]string{"FORBIDDEN", "", "", ""})
	})
}
