// Package analysis weighs the moves of a turn, for the computer opponents, the review and hints alike.
//
// A move is a [movegen.Play]. One that places nothing exchanges the tiles that it does not keep,
// and is a pass if it keeps them all.
package analysis

import (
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
	// Leads holds the player's score less that of each other player, in the order in which they will move.
	Leads []int
	// LastIdle reports whether one more turn without a play could help to end the game.
	LastIdle bool
	// Accept says whether the player is willing to make a play.
	Accept func(*movegen.Play) bool
}

// endgame reports whether the unseen tiles must be the rack of the only opponent.
func (s *Situation) endgame() bool { return s.Bag == 0 && len(s.Leads) == 1 }

// values returns the equity of keeping each part of the rack. While there are tiles to draw, to
// keep nothing is worth nothing.
func (s *Situation) values() (values movegen.Leaves) {
	valueLeaves(&values, s.Leaves, s.Rack, s.Bag, s.Position.Set().Value(s.Unseen))
	if s.Bag == 0 {
		return values
	}
	s.Leaves.Adjust(&values, s.Rack, s.Unseen, s.Bag)
	for kept, nothing := s.Rack.All, values[0]; kept <= s.Rack.All; kept-- {
		values[kept] -= nothing
	}
	// The table takes a full rack for a fresh one. After a pass it is one that has just come to nothing.
	values[s.Rack.All] = min(values[s.Rack.All], 0)
	return values
}

// ranked returns up to count moves of highest equity, best first, of which only so many are
// exchanges. It is a pass if there is nothing else.
func ranked(generator *movegen.Generator, s *Situation, count, exchanges int) []movegen.Play {
	values := s.values()
	ranking := movegen.Ranking{Size: count, Accept: s.Accept}
	moves := generator.Rank(s.Position, s.Rack, &values, &ranking)
	if s.Bag >= kit.RackSize && (!s.LastIdle || len(moves) == 0) {
		ranking.Accept = nil
		ranking.Offer(bestExchanges(s.Rack, &values, exchanges))
		moves = ranking.Plays()
	}
	if len(moves) == 0 {
		return []movegen.Play{{Kept: s.Rack.All, Equity: values[s.Rack.All]}}
	}
	return moves
}

// bestExchanges returns up to count different exchanges, best first.
func bestExchanges(rack *movegen.Rack, values *movegen.Leaves, count int) []movegen.Play {
	ranking := movegen.Ranking{Size: count}
	for kept := range rack.All {
		if rack.Usual(kept) == kept {
			ranking.Offer([]movegen.Play{{Kept: kept, Equity: values[kept]}})
		}
	}
	return ranking.Plays()
}

// BestMove returns the play of highest equity by the given values, or an exchange if one is allowed and
// is better. It is a pass if there is neither.
func BestMove(generator *movegen.Generator, position *movegen.Position, rack *movegen.Rack, values *movegen.Leaves, mayExchange bool) movegen.Play {
	other := movegen.Play{Kept: rack.All}
	if mayExchange {
		other = movegen.Play{Equity: values[0]}
		for kept := range rack.All {
			if values[kept] > other.Equity {
				other.Kept, other.Equity = kept, values[kept]
			}
		}
	}
	if play, ok := generator.Top(position, rack, values); ok && (!mayExchange || play.Equity >= other.Equity) {
		return play
	}
	return other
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
