package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

const infinity = math.MaxInt16

// endgame searches a game of two with an empty bag, where the unseen tiles are the other rack.
//
// Every line is played to the end, so a value is always a real final margin. What is limited is
// breadth: each ply tries only its most promising moves, half as many as the ply before, and the
// search is repeated more broadly until nothing that it left out could matter, or it is told to stop.
type endgame struct {
	generator *movegen.Generator
	situation *Situation
	root      node
	// first holds the first moves, with the best so far in front. So many of them are known to be accepted.
	first    []line
	accepted int
	// finished reports whether the one in front is proved to be the best.
	finished bool
	// made, if set, is one more first move to value, however bad it is.
	made *line

	// stop is asked before each position is searched.
	stop    func() bool
	stopped bool
	// breadth is how many replies to the first move are tried.
	breadth int64
	// known has an entry for each position searched, so the budget bounds it too.
	known map[uint64]knowledge
	// nodes holds the positions of the current line after the root, and lists the moves at each ply.
	nodes [maxPlies]node
	lists [maxPlies][]option
}

// line is a first move, and the points that it gains by the end.
type line struct {
	move movegen.Play
	gain int32
	// solved reports whether gain is proved. Otherwise it is an estimate.
	solved bool
}

func newEndgame(generator *movegen.Generator, s *Situation) *endgame {
	e := &endgame{generator: generator, situation: s, breadth: 1, known: map[uint64]knowledge{}}
	e.root = node{position: *s.Position, rack: *s.Rack, other: s.Unseen}
	for _, option := range e.options(&e.root, -infinity) {
		e.first = append(e.first, line{move: option.move, gain: option.promise})
	}
	return e
}

// choices returns up to count best first moves. If there is no time to prove them all, it proves the best.
func (e *endgame) choices(ctx context.Context, count, budget int) []Choice {
	stop := within(ctx, e.generator, budget)
	if count == 1 {
		e.solve(1, stop)
	} else if !e.solve(count, within(ctx, e.generator, budget/2)) {
		breadth := e.breadth
		if e.solve(1, stop) {
			e.breadth = breadth
			e.solve(count, stop)
		}
	}
	leaders := e.first[:min(count, len(e.first))]
	slices.SortStableFunc(leaders, byGain)
	choices := make([]Choice, len(leaders))
	for i := range leaders {
		choices[i] = e.choice(&leaders[i])
		if e.made != nil && e.made.move.Same(leaders[i].move) {
			*e.made = leaders[i]
		}
	}
	return choices
}

func byGain(a, b line) int { return cmp.Compare(b.gain, a.gain) }

// choice gives a gain as solved only once the best move is proved, so a solved first choice is the position's value.
func (e *endgame) choice(l *line) Choice {
	choice := Choice{Play: l.move, Solved: l.solved && e.finished}
	choice.Equity = l.gain * movegen.Point
	margin := int32(e.situation.Leads[0]) + l.gain
	if choice.WinChance = decided(margin); !l.solved {
		choice.WinChance = 1 / (1 + math.Exp(-float64(margin)/unsolvedScale))
	}
	return choice
}

// unsolvedScale allows for an unfinished search being a few points from the true gain.
const unsolvedScale = 4

// solve brings the count best first moves to the front, and reports whether it has proved them so.
func (e *endgame) solve(count int, stop func() bool) (proved bool) {
	e.stop, e.stopped = stop, false
	for ; ; e.breadth *= 2 {
		proved = e.round(count)
		e.finished = e.finished || proved
		if e.stopped || proved && (e.made == nil || e.made.solved) {
			return proved
		}
	}
}

// accept drops the first moves that the player will not make, until count are in front. That
// takes too long to ask about all of them.
func (e *endgame) accept(count int) {
	for e.accepted < min(count, len(e.first)) {
		move := &e.first[e.accepted].move
		if move.Len() == 0 || e.situation.Accept == nil || e.situation.Accept(move) {
			e.accepted++
		} else {
			e.first = slices.Delete(e.first, e.accepted, e.accepted+1)
		}
	}
}

// round searches the first moves at the present breadth. The best so far come first, so even an
// unfinished round can only improve on them.
func (e *endgame) round(count int) (proved bool) {
	const firstMoves = 32
	tried := max(count, int(min(firstMoves*e.breadth, int64(len(e.first)))))
	e.accept(tried)
	count, proved = min(count, len(e.first)), tried >= len(e.first)
	leaders := slices.Clone(e.first[:count])
	for i := range leaders {
		proved = e.settle(&leaders[i], -infinity) && proved
	}
	if e.made != nil {
		made := *e.made
		if e.settle(&made, -infinity); !e.stopped {
			*e.made = made
		}
	}
	if e.stopped {
		return false
	}
	copy(e.first, leaders)
	leaders = e.first[:count]
	slices.SortStableFunc(leaders, byGain)
	for i := count; i < min(tried, len(e.first)); i++ {
		l, last := e.first[i], &leaders[count-1]
		proved = e.settle(&l, last.gain) && proved
		if e.stopped {
			return false
		}
		if e.first[i] = l; l.gain > last.gain {
			e.first[i], *last = *last, l
			slices.SortStableFunc(leaders, byGain)
		}
	}
	return proved
}

// settle finds the gain of a first move if that is above floor, and reports whether its answer is proved.
func (e *endgame) settle(l *line, floor int32) (proved bool) {
	if l.solved {
		return true
	}
	gain, proved := e.root.ceiling(&l.move), true
	if gain > floor {
		gain, proved = e.scout(&e.root, &l.move, floor, infinity)
	}
	switch {
	case gain <= floor:
		l.gain = min(l.gain, gain)
	case !proved && e.finished:
		l.gain = min(gain, e.first[0].gain)
	default:
		l.gain, l.solved = gain, proved
	}
	return proved
}
