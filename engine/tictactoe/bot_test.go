package tictactoe

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/engine"
)

func choose(t *testing.T, state State, level engine.Level, random *rand.Rand) Square {
	t.Helper()
	square, err := Rules{}.Choose(t.Context(), state.View(len(state.Public.Marks)%2+1), level, random)
	if err != nil {
		t.Fatal(err)
	}
	return square
}

func play(t *testing.T, state State, square Square) State {
	t.Helper()
	next, err := Rules{}.Play(state, square, nil)
	if err != nil {
		t.Fatalf("%v at %v: %v", square, state.Public.Grid(), err)
	}
	return next
}

// The opponent tries every square, and the bot every square that it picks among.
func TestHardNeverLosesInAnyLineOfPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for seat := 1; seat <= 2; seat++ {
		results := map[engine.Result]int{}
		var explore func(State)
		explore = func(state State) {
			standing, at := Rules{}.Standing(state.Public), state.Public.position()
			if standing.Over() {
				results[standing.Seats[seat-1].Result]++
				return
			}
			moves := at.empty()
			if standing.Turn == seat {
				moves = solution()[at].best
				if square := choose(t, state, engine.Hard, random); moves>>square.index()&1 == 0 {
					t.Fatalf("at %v it chose %v, which this test does not follow", state.Public.Grid(), square)
				}
			}
			for _, square := range moves.squares() {
				explore(play(t, state, square))
			}
		}
		explore(State{})
		if results[engine.Lost] > 0 || results[engine.Won] == 0 || results[engine.Drawn] == 0 {
			t.Errorf("from seat %d: %v", seat, results)
		}
	}
}

func TestMediumAndHardTakeAWinAtOnce(t *testing.T) {
	// X X .
	// O O .
	// . . .
	state, random := stateOf(t, "1425"), rand.New(rand.NewPCG(1, 0))
	for range 50 {
		for _, level := range []engine.Level{engine.Medium, engine.Hard} {
			if square := choose(t, state, level, random); square != (Square{1, 3}) {
				t.Fatalf("%s chose %v", level, square)
			}
		}
	}
}

func TestEachLevelLosesLessThanTheOneBelow(t *testing.T) {
	const games = 400
	random, lostBelow := rand.New(rand.NewPCG(1, 0)), math.MaxInt
	for _, level := range []engine.Level{engine.Beginner, engine.Easy, engine.Medium, engine.Hard} {
		lost := 0
		for game := range games {
			levels := [2]engine.Level{engine.Hard, engine.Hard}
			levels[game%2] = level
			var state State
			for !(Rules{}).Standing(state.Public).Over() {
				state = play(t, state, choose(t, state, levels[len(state.Public.Marks)%2], random))
			}
			if (Rules{}).Standing(state.Public).Seats[game%2].Result == engine.Lost {
				lost++
			}
		}
		t.Logf("%s lost %d of %d games to HARD", level, lost, games)
		if lost >= lostBelow {
			t.Errorf("%s is no better than the level below", level)
		}
		lostBelow = lost
	}
}

func TestChooseRefusesAnUnknownLevelOrAFinishedGame(t *testing.T) {
	if _, err := (Rules{}).Choose(t.Context(), View{}, "EXPERT", nil); engine.CodeOf(err) != engine.InvalidValue {
		t.Errorf("an unknown level: got %v", err)
	}
	if _, err := (Rules{}).Choose(t.Context(), stateOf(t, "123546879").View(2), engine.Hard, nil); engine.CodeOf(err) != engine.GameOver {
		t.Errorf("a full grid: got %v", err)
	}
}
