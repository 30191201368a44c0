package play_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// withClock adds a clock to the input of a game. All three times are in minutes.
func withClock(input vars, start, increment, overtime int) vars {
	return apitest.With(maps.Clone(input), "clock", vars{"seconds": start * 60, "incrementSeconds": increment * 60, "overtimeSeconds": overtime * 60})
}

// minutesLeft reads the clocks in the order of play from a seat. Rounding takes out the real time that a test takes.
func minutesLeft(g game, first int) (minutes []int) {
	for i := range g.Seats {
		left := time.Duration(g.Seats[(first-1+i)%len(g.Seats)].ClockSeconds) * time.Second
		minutes = append(minutes, int(left.Round(time.Minute).Minutes()))
	}
	return minutes
}

// inOrderOfPlay returns the players from the one on turn.
func inOrderOfPlay(g game, players []client) []client {
	return slices.Concat(players[g.Turn.Number-1:], players[:g.Turn.Number-1])
}

func penalties(g game) (lines []string) {
	for _, turn := range g.State.Turns {
		if turn.Kind == "TIME_PENALTY" {
			lines = append(lines, fmt.Sprint(turn.Seat, turn.Score))
		}
	}
	return lines
}

func TestAClockRunsOnItsTurnsGainsItsIncrementAndLosesAtZero(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(withClock(apitest.TicTacToe, 30, 2, 0))
		apitest.Same(t, "the first deadline", g.Deadline, g.UpdatedAt.Add(30*time.Minute))
		p.Wait(10 * time.Minute)
		apitest.Same(t, "during a turn", minutesLeft(p.Game(g.ID), 1), []int{30, 30})
		players[0].Step(g.ID)
		p.Wait(5 * time.Minute)
		g = players[1].Step(g.ID)
		apitest.Same(t, "after a turn each", minutesLeft(g, 1), []int{22, 27})
		apitest.Same(t, "the deadline", g.Deadline.Sub(g.UpdatedAt).Round(time.Minute), 22*time.Minute)

		p.Wait(time.Hour)
		ended := p.Watch(g.ID).Until(game.IsOver)
		apitest.Same(t, "the end", []any{ended.EndReason, apitest.Results(ended), ended.Seats[0].ClockSeconds}, []any{"TIMED_OUT", "LOST WON", 0.0})
		again := players[0].Mutate("rematch", apitest.On(g))
		apitest.Same(t, "the rematch", []any{again.Clock, minutesLeft(again, 1)}, []any{g.Clock, []int{30, 30}})
	})
}

func TestEachGuessOfHangmanIsATurn(t *testing.T) {
	p := servertest.Once(t)
	g := p.Create(withClock(vars{"kind": "HANGMAN"}, 30, 2, 0))
	p.Wait(10 * time.Minute)
	p.Step(g.ID)
	apitest.Same(t, "the clock", minutesLeft(p.Step(g.ID), 1), []int{24})
}

func TestAFreeFirstTurnAndTheComputersTurnsTakeNoTime(t *testing.T) {
	p := servertest.Once(t)
	player := p.Guest()
	g := player.Create(withClock(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"EASY_BOT"}, "freeFirstTurn": true}, 30, 2, 0))
	p.Wait(servertest.Day)
	g = myTurn(player, player.Step(g.ID))
	apitest.Same(t, "the clocks", []any{g.Seats[0].ClockSeconds, g.Seats[1].ClockSeconds}, []any{32.0 * 60, 30.0 * 60})
	apitest.Same(t, "the deadline", g.Deadline, g.UpdatedAt.Add(32*time.Minute))
}

func TestOvertimeIsChargedOnceAtTheEndAndCanChangeTheWinner(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(withClock(apitest.Scrabble, 25, 0, 60))
		slow := g.Turn.Number
		p.Wait(84 * time.Minute)
		for !g.IsOver() {
			apitest.Same(t, "penalties before the end", len(penalties(g)), 0)
			g = players[g.Turn.Number-1].Mutate("passTurn", apitest.With(apitest.On(g), "idempotencyKey", fmt.Sprint(g.Version)))
		}
		apitest.Same(t, "the penalty", penalties(g), []string{fmt.Sprint(slow, -600)})
		apitest.Same(t, "the end", []string{g.EndReason, g.Seats[slow-1].Result}, []string{"COMPLETED", "LOST"})
		repeat := players[2-slow].Mutate("passTurn", apitest.With(apitest.On(g), "idempotencyKey", fmt.Sprint(g.Version-1)))
		apitest.Same(t, "a repeat of the last move", repeat, g)

		var text string
		p.Do(`query ($id: ID!) { scrabbleGcg(gameId: $id) }`, vars{"id": g.ID}, &text)
		var record struct{ Scores []int }
		p.Do(`query ($text: String!) { readGcg(text: $text) { scores } }`, vars{"text": text}, &record)
		apitest.Same(t, "the scores of its GCG file", record.Scores, []int{g.Seats[slow-1].Score, g.Seats[2-slow].Score})
	})
}

func TestATopScoreIsLessItsPenalty(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(withClock(apitest.Scrabble, 25, 0, 10))
	winner, slow := players[g.Turn.Number-1], g.Turn.Number
	p.Wait(25 * time.Minute)
	for !g.IsOver() {
		switch {
		case g.Turn.Number == slow:
			g = winner.Step(g.ID)
		case g.State.TilesInBag >= 7:
			g = players[2-slow].Mutate("exchangeTiles", apitest.With(apitest.On(g), "tiles", players[2-slow].Game(g.ID).State.Rack))
		default:
			g = players[2-slow].Mutate("passTurn", apitest.On(g))
		}
	}
	last := g.State.Turns[len(g.State.Turns)-1]
	apitest.Same(t, "the last line", []any{last.Kind, last.Total}, []any{"TIME_PENALTY", g.Seats[slow-1].Score})
	// A rack with no play at all can leave the slow seat without a ranked win.
	saved, err := winner.Submit(g, "Ada")
	if ranked := g.Seats[slow-1].Result == "WON" && last.Total > 0; ranked != (err == nil) || ranked && saved.Score != last.Total {
		t.Errorf("a total of %d was saved as %+v (%v)", last.Total, saved, err)
	}
}

func TestAmongFourAClockOutlastsAResignationAndEndsWithItsOvertime(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(withClock(vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN", "HUMAN"}}, 25, 1, 10))
	first, players := g.Turn.Number, inOrderOfPlay(g, players)
	p.Wait(30 * time.Minute)
	resigned := players[2].Mutate("resign", apitest.On(g))
	apitest.Same(t, "after a resignation off turn", []any{resigned.Deadline, minutesLeft(resigned, first)}, []any{g.Deadline, []int{25, 25, 25, 25}})

	p.Wait(time.Hour)
	g = p.Watch(g.ID).Until(func(seen game) bool { return seen.Version > resigned.Version })
	apitest.Same(t, "after one runs out", []any{g.Status, len(penalties(g)), minutesLeft(g, first)}, []any{"IN_PROGRESS", 0, []int{-10, 25, 25, 25}})

	p.Wait(27 * time.Minute)
	g = players[3].Mutate("resign", apitest.On(g))
	second := first%4 + 1
	apitest.Same(t, "at the end", []any{minutesLeft(g, first), g.Seats[second-1].Result}, []any{[]int{-10, -2, 25, 25}, "WON"})
	apitest.Same(t, "the scores", []int{g.Seats[first-1].Score, g.Seats[second-1].Score}, []int{-100, -30})
}

func TestAChallengeThatKeepsTheTurnLeavesTheClockRunning(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(withClock(apitest.Challenged("FIVE_POINT"), 25, 2, 10))
	first, players := g.Turn.Number, inOrderOfPlay(g, players)
	players[0].OpenWithPhony(g.ID)
	before := p.Game(g.ID)
	p.Wait(5 * time.Minute)
	apitest.Same(t, "the deadline", players[1].Mutate("challengePlay", apitest.On(g)).Deadline, before.Deadline)
	p.Wait(5 * time.Minute)
	apitest.Same(t, "the clocks", minutesLeft(players[1].Mutate("passTurn", apitest.On(g)), first), []int{27, 17})
}

func TestHintsAndTakebacksNeitherGainTimeNorCostAnotherPlayers(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(withClock(casual("HUMAN"), 25, 2, 0))
	first, players := g.Turn.Number, inOrderOfPlay(g, players)
	p.Wait(5 * time.Minute)
	apitest.Same(t, "the deadline after a hint", players[0].Mutate("askForHint", apitest.On(g)).Deadline, g.Deadline)
	apitest.Same(t, "after a move", minutesLeft(players[0].Step(g.ID), first), []int{22, 25})
	p.Wait(20 * time.Minute)
	g = players[0].Mutate("takeBack", apitest.On(g))
	apitest.Same(t, "after its takeback", minutesLeft(g, first), []int{20, 25})
	apitest.Same(t, "the deadline", g.Deadline.Sub(g.UpdatedAt).Round(time.Minute), 20*time.Minute)
}

func TestATakebackAgainstTheComputerLeavesTimeToMove(t *testing.T) {
	p := servertest.Once(t)
	player := p.Guest()
	g := myTurn(player, player.Create(withClock(casual("EASY_BOT"), 5, 10, 0)))
	myTurn(player, player.Mutate("passTurn", apitest.On(g)))
	p.Wait(12 * time.Minute)
	apitest.Same(t, "the seconds left", player.Mutate("takeBack", apitest.On(g)).Seats[0].ClockSeconds, 5)
}

func TestEachSeatAtOneScreenHasItsOwnClock(t *testing.T) {
	p := servertest.Once(t)
	player := p.Guest()
	g := player.Create(withClock(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"SELF"}}, 30, 0, 0))
	p.Wait(10 * time.Minute)
	player.Step(g.ID)
	p.Wait(3 * time.Minute)
	apitest.Same(t, "the clocks", minutesLeft(player.Step(g.ID), 1), []int{20, 27})
}

func TestAnOutageAndARestartCostAClockNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database)
		g, players := p.Table(withClock(apitest.TicTacToe, 30, 0, 0))
		p.Wait(10 * time.Minute)
		p.Freeze(5 * time.Hour)
		apitest.Same(t, "after an outage", minutesLeft(players[0].Step(g.ID), 1), []int{20, 30})
		p.Wait(5 * time.Minute)
		p.Stop()

		later := servertest.Start(t, database, func(s *servertest.Settings) { s.Ahead = servertest.Day })
		later.Wait(2 * time.Minute)
		g = players[1].At(later.URL).Step(g.ID)
		apitest.Same(t, "after a restart", minutesLeft(g, 1), []int{20, 23})
		apitest.Same(t, "the deadline", g.Deadline.Sub(g.UpdatedAt).Round(time.Minute), 20*time.Minute)
	})
}

func TestTwoNodesKeepOneClock(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	a := servertest.Start(t, database)
	g, players := a.Table(withClock(apitest.TicTacToe, 30, 2, 0))
	a.Wait(10 * time.Minute)
	b := servertest.Start(t, database, func(s *servertest.Settings) { s.Ahead = 10 * time.Minute })
	players[0].At(b.URL).Step(g.ID)
	g = players[1].Step(g.ID)
	apitest.Same(t, "the clocks", minutesLeft(g, 1), []int{22, 32})
	apitest.Same(t, "the other node's deadline", b.Game(g.ID).Deadline, g.Deadline)
}

func TestAClockIsCheckedAndIsPartOfARequest(t *testing.T) {
	p := servertest.Once(t)
	player := p.Guest()
	for _, refused := range []struct {
		reason string
		input  vars
	}{
		{"CLOCK_WITH_TURN_TIME", apitest.With(withClock(apitest.Scrabble, 25, 0, 0), "turnSeconds", 60)},
		{"CLOCK_OUT_OF_RANGE", withClock(apitest.Scrabble, 0, 1, 0)},
		{"CLOCK_OUT_OF_RANGE", withClock(apitest.Scrabble, 14*24*60+1, 0, 0)},
		{"INCREMENT_OUT_OF_RANGE", withClock(apitest.Scrabble, 25, -1, 0)},
		{"OVERTIME_OUT_OF_RANGE", withClock(apitest.Scrabble, 25, 0, -1)},
		{"OVERTIME_OUT_OF_RANGE", withClock(apitest.Scrabble, 25, 0, 61)},
		{"NO_OVERTIME", withClock(apitest.TicTacToe, 25, 0, 1)},
	} {
		_, err := player.TryMutate("createGame", vars{"input": refused.input})
		got := apitest.ExtensionsOf(t, err)
		apitest.Same(t, "the refusal", []any{got["code"], got["field"], got["reason"]}, []any{"INVALID_VALUE", "clock", refused.reason})
	}
	keyed := func(minutes int) vars {
		return vars{"input": withClock(apitest.TicTacToe, minutes, 0, 0), "idempotencyKey": "once"}
	}
	apitest.Same(t, "a repeat", player.Mutate("createGame", keyed(5)).ID, player.Mutate("createGame", keyed(5)).ID)
	apitest.Same(t, "another clock", player.CodeOf("createGame", keyed(6)), "IDEMPOTENCY_KEY_REUSED")
}
