package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// The search below the first move is negamax with alpha-beta cuts. Each value comes with whether it is
// proved: exactly if it lies between alpha and beta, and as a bound if not. What makes it fast:
//
//   - One good move often refutes a position, and the best by equity is found without listing the rest.
//   - A move that leaves the other player a way to go out can gain only so much. That is known from the
//     squares that it covers, so most moves are never placed on a board.
//   - Positions that are reached twice, as by the same plays in another order, keep what was proved.

// maxPlies allows each tile to be played alone, with a pass before it.
const maxPlies = 4*kit.RackSize + 2

// placeNodes is about as many nodes of the graph as could be visited in the time it takes to make a move.
const placeNodes = 100

// node is a position as the player on turn sees it.
type node struct {
	position movegen.Position
	rack     movegen.Rack
	other    kit.Tiles
	ply      int
	// passed reports whether the other player has just passed.
	passed bool
	// played is a hash of which player has put which tiles where.
	played uint64
	// threats holds the best ways for the other player to go out, once the moves are listed.
	threats []threat
}

func (n *node) key() uint64 {
	key := n.played<<2 | uint64(n.ply&1)
	if n.passed {
		key |= 2
	}
	return key
}

type threat struct {
	zone  movegen.Zone
	score int32
}

// ceiling returns the most that a move can gain.
func (n *node) ceiling(move *movegen.Play) int32 {
	if gain, ends := n.ending(move); ends {
		return gain
	}
	for i := range n.threats {
		if !n.threats[i].zone.Touches(move) {
			return move.Score - n.threats[i].score - 2*n.rack.Points(move.Kept)
		}
	}
	return infinity
}

// ending returns the gain of a move that ends the game.
func (n *node) ending(move *movegen.Play) (gain int32, ends bool) {
	switch {
	case move.Kept == 0:
		return move.Score + 2*int32(n.position.Set().Value(n.other)), true
	case move.Len() == 0 && n.passed:
		// Two passes leave both players where they were, so they would go on passing.
		return int32(n.position.Set().Value(n.other)) - n.rack.Points(n.rack.All), true
	}
	return 0, false
}

// knowledge is the proved bounds on the value of a position, and the move that did best there.
type knowledge struct {
	move         movegen.Play
	lower, upper int32
}

// option is a move with the most that it can gain, and a guess at what it does.
type option struct {
	move             movegen.Play
	ceiling, promise int32
}

// options lists the moves of a position, a pass included, the most promising first. Of those that cannot
// gain more than floor it lists only the one with the highest ceiling.
func (e *endgame) options(n *node, floor int32) []option {
	const mostThreats = 32
	set := n.position.Set()
	var other movegen.Rack
	other.Set(set, n.other)
	outs := e.generator.Outs(&n.position, &other, mostThreats)
	n.threats = make([]threat, len(outs))
	for i := range outs {
		n.threats[i] = threat{n.position.Zone(&outs[i]), outs[i].Score}
	}
	var values movegen.Leaves
	valueLastLeaves(&values, &n.rack, set.Value(n.other))
	options, hopeless := e.lists[n.ply][:0], option{ceiling: -infinity, promise: -infinity}
	add := func(moves []movegen.Play) {
		for i := range moves {
			move := &moves[i]
			if ceiling := n.ceiling(move); ceiling > floor {
				options = append(options, option{*move, ceiling, min(ceiling, move.Score+values[move.Kept]/movegen.Point)})
			} else if ceiling > hopeless.ceiling {
				hopeless.move, hopeless.ceiling = *move, ceiling
			}
		}
	}
	// One rack's plays are too few to need cutting short, and that is the only error.
	_ = e.generator.All(context.Background(), &n.position, &n.rack, add)
	add([]movegen.Play{{Kept: n.rack.All}})
	slices.SortFunc(options, func(a, b option) int { return cmp.Compare(b.promise, a.promise) })
	if hopeless.ceiling > -infinity {
		options = slices.Insert(options, 0, hopeless)
	}
	e.lists[n.ply] = options
	return options
}

// value returns the points that the player on turn gains from here on.
func (e *endgame) value(n *node, known knowledge, alpha, beta int32) (best int32, proved bool) {
	best, proved = e.after(n, &known.move, alpha, beta)
	if best < beta {
		first, left := known.move, e.breadth>>(n.ply-1)-1
		if left <= 0 {
			e.known[n.key()] = known
			return best, false
		}
		for _, option := range e.options(n, max(alpha, best)) {
			if option.ceiling <= max(alpha, best) {
				best = max(best, option.ceiling)
				continue
			}
			if option.move.Same(first) {
				continue
			}
			if left--; left < 0 || e.stopped {
				proved = false
				break
			}
			gain, sure := e.scout(n, &option.move, max(alpha, best), beta)
			if gain > max(alpha, best) {
				known.move = option.move
			}
			if best, proved = max(best, gain), proved && sure; best >= beta {
				proved = sure
				break
			}
		}
	}
	if proved && best > alpha {
		known.lower = max(known.lower, best)
	}
	if proved && best < beta {
		known.upper = min(known.upper, best)
	}
	e.known[n.key()] = known
	return best, proved
}

// scout is after for a move that is expected to gain no more than alpha, which is quicker to show than how much.
func (e *endgame) scout(n *node, move *movegen.Play, alpha, beta int32) (gain int32, proved bool) {
	if alpha > -infinity && alpha+1 < beta {
		if gain, proved = e.after(n, move, alpha, alpha+1); gain <= alpha || gain >= beta {
			return gain, proved
		}
	}
	return e.after(n, move, alpha, beta)
}

// after returns the points that a move and all that follows it gain for the player who makes it.
func (e *endgame) after(n *node, move *movegen.Play, alpha, beta int32) (gain int32, proved bool) {
	if gain, ends := n.ending(move); ends {
		return gain, true
	}
	if e.stopped = e.stopped || e.stop(); e.stopped {
		return 0, false
	}
	next := &e.nodes[n.ply]
	next.ply, next.passed, next.played = n.ply+1, move.Len() == 0, n.played+hash(move, n.ply&1)
	alpha, beta = move.Score-beta, move.Score-alpha
	known, seen := e.known[next.key()]
	switch {
	case !seen:
	case known.lower >= beta || known.lower == known.upper:
		return move.Score - known.lower, true
	case known.upper <= alpha:
		return move.Score - known.upper, true
	}
	e.generator.Nodes += placeNodes
	set := n.position.Set()
	next.position, next.other = n.position, n.rack.Tiles(move.Kept)
	next.position.Place(move)
	next.rack.Set(set, n.other)
	if !seen {
		var values movegen.Leaves
		valueLastLeaves(&values, &next.rack, set.Value(next.other))
		known = knowledge{BestMove(e.generator, &next.position, &next.rack, &values, false), -infinity, infinity}
	}
	gain, proved = e.value(next, known, alpha, beta)
	return move.Score - gain, proved
}

// hash is a sum over a move's tiles, so the order in which tiles came to the board does not matter.
func hash(move *movegen.Play, player int) (sum uint64) {
	for tile := range move.Tiles() {
		mixed := uint64(1+player<<24+tile.Row<<16+tile.Column<<8+int(tile.Square)) * 0x9E3779B97F4A7C15
		mixed = (mixed ^ mixed>>32) * 0xD6E8FEB86659FD93
		sum += mixed ^ mixed>>32
	}
	return sum
}
