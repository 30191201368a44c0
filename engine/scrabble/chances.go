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

// edges holds for each seat the [analysis.Edge] of the tiles that it kept at its last turn. Without them, two
// players who both keep poor tiles would each seem to be losing after every turn of their own.
type edges map[int]int

// keep notes what a turn kept, if that is known.
func (e edges) keep(seat int, verdict *Verdict) {
	delete(e, seat)
	if verdict == nil {
		return
	}
	leave := verdict.Played.Equity
	if play := verdict.Played.Play; play != nil {
		leave -= float64(play.Score)
	}
	e[seat] = analysis.Edge(leave)
}

// leads is [Public.leads], with the others' edges added to their scores.
func (e edges) leads(game Public, seat int) []int {
	leads := game.leads(seat)
	for i, other := range game.others(seat) {
		leads[i] -= e[other]
	}
	return leads
}

// chancesAfter returns each seat's chance to win after a line of the log, given the bag before it.
func (p Public) chancesAfter(line int, verdict *Verdict, bag int, kept edges) []float64 {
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
		leads := kept.leads(now, seat)
		for i := range leads {
			leads[i] += kept[seat]
		}
		shares = analysis.ChancesByScore(p.set(), bag, leads)
	case len(now.playing()) == 2 && bag == 0:
		shares = []float64{verdict.Played.WinChance, 1 - verdict.Played.WinChance}
	default:
		shares = analysis.Chances(p.set(), bag, kept.leads(p.before(line), seat), verdict.Played.Equity)
	}
	for i, player := range slices.Insert(now.others(seat), 0, seat) {
		chances[player-1] = shares[i]
	}
	return chances
}
