package tictactoe

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/enginetest"
)

func TestConformance(t *testing.T) {
	enginetest.Run(t, enginetest.Subject[engine.None, Public, engine.None, engine.None, Square]{
		Rules: Rules{},
		RandomMove: func(_ View, random *rand.Rand) Square {
			return Square{Row: random.IntN(5), Column: random.IntN(5)}
		},
	})
}

// stateOf reads a game in its stored form, where squares are numbered 1 to 9 in reading order.
func stateOf(tb testing.TB, text string) State {
	tb.Helper()
	var state State
	if err := state.Public.UnmarshalText([]byte(text)); err != nil {
		tb.Fatal(err)
	}
	return state
}

func TestEnumerationGivesTheKnownCounts(t *testing.T) {
	// For each position, how many of the games through it end in each result for X.
	positions := map[string]map[engine.Result]int{}
	var explore func(State) map[engine.Result]int
	explore = func(state State) map[engine.Result]int {
		key := strings.Join(state.Public.Grid(), "")
		if games, seen := positions[key]; seen {
			return games
		}
		games := map[engine.Result]int{}
		positions[key] = games
		if standing := (Rules{}).Standing(state.Public); standing.Over() {
			games[standing.Seats[0].Result] = 1
			return games
		}
		for _, square := range everySquare.squares() {
			if next, err := (Rules{}).Play(state, square, nil); err == nil {
				for result, n := range explore(next) {
					games[result] += n
				}
			}
		}
		return games
	}
	want := map[engine.Result]int{engine.Won: 131_184, engine.Lost: 77_904, engine.Drawn: 46_080}
	if got := explore(State{}); !maps.Equal(got, want) || len(positions) != 5478 {
		t.Errorf("got %v in %d positions", got, len(positions))
	}
}

func TestTheGridAndItsWinningLine(t *testing.T) {
	for _, c := range []struct {
		marks, grid string
		line        []Square
	}{
		{"", "... ... ...", nil},
		{"12457", "XO. XO. X..", []Square{{1, 1}, {2, 1}, {3, 1}}},
		{"152397", "XXO .O. O.X", []Square{{1, 3}, {2, 2}, {3, 1}}},
		{"123546879", "XOX XOO OXX", nil},
	} {
		public := stateOf(t, c.marks).Public
		line := public.WinningLine()
		if grid := strings.Join(public.Grid(), " "); grid != c.grid || !slices.Equal(line, c.line) || (line == nil) != (c.line == nil) {
			t.Errorf("%s: got %s and %v", c.marks, grid, line)
		}
	}
}

func TestRefusals(t *testing.T) {
	state := stateOf(t, "5")
	for square, field := range map[Square]string{{0, 1}: "row", {4, 1}: "row", {1, 0}: "column", {1, 4}: "column"} {
		_, err := Rules{}.Play(state, square, nil)
		if refusal, ok := errors.AsType[*engine.Error](err); !ok || refusal.Code != engine.InvalidValue || refusal.Details["field"] != field {
			t.Errorf("%v: got %v", square, err)
		}
	}
	if _, err := (Rules{}).Play(state, Square{2, 2}, nil); engine.CodeOf(err) != engine.OccupiedLocation {
		t.Errorf("a taken square: got %v", err)
	}
}

func TestAForfeitOffTurnIsStoredAndLoses(t *testing.T) {
	text, err := Rules{}.Forfeit(stateOf(t, "519"), 1, engine.Resigned, nil).Public.MarshalText()
	if err != nil || string(text) != "519 1 RESIGNED" {
		t.Fatalf("got %q, %v", text, err)
	}
	got := Rules{}.Standing(stateOf(t, string(text)).Public)
	if got.End != engine.Resigned || got.Seats[0].Result != engine.Lost || got.Seats[1].Result != engine.Won {
		t.Errorf("got %+v", got)
	}
}

func TestADamagedGameIsRefused(t *testing.T) {
	for _, text := range []string{"0", "x", "55", "124578", "5 ", "5 1", "5 3 RESIGNED"} {
		if err := new(Public).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("accepted %q", text)
		}
	}
}

// BenchmarkMove is the engine's share of a move on a server: load, play and save.
func BenchmarkMove(b *testing.B) {
	game := engine.Define("TIC_TAC_TOE", Rules{})
	saved := []byte(`{"format":1,"seed":"AAAAAAAAAAAAAAAAAAAAAA==","steps":6,"public":"1235","secret":{}}`)
	for b.Loop() {
		match, err := game.Load(saved)
		if err == nil {
			match, err = match.Play(1, Square{2, 1})
		}
		if err == nil {
			_, err = match.Save()
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
