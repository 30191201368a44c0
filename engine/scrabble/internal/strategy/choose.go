// Package strategy is how a computer opponent weighs its moves.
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
	// Leaves is the table for the position's tile set.
	Leaves *leaves.Table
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

// Glance returns the move with the best sum of its score and the value of the tiles kept.
func Glance(generator *movegen.Generator, s *Situation) movegen.Play {
	return candidates(generator, s, lookahead{candidates: 1})[0]
}

// nodeBudget bounds the work of one turn, whatever the word list and however many blanks are about.
const nodeBudget = 4_000_000

// Ponder also looks ahead, if there is one opponent. Its effort is counted in nodes, not in time, so
// the same situation and random numbers give the same move on any machine.
func Ponder(ctx context.Context, generator *movegen.Generator, s *Situation, random *rand.Rand) (move movegen.Play, err error) {
	limit := generator.Nodes + nodeBudget
	stop := func() bool { return generator.Nodes > limit || ctx.Err() != nil }
	switch {
	case s.Opponents > 1:
		move = Glance(generator, s)
	case s.Bag == 0:
		move = searchEndgame(generator, s, stop)
	case s.Bag <= kit.RackSize:
		move = simulate(generator, s, preEndgame, random, stop)
	default:
		move = simulate(generator, s, midgame, random, stop)
	}
	return move, ctx.Err()
}

// candidates returns the moves of highest equity, best first. There is always one.
func candidates(generator *movegen.Generator, s *Situation, look lookahead) []movegen.Play {
	var values movegen.Leaves
	valueLeaves(&values, s.Leaves, s.Rack, s.Bag, s.Position.Set().Value(s.Unseen))
	if s.Bag > 0 {
		s.Leaves.Adjust(&values, s.Rack, s.Unseen, s.Bag)
	}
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

// valueLeaves uses the table while there are tiles to draw.
func valueLeaves(values *movegen.Leaves, table *leaves.Table, rack *movegen.Rack, bag, otherPoints int) {
	if bag > 0 {
		table.Fill(values, rack)
	} else {
		valueLastLeaves(values, rack, otherPoints)
	}
}

// valueLastLeaves is for an empty bag. Going out wins twice the points on the other racks, and tiles
// kept risk the same loss and give the others another turn.
func valueLastLeaves(values *movegen.Leaves, rack *movegen.Rack, otherPoints int) {
	const anotherTurn = 10
	values[0] = 2 * int32(otherPoints) * movegen.Point
	for kept := movegen.Slots(1); kept <= rack.All; kept++ {
		values[kept] = -(2*rack.Points(kept) + anotherTurn) * movegen.Point
	}
}
