package strategy

import (
	"math"
	"slices"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

const infinity = math.MaxInt16

// endgame searches a game of two with an empty bag, where the unseen tiles are the other rack.
//
// Every line is played to the end, so a value is always a real final margin. What is limited is
// breadth: each ply tries only its most promising plays, half as many as the ply before, and the
// search is repeated twice as broad until it has left nothing out or the budget is spent.
type endgame struct {
	generator *movegen.Generator
	// stop is asked before each position is searched.
	stop    func() bool
	stopped bool
	// breadth is how many replies to the first move are tried, and narrowed whether any ply had more.
	breadth  int
	narrowed bool
}

// searchEndgame returns the best move found by the time that stop says to give up.
func searchEndgame(generator *movegen.Generator, s *Situation, stop func() bool) movegen.Play {
	const firstMoves = 32
	e := endgame{generator: generator, stop: stop, breadth: 1, narrowed: true}
	var best movegen.Play
	for ; e.narrowed && !e.stopped; e.breadth *= 2 {
		e.narrowed = false
		moves := e.moves(s.Position, s.Rack, s.Unseen, movegen.Ranking{Size: firstMoves * e.breadth, Accept: s.Accept})
		if e.breadth == 1 {
			best = moves[0]
		}
		// With the best so far searched first, even an unfinished pass can only improve on it.
		moves = slices.DeleteFunc(moves, func(move movegen.Play) bool { return movegen.Compare(&move, &best) == 0 })
		alpha := int32(-infinity)
		for _, move := range slices.Insert(moves, 0, best) {
			value := e.after(&move, node{s.Position, s.Rack, s.Unseen, 0, false}, alpha, infinity)
			if e.stopped {
				break
			}
			if value > alpha {
				best, alpha = move, value
			}
		}
	}
	return best
}

// node is a position as the player on turn sees it.
type node struct {
	position *movegen.Position
	rack     *movegen.Rack
	other    kit.Tiles
	ply      int
	// passed reports whether the other player has just passed.
	passed bool
}

// moves returns the most promising plays, and a pass if there is room for it.
func (e *endgame) moves(position *movegen.Position, rack *movegen.Rack, other kit.Tiles, ranking movegen.Ranking) []movegen.Play {
	var values movegen.Leaves
	valueLastLeaves(&values, rack, position.Set().Value(other))
	moves := e.generator.Rank(position, rack, &values, &ranking)
	if len(moves) == ranking.Size {
		e.narrowed = true
		return moves
	}
	return append(moves, movegen.Play{Kept: rack.All})
}

// value returns the margin that the player on turn gains from here on, by negamax with alpha-beta cuts.
func (e *endgame) value(n node, alpha, beta int32) int32 {
	if e.stopped = e.stop(); e.stopped {
		return 0
	}
	best := int32(-infinity)
	for _, move := range e.moves(n.position, n.rack, n.other, movegen.Ranking{Size: max(1, e.breadth>>(n.ply-1))}) {
		best = max(best, e.after(&move, n, max(alpha, best), beta))
		if best >= beta || e.stopped {
			break
		}
	}
	return best
}

// after returns the margin that a move and all that follows it gain for the player who makes it.
func (e *endgame) after(move *movegen.Play, n node, alpha, beta int32) int32 {
	set, pass := n.position.Set(), move.Len() == 0
	switch {
	case move.Kept == 0:
		return move.Score + 2*int32(set.Value(n.other))
	case pass && n.passed:
		// Two passes leave both players where they were, so they would go on passing.
		return int32(set.Value(n.other)) - n.rack.Points(n.rack.All)
	}
	position := *n.position
	position.Place(move)
	var rack movegen.Rack
	rack.Set(set, n.other)
	reply := node{&position, &rack, n.rack.Tiles(move.Kept), n.ply + 1, pass}
	return move.Score - e.value(reply, move.Score-beta, move.Score-alpha)
}
