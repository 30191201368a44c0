package scrabble_test

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

func (g *table) overtime(seat, seconds int) *table {
	g.State = g.rules.ChargeOvertime(g.State, seat, seconds)
	return g
}

func TestEachMinuteOfOvertimeBegunCostsTenPointsAndCanCostTheGame(t *testing.T) {
	// Seat 1 goes out and leads by 15 to -5.
	for seconds, want := range map[int]struct {
		score  int
		result engine.Result
	}{1: {5, engine.Won}, 60: {5, engine.Won}, 61: {-5, engine.Lost}, 121: {-15, engine.Lost}} {
		game := rig(t, "", "ACT", "K").under(scrabble.Void).move(cat).overtime(1, seconds)
		if seat := game.rules.Standing(game.Public).Seats[0]; *seat.Score != want.score || seat.Result != want.result {
			t.Errorf("after %d seconds the seat has %d and has %s, want %v", seconds, *seat.Score, seat.Result, want)
		}
	}
}

func TestAChallengeIsPartOfATurnUnlessItCostsTheTurn(t *testing.T) {
	for _, rule := range challengeRules {
		for _, challenged := range []scrabble.Move{cat, phony} {
			game := rig(t, "EEEEEEE", "ACT", "AS").under(rule).move(challenged, challenge)
			if standing := game.rules.Standing(game.Public); standing.MidTurn != (standing.Turn == 2) {
				t.Errorf("under %s, got %+v after %q", rule, standing, linesOf(game.Public.Turns))
			}
			if game.move(pass); game.rules.Standing(game.Public).MidTurn {
				t.Errorf("under %s, the turn goes on after %q", rule, linesOf(game.Public.Turns))
			}
		}
	}
}

func TestGCGOfOvertime(t *testing.T) {
	rig(t, "", "ACT", "K").under(scrabble.Void).move(cat).overtime(1, 1).overtime(2, 61).wantGCG("Ada", "Bo", `
		#player1 Ada Ada
		#player2 Bo Bo
		>Ada: ACT 8G CAT +10 10
		>Ada:  (K) +5 15
		>Bo: K (K) -5 -5
		>Ada:  (time) -10 5
		>Bo: K (time) -20 -25`)
}

func TestAGameLostOnTimeBeforeAnyMoveReadsBack(t *testing.T) {
	game := deal(t, small(), 2, 1).forfeit(2, engine.TimedOut).overtime(2, 3600)
	text, err := scrabble.GCG(game.Public, nil, []string{"Ada", "Bo"})
	if err != nil {
		t.Fatal(err)
	}
	if read, _ := reviewFile(t, small(), text); !slices.Equal(read.Scores, []int{0, -600}) {
		t.Errorf("got %v from\n%s", read.Scores, text)
	}
}
