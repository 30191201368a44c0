package analysis

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// Glance returns the move with the best sum of its score and the value of the tiles kept.
func Glance(generator *movegen.Generator, s *Situation) movegen.Play {
	return ranked(generator, s, 1, 1)[0]
}

// turnBudget bounds the work of one turn, whatever the word list and however many blanks are about.
const turnBudget = 4_000_000

// Ponder also looks ahead, if there is one opponent. Its effort is counted in nodes, not in time, so
// the same situation and random numbers give the same move on any machine.
func Ponder(ctx context.Context, generator *movegen.Generator, s *Situation, random *rand.Rand) (move movegen.Play, err error) {
	stop := within(ctx, generator, turnBudget)
	switch {
	case len(s.Leads) > 1:
		move = Glance(generator, s)
	case s.Bag == 0:
		e := newEndgame(generator, s)
		e.solve(1, stop)
		move = e.first[0].move
	case s.Bag <= kit.RackSize:
		move = preEndgame.choose(generator, s, random, stop)
	default:
		move = midgame.choose(generator, s, random, stop)
	}
	return move, ctx.Err()
}

// within returns a function that says to stop once a budget of nodes is spent from now on, or ctx is done.
func within(ctx context.Context, generator *movegen.Generator, budget int) (stop func() bool) {
	limit := generator.Nodes + budget
	return func() bool { return generator.Nodes > limit || ctx.Err() != nil }
}

// lookahead says how an opponent tries moves out. It has time for few deals, so it trusts them only in part.
type lookahead struct {
	// At most candidates moves are tried, none more than margin points of equity behind the best.
	candidates int
	margin     int32
	// deals is how many ways the unseen tiles are dealt. Every move meets the same deals.
	deals int
	// toEnd plays each deal out; otherwise it stops after the reply.
	toEnd bool
	// trust is the weight, in percent, of what the deals show against the move's own equity.
	trust int64
}

var (
	midgame    = lookahead{candidates: 5, margin: 7, deals: 24, trust: 60}
	preEndgame = lookahead{candidates: 12, margin: 30, deals: 24, toEnd: true, trust: 80}
)

// choose returns the candidate that does best over random deals of the unseen tiles.
func (look lookahead) choose(generator *movegen.Generator, s *Situation, random *rand.Rand, stop func() bool) movegen.Play {
	moves := ranked(generator, s, look.candidates, 1)
	for moves[len(moves)-1].Equity < moves[0].Equity-look.margin*movegen.Point {
		moves = moves[:len(moves)-1]
	}
	if len(moves) == 1 {
		return moves[0]
	}
	totals := make([]int64, len(moves))
	unseen := s.Unseen.Bag()
	t := trial{generator: generator, situation: s}
	for range look.deals {
		if stop() {
			break
		}
		unseen.Shuffle(random)
		for i := range moves {
			t.begin(&moves[i], unseen)
			outcome := moves[i].Equity
			if look.toEnd {
				t.playOut()
				outcome = worth(t.margin())
			} else {
				outcome -= t.reply().Equity
			}
			totals[i] += look.trust*int64(outcome) + (100-look.trust)*int64(moves[i].Equity)
		}
	}
	return moves[slices.Index(totals, slices.Max(totals))]
}

// worth turns a final margin into equity. The points that decide who wins count for more.
func worth(margin int32) int32 {
	const decisive, extra = 20, 3
	return (margin + extra*max(-decisive, min(margin, decisive))) * movegen.Point
}
