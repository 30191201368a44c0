package tictactoe

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"sync"

	"github.com/parlor/parlor/engine"
)

// Choose returns an empty square. [engine.Hard] never loses; the other levels look one move ahead,
// so they walk into forks, and they sometimes overlook a line.
func (Rules) Choose(_ context.Context, view View, level engine.Level, random *rand.Rand) (Square, error) {
	at := view.Public.position()
	if at.over() {
		return Square{}, engine.Refuse(engine.GameOver, "This game is over. Start a new one.").Because("GAME_OVER")
	}
	var choices squareSet
	switch level {
	case engine.Beginner:
		choices = habits{seesWin: 0.4, seesThreat: 0.15}.choices(at, random)
	case engine.Easy:
		choices = habits{seesWin: 0.85, seesThreat: 0.55}.choices(at, random)
	case engine.Medium:
		choices = habits{seesWin: 1, seesThreat: 0.9, knowsGoodSquares: 0.7}.choices(at, random)
	case engine.Hard:
		choices = solution()[at].best
	default:
		return Square{}, engine.Invalid("opponents", "There is no computer opponent of level %q.", level).Because(engine.BadRequest)
	}
	squares := choices.squares()
	return squares[random.IntN(len(squares))], nil
}

// habits are the chances that a casual player notices each thing on a turn.
type habits struct{ seesWin, seesThreat, knowsGoodSquares float64 }

func (h habits) choices(at position, random *rand.Rand) squareSet {
	for _, idea := range []struct {
		squares squareSet
		chance  float64
	}{
		{at.mine.completions(), h.seesWin},
		{at.theirs.completions(), h.seesThreat},
		{centre, h.knowsGoodSquares},
		{corners, h.knowsGoodSquares},
	} {
		if free := idea.squares & at.empty(); free != 0 && random.Float64() < idea.chance {
			return free
		}
	}
	return at.empty()
}

// completions returns the squares that would each give the set a line.
func (s squareSet) completions() squareSet {
	var squares squareSet
	for _, line := range lines {
		if missing := line &^ s; missing.size() == 1 {
			squares |= missing
		}
	}
	return squares
}

func (s squareSet) size() int { return bits.OnesCount16(uint16(s)) }

func (p position) over() bool { return p.theirs.line() != 0 || p.empty() == 0 }

// verdict is what perfect play makes of a position.
type verdict struct {
	// value is positive if the seat to move wins, and further from zero the sooner the game is decided.
	value int
	// best holds every move that keeps that value.
	best squareSet
}

var solution = sync.OnceValue(func() map[position]verdict {
	verdicts := map[position]verdict{}
	solve(position{}, verdicts)
	return verdicts
})

func solve(at position, verdicts map[position]verdict) int {
	if at.theirs.line() != 0 {
		return -1 - at.empty().size()
	}
	if known, ok := verdicts[at]; ok || at.empty() == 0 {
		return known.value
	}
	found := verdict{value: math.MinInt}
	for _, square := range at.empty().squares() {
		value := -solve(at.after(square), verdicts)
		if value > found.value {
			found = verdict{value: value}
		}
		if value == found.value {
			found.best |= 1 << square.index()
		}
	}
	verdicts[at] = found
	return found.value
}
