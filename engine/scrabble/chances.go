package scrabble

import (
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/analysis"
)

// before returns a game whose log stops short of a line.
func (p Public) before(line int) Public {
	p.Turns = p.Turns[:line]
	return p
}

// chancesAfter returns each seat's chance to win after a line of the log, given the bag before it.
func (p Public) chancesAfter(line int, verdict *Verdict, bag int) []float64 {
	chances := make([]float64, len(p.RackSizes))
	seat, later, now := p.Turns[line].Seat, p.Turns[line+1:], p.before(line+1)
	next := slices.IndexFunc(later, func(turn Turn) bool { return turn.Kind.isMove() })
	if p.End != "" && len(later) == 0 || p.End == engine.Completed && next < 0 || len(now.playing()) == 1 {
		winners := p.leaders()
		for _, winner := range winners {
			chances[winner-1] = 1 / float64(len(winners))
		}
		return chances
	}
	var shares []float64
	switch {
	case verdict == nil:
		// Whoever comes last in the order of play stands as if they had just moved.
		onTurn := now.others(seat)[0]
		if next >= 0 {
			onTurn = later[next].Seat
		}
		waiting := now.others(onTurn)
		seat = waiting[len(waiting)-1]
		shares = analysis.ChancesByScore(p.set(), bag, now.leads(seat))
	case len(now.playing()) == 2:
		shares = []float64{verdict.Played.WinChance, 1 - verdict.Played.WinChance}
	default:
		shares = analysis.Chances(p.set(), bag, p.before(line).leads(seat), verdict.Played.Equity)
	}
	for i, player := range slices.Insert(now.others(seat), 0, seat) {
		chances[player-1] = shares[i]
	}
	return chances
}
