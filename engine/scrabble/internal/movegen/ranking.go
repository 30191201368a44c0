package movegen

import "slices"

// Ranking keeps the best plays that it is offered, in the order of [Compare].
type Ranking struct {
	// Size is how many plays to keep.
	Size int
	// Accept, if set, can turn a play down. It is asked only about plays good enough to keep.
	Accept func(*Play) bool

	// plays grows to twice the size before it is sorted and cut, which keeps a long ranking cheap.
	plays []Play
	// Once full, worst is the last of the plays that survived the latest cut.
	full  bool
	worst Play
}

// Offer considers plays, and returns the equity that the next one needs.
func (r *Ranking) Offer(plays []Play) (floor int32) {
	for i := range plays {
		play := &plays[i]
		if r.Size == 0 || r.full && Compare(play, &r.worst) > 0 || r.Accept != nil && !r.Accept(play) {
			continue
		}
		r.plays = append(r.plays, *play)
		if spare := len(r.plays) - r.Size; spare == 0 || spare == r.Size {
			r.full, r.worst = true, r.Plays()[r.Size-1]
		}
	}
	if !r.full {
		return noFloor
	}
	return r.worst.Equity
}

// Plays returns the best plays so far, best first.
func (r *Ranking) Plays() []Play {
	slices.SortFunc(r.plays, func(a, b Play) int { return Compare(&a, &b) })
	r.plays = r.plays[:min(len(r.plays), r.Size)]
	return r.plays
}

// Rank fills a ranking with the plays of highest equity, and returns them.
func (g *Generator) Rank(position *Position, rack *Rack, leaves *Leaves, ranking *Ranking) []Play {
	g.best(position, rack, leaves, noFloor, ranking.Offer)
	return ranking.Plays()
}

// Top returns a play with the highest equity. If there is none, it returns the zero Play and false.
func (g *Generator) Top(position *Position, rack *Rack, leaves *Leaves) (Play, bool) {
	g.plays[0] = Play{}
	g.best(position, rack, leaves, noFloor, func(plays []Play) int32 { return plays[0].Equity + 1 })
	// Plays are visited one at a time, so the last and best is still in the first place.
	return g.plays[0], g.plays[0].placed != 0
}

// keepNothing rules out every play but those of a whole rack.
var keepNothing = func() (leaves Leaves) {
	for kept := 1; kept < Subsets; kept++ {
		leaves[kept] = noFloor / 2
	}
	return leaves
}()

// Outs returns up to count plays of the whole rack, highest score first.
func (g *Generator) Outs(position *Position, rack *Rack, count int) []Play {
	ranking := Ranking{Size: count}
	g.best(position, rack, &keepNothing, 0, func(plays []Play) int32 { return max(0, ranking.Offer(plays)) })
	return ranking.Plays()
}
