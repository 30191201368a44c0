package analysis

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/leaves"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
	"github.com/parlor/parlor/engine/scrabble/internal/testwords"
)

var english = kit.English()

// ending returns a board with a few plays on it, and two racks of a given size.
func ending(graph *gaddag.Graph, seed uint64, size int) *Situation {
	s := &Situation{Position: new(movegen.Position), Rack: new(movegen.Rack), Leaves: leaves.For(english), Leads: []int{0}}
	s.Position.Load(english, graph, &kit.Grid{})
	bag := english.Full.Bag()
	bag.Shuffle(rand.New(rand.NewPCG(seed, 0)))
	for range 3 {
		var tiles kit.Tiles
		tiles, bag = bag.Refill(kit.Tiles{})
		s.Rack.Set(english, tiles)
		play := Glance(new(movegen.Generator), s)
		s.Position.Place(&play)
	}
	mine, _ := bag[:size].Refill(kit.Tiles{})
	s.Unseen, _ = bag[size : 2*size].Refill(kit.Tiles{})
	s.Rack.Set(english, mine)
	return s
}

// minimax plays out every line, with no pruning, and returns the margin after each move.
func minimax(t *testing.T, position *movegen.Position, mine, theirs kit.Tiles, passed bool) (margins map[movegen.Play]int, best int) {
	t.Helper()
	var rack movegen.Rack
	rack.Set(english, mine)
	moves := []movegen.Play{{Kept: rack.All}}
	if err := new(movegen.Generator).All(t.Context(), position, &rack, func(plays []movegen.Play) { moves = append(moves, plays...) }); err != nil {
		t.Fatal(err)
	}
	margins, best = map[movegen.Play]int{}, -infinity
	for _, move := range moves {
		margin := int(move.Score)
		switch {
		case move.Kept == 0:
			margin += 2 * english.Value(theirs)
		case move.Len() == 0 && passed:
			margin = english.Value(theirs) - english.Value(mine)
		default:
			next := *position
			next.Place(&move)
			_, reply := minimax(t, &next, theirs, rack.Tiles(move.Kept), move.Len() == 0)
			margin -= reply
		}
		move.Equity = 0
		margins[move], best = margin, max(best, margin)
	}
	return margins, best
}

func TestASmallEndgameIsSolvedExactly(t *testing.T) {
	graph := testwords.Graph(testwords.Of("AN", "AT", "BE", "DO", "HE", "IN", "IS", "IT", "ME", "NO", "OR", "TO", "US", "EAR", "ONE", "TEA"))
	improved := 0
	for seed := range uint64(40) {
		s := ending(graph, seed, 3)
		margins, best := minimax(t, s.Position, s.Rack.Tiles(s.Rack.All), s.Unseen, false)
		choices := Deep(t.Context(), new(movegen.Generator), s, 1+int(seed%4), nil)
		for _, choice := range choices {
			move, gain := choice.Play, int(choice.Equity/movegen.Point)
			move.Equity = 0
			if want, ok := margins[move]; !ok || !choice.Solved || gain != want {
				t.Errorf("seed %d: got %+v, want a gain of %d", seed, choice, want)
			}
		}
		for i, want := range slices.Backward(slices.Sorted(maps.Values(margins))) {
			if place := len(margins) - 1 - i; place < len(choices) && int(choices[place].Equity) != want*movegen.Point {
				t.Errorf("seed %d: choice %d is %+v, want a gain of %d", seed, place+1, choices[place], want)
			}
		}
		move, _ := Ponder(t.Context(), new(movegen.Generator), s, nil)
		hasty := Glance(new(movegen.Generator), s)
		move.Equity, hasty.Equity = 0, 0
		if got, ok := margins[move]; !ok || got != best {
			t.Errorf("seed %d: got a margin of %d, want %d", seed, got, best)
		}
		if margins[hasty] < best {
			improved++
		}
	}
	if improved < 3 {
		t.Errorf("only %d of these endgames need a search", improved)
	}
}

func TestAnEndgameOutOfBudgetStillGivesAnAcceptedPlay(t *testing.T) {
	s := ending(testwords.Graph(testwords.Small()), 1, kit.RackSize)
	s.Accept = func(play *movegen.Play) bool { return play.Len() == 2 }
	for _, budget := range []int{0, 20_000, 400_000} {
		var generator movegen.Generator
		move := newEndgame(&generator, s).choices(t.Context(), 1, budget)[0]
		if move.Len() != 2 || move.Solved || generator.Nodes > budget+40_000 {
			t.Errorf("with a budget of %d: got %+v after %d nodes", budget, move, generator.Nodes)
		}
	}
}
