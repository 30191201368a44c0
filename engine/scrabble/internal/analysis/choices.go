package analysis

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// Choice is a move and how good it is. After a search of the endgame, its equity is the points that
// it gains on the opponent by the end.
type Choice struct {
	movegen.Play
	// WinChance counts a draw as half a win.
	WinChance float64
	// Solved reports whether the search proved the equity.
	Solved bool
}

// Quick returns up to count moves by equity, best first.
func Quick(generator *movegen.Generator, s *Situation, count int) []Choice {
	moves := ranked(generator, s, count, count)
	choices := make([]Choice, len(moves))
	for i, move := range moves {
		choices[i] = s.byEquity(move)
	}
	return choices
}

func (s *Situation) byEquity(move movegen.Play) Choice {
	if s.endgame() && move.Kept == 0 {
		return Choice{Play: move, WinChance: decided(int32(s.Leads[0]) + move.Equity/movegen.Point)}
	}
	return Choice{Play: move, WinChance: Chances(s.Position.Set(), s.Bag, s.Leads, float64(move.Equity)/movegen.Point)[0]}
}

// Judge returns up to count best moves, and by the same measure the move that was made, which need
// not be one that the situation accepts. The measure is equity, or in an endgame a short search.
func Judge(ctx context.Context, generator *movegen.Generator, s *Situation, count int, made movegen.Play) (best []Choice, judged Choice) {
	values := s.values()
	made.Equity = made.Score*movegen.Point + values[made.Kept]
	if s.endgame() {
		e := newEndgame(generator, s)
		e.made = &line{move: made, gain: made.Equity / movegen.Point}
		best = e.choices(ctx, count, judgeBudget)
		return best, e.choice(e.made)
	}
	return Quick(generator, s, count), s.byEquity(made)
}

const (
	// judgeBudget keeps the review of a whole game well under a second.
	judgeBudget = 2 * turnBudget
	// deepBudget is about a second and a half of one core.
	deepBudget = 90_000_000
	// A deep analysis tries at least deepCandidates moves, each against at most deepDeals deals.
	deepCandidates, deepDeals = 12, 1000
	// With fewer than leastDeals, equity is the better guide.
	leastDeals = 16
)

// Deep returns up to count moves against one opponent, best first. It plays on with random racks, or
// in an endgame searches. When ctx is done, it returns what it has found by then.
func Deep(ctx context.Context, generator *movegen.Generator, s *Situation, count int, random *rand.Rand) []Choice {
	if s.endgame() {
		return newEndgame(generator, s).choices(ctx, count, deepBudget)
	}
	stop := within(ctx, generator, deepBudget)
	type tally struct {
		Choice
		chances float64
		leads   int64
	}
	var tallies []tally
	for _, choice := range Quick(generator, s, max(count, deepCandidates)) {
		tallies = append(tallies, tally{Choice: choice})
	}
	t, unseen, deals := trial{generator: generator, situation: s}, s.Unseen.Bag(), 0
	for ; deals < deepDeals && !stop(); deals++ {
		// Every move meets the same deals, so luck hardly enters their order.
		unseen.Shuffle(random)
		for i := range tallies {
			chance, lead := t.rollout(&tallies[i].Play, unseen)
			tallies[i].chances += chance
			tallies[i].leads += int64(lead)
		}
	}
	if deals >= leastDeals {
		slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Or(cmp.Compare(b.chances, a.chances), cmp.Compare(b.leads, a.leads)) })
		for i := range tallies {
			tallies[i].WinChance = tallies[i].chances / float64(deals)
		}
	}
	choices := make([]Choice, min(count, len(tallies)))
	for i := range choices {
		choices[i] = tallies[i].Choice
	}
	return choices
}
