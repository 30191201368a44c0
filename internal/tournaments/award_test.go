package tournaments_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestAnAwardCanBeCorrectedAndTakenBack(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c := found(t, p, roundRobin, "Ann Bo").startRound()
		b := c.Round.Bouts[0]
		c.people["Ann"].Mutate("joinGame", vars{"gameId": b.GameID})
		sides := c.look().Round.Bouts[0].Sides
		apitest.Same(t, "who is awaited", []bool{sides[0].IsAwaited, sides[1].IsAwaited}, []bool{false, true})
		c.refused(c.people["Ann"], "FORBIDDEN", "awardBout", "round: 1 table: 1 outcome: FIRST_WINS")
		c.refused(c.organiser, "INVALID_VALUE", "awardBout", "round: 1 table: 2 outcome: FIRST_WINS")
		c.refused(c.organiser, "INVALID_VALUE", "awardBout", "round: 0 table: 1 outcome: FIRST_WINS")

		c.award(b, "SECOND_WINS").expect("FINISHED", "1 Bo 1-0-0, 2 Ann 0-1-0")
		apitest.Same(t, "the game", p.Game(b.GameID).ID+c.Round.Bouts[0].GameID, "")
		c.award(b, "FIRST_WINS").award(b, "FIRST_WINS").expect("FINISHED", "1 Ann 1-0-0, 2 Bo 0-1-0")
		c.award(b, "null").award(b, "null").expect("IN_PROGRESS", "1 Ann 0-0-0, 1 Bo 0-0-0")
		c.playRound().expect("FINISHED", "1 Ann 1-0-0, 2 Bo 0-1-0")
		c.refused(c.organiser, "GAME_OVER", "awardBout", "round: 1 table: 1 outcome: SECOND_WINS")
	})
}

func TestARunningGameIsResignedForTheLoserOrElseGoesOn(t *testing.T) {
	p := servertest.Once(t)
	c := found(t, p, swiss, "Ann Bo").startRound()
	b := c.Round.Bouts[0]
	g, _ := c.begin(b)
	c.award(b, "DRAW").expect("IN_PROGRESS", "1 Ann 0-0-1, 1 Bo 0-0-1")
	apitest.Same(t, "the game that counts again", c.award(b, "null").Round.Bouts[0].GameID, g.ID)
	c.award(b, "SECOND_WINS")
	apitest.Same(t, "the game, and the award", []any{p.Game(g.ID).Seats[0].Result, c.Round.Bouts[0].IsAwarded}, []any{"LOST", true})

	g, players := c.begin(c.startRound().Round.Bouts[0])
	c.refused(c.organiser, "FORBIDDEN", "awardBout", "round: 1 table: 1")
	c.do("awardBout", "round: 1 table: 1 outcome: DRAW").do("finishTournament", "")
	apitest.Finish(g, players...)
	c.expect("FINISHED", "1 Ann 0-0-1, 1 Bo 0-0-1")
}

func TestFinishingEarlyClearsAwayGamesThatHaveNotBegun(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c := found(t, p, roundRobin, "Ann Bo Cy Di").startRound().playRound().startRound()
		table := c.Table()
		c.refused(c.people["Bo"], "FORBIDDEN", "finishTournament", "")
		apitest.Same(t, "deleting", c.organiser.CodeOfQuery(fmt.Sprintf("mutation { deleteTournament(id: %q) }", c.ID)), "FORBIDDEN")
		c.do("finishTournament", "").do("finishTournament", "").expect("FINISHED", table)
		apitest.Same(t, "games left waiting", len(p.ListIDs("status: WAITING")), 0)
	})
}

func TestALatecomerAsksAndIsPairedOnceAdmitted(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c := found(t, p, swiss, "Ann Bo").startRound()
		cy, pest := p.Named("Cy"), p.Named("Pest")
		c.people["Cy"], c.people["Pest"] = cy, pest
		c.refused(cy, "FORBIDDEN", "joinTournament", "")
		asked := cy.Run(c.tournament, "askToJoinTournament", "")
		apitest.Same(t, "what the latecomer sees", []any{asked.MyEntrant.Entry, len(asked.Latecomers), len(asked.Standings)}, []any{"ASKING", 0, 2})
		pest.Run(c.tournament, "askToJoinTournament", "")
		c.refused(cy, "FORBIDDEN", "admitEntrant", fmt.Sprint("entrant: ", asked.MyEntrant.Number))
		c.do("withdrawEntrant", "entrant: %d", c.numberOf("Pest"))
		apitest.Same(t, "who is asking", len(c.Latecomers), 1)
		c.do("admitEntrant", "entrant: %d", c.Latecomers[0].Number).playRound().startRound()
		apitest.Same(t, "the bye", c.Round.Bye.Name, "Bo")
		c.playRound().expect("IN_PROGRESS", "1 Ann 2-0-0, 2 Bo 1-1-0, 3 Cy 0-1-0")
	})
}

func TestSomeoneWhoIsWithdrawnLosesWhatIsLeftOfARoundRobin(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		c := found(t, p, roundRobin, "Ann Bo Cy Di Ed")
		ann := fmt.Sprint("entrant: ", c.numberOf("Ann"))
		c.refused(c.people["Bo"], "FORBIDDEN", "withdrawEntrant", ann)
		c.people["Ed"].Run(c.tournament, "withdrawEntrant", fmt.Sprint("entrant: ", c.numberOf("Ed")))
		c.startRound().do("withdrawEntrant", "%s", ann).do("withdrawEntrant", "%s", ann)
		c.refused(c.people["Ann"], "FORBIDDEN", "joinTournament", "")
		apitest.Same(t, "her bout", []any{c.boutOf("Ann").IsAwarded, c.boutOf("Ann").CanReplay, c.boutOf("Ann").GameID}, []any{true, false, ""})
		c.playRound().startRound().playRound().expect("IN_PROGRESS", "1 Bo 2-0-0, 2 Cy 1-1-0, 2 Di 1-1-0, 4 Ann 0-2-0 WITHDRAWN")
		c.do("admitEntrant", "%s", ann).startRound().playRound().expect("FINISHED", "1 Bo 2-1-0, 1 Cy 2-1-0, 3 Ann 1-2-0, 3 Di 1-2-0")
	})
}
