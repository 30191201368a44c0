// Package strategy is how the HARD opponent chooses a move.
//
// A move is a [movegen.Play]. One that places nothing exchanges the tiles that it does not keep,
// and is a pass if it keeps them all.
package strategy

import (
	"context"
	"math/rand/v2"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/leaves"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// Situation is what the player on turn knows.
type Situation struct {
	Position *movegen.Position
	Rack     *movegen.Rack
	// Unseen is the tiles in the bag and on the other racks, and Bag how many are in the bag.
	Unseen kit.Tiles
	Bag    int
	// Opponents counts the others still playing. Against one, Lead is the difference in score.
	Opponents, Lead int
	// LastIdle reports whether one more turn without a play could help to end the game.
	LastIdle bool
	// Accept says whether the player is willing to make a play.
	Accept func(*movegen.Play) bool
}

// Choose returns the move that looks best. Its effort is counted in searches, not in time, so the
// same situation and random numbers give the same move on any machine.
func Choose(ctx context.Context, generator *movegen.Generator, s *Situation, random *rand.Rand) (movegen.Play, error) {
	if s.Opponents == 1 && s.Bag == 0 && Budget > 0 {
		return searchEndgame(ctx, generator, s, Budget)
	}
	look := midgame
	if s.Bag <= PreBag {
		look = preEndgame
	}
	if s.Opponents > 1 {
		look.candidates = 1
	}
	moves := candidates(generator, s, look)
	if len(moves) == 1 {
		return moves[0], nil
	}
	return simulate(ctx, generator, s, moves, look, random)
}

var Budget, PreBag = 1500, 7

// candidates returns the moves of highest equity, best first. There is always one.
func candidates(generator *movegen.Generator, s *Situation, look lookahead) []movegen.Play {
	var values movegen.Leaves
	valueLeaves(&values, s.Rack, s.Bag, s.Unseen.Value())
	ranking := movegen.Ranking{Size: look.candidates, Accept: s.Accept}
	moves := generator.Rank(s.Position, s.Rack, &values, &ranking)
	if s.Bag >= kit.RackSize && (!s.LastIdle || len(moves) == 0) {
		ranking.Accept = nil
		ranking.Offer([]movegen.Play{BestExchange(s.Rack, &values)})
		moves = ranking.Plays()
	}
	if len(moves) == 0 {
		return []movegen.Play{{Kept: s.Rack.All}}
	}
	for moves[len(moves)-1].Equity < moves[0].Equity-look.margin*movegen.Point {
		moves = moves[:len(moves)-1]
	}
	return moves
}

// BestExchange returns the exchange that keeps the most valuable tiles.
func BestExchange(rack *movegen.Rack, values *movegen.Leaves) (best movegen.Play) {
	for kept := range rack.All {
		if values[kept] > best.Equity {
			best = movegen.Play{Kept: kept, Equity: values[kept]}
		}
	}
	return best
}

// valueLeaves uses the trained table while there are tiles to draw. After that, going out wins twice
// the points on the other racks, and tiles kept risk the same loss and give the others another turn.
func valueLeaves(values *movegen.Leaves, rack *movegen.Rack, bag, otherPoints int) {
	const anotherTurn = 10
	if bag > 0 {
		leaves.Trained.Fill(values, rack)
		return
	}
	values[0] = 2 * int32(otherPoints) * movegen.Point
	for kept := movegen.Slots(1); kept <= rack.All; kept++ {
		values[kept] = -(2*rack.Points(kept) + anotherTurn) * movegen.Point
	}
}
