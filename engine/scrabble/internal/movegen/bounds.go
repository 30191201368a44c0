package movegen

import (
	"math"
	"slices"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// reach bounds the equity of an anchor's plays by how many tiles they place going backwards.
type reach struct {
	exactly, atLeast [kit.RackSize + 1]int32
}

var unbounded = func() (r reach) {
	for count := range r.exactly {
		r.exactly[count], r.atLeast[count] = math.MaxInt32, math.MaxInt32
	}
	return r
}()

// bounds holds what is needed to say, without spelling a word, how much a stretch of squares can yield.
type bounds struct {
	size int
	// top[n] is the value of the rack's n dearest tiles.
	top [kit.RackSize + 1]int32
	// bestLeave[n] is the highest equity of keeping n tiles.
	bestLeave [kit.RackSize + 1]int32
	// trade[m][n] is the highest equity of playing n tiles at m+1 times their value and keeping the rest.
	trade [3][kit.RackSize + 1]int32
	// dearest lists the rack's letters by falling value.
	dearest []uint8
	// key is the anagram key of the rack's letters.
	key      uint32
	anagrams *gaddag.Anagrams

	// steps holds what each empty square of the lane at hand adds to a stretch.
	steps   [edge + 1]stretch
	reaches []reach
	// order holds bound<<16 | number for each anchor.
	order []int64
}

// stretch sums up consecutive squares.
type stretch struct {
	// fixed is the tally if every new tile were a blank. capped is what the new tiles add to it if
	// each square gets the dearest tile that fits there, even the same tile twice.
	fixed, capped tally
	// layers counts, four bits each, the squares that multiply a letter by at least 2 and 3 in the
	// main word, and by at least 1, 2 and 3 in a cross-word.
	layers uint32
	// key is the anagram key of the tiles already on the board.
	key uint32
}

func (s stretch) plus(t stretch) stretch {
	return stretch{s.fixed + t.fixed, s.capped + t.capped, s.layers + t.layers, s.key + t.key}
}

// best visits plays one at a time, the promising ones first, and only those whose equity reaches the
// floor, which each visit sets anew. An opening is found only across.
//
// What makes it fast: every anchor gets an upper bound first, and the search ends at the first
// anchor whose bound is under the floor.
func (g *Generator) best(position *Position, rack *Rack, leaves *Leaves, floor int32, visit func([]Play) (floor int32)) {
	g.prepare(position, rack)
	if position.tiles == 0 && len(g.anchors) > 0 {
		g.anchors = g.anchors[:1]
	}
	g.leaves, g.floor, g.batch, g.visit = *leaves, floor, 1, visit
	b := &g.bounds
	b.measure(rack, leaves, &g.graph.Anagrams)
	b.reaches, b.order = b.reaches[:0], b.order[:0]
	for i, a := range g.anchors {
		if i == 0 || a.lane != g.anchors[i-1].lane {
			b.survey(a.lane, rack)
		}
		b.reaches = append(b.reaches, g.reachOf(a))
		b.order = append(b.order, int64(b.reaches[i].atLeast[0])<<16|int64(i))
	}
	slices.Sort(b.order)
	for _, entry := range slices.Backward(b.order) {
		if int32(entry>>16) < g.floor {
			return
		}
		g.search(g.anchors[uint16(entry)], &b.reaches[uint16(entry)])
	}
}

func (b *bounds) measure(rack *Rack, leaves *Leaves, anagrams *gaddag.Anagrams) {
	b.size, b.key, b.anagrams = rack.All.Len(), 0, anagrams
	b.dearest = append(b.dearest[:0], rack.Kinds[:b.size]...)
	slices.SortFunc(b.dearest, func(x, y uint8) int { return int(rack.values[y]) - int(rack.values[x]) })
	for i, kind := range b.dearest {
		b.top[i+1] = b.top[i] + int32(rack.values[kind])
		b.key += anagrams.Keys[kind]
	}
	for n := range b.bestLeave {
		b.bestLeave[n], b.trade[0][n], b.trade[1][n], b.trade[2][n] = noFloor, noFloor, noFloor, noFloor
	}
	for kept := range rack.All {
		played, leave := rack.All&^kept, leaves[kept]
		n, points := played.Len(), rack.Points(played)*Point
		b.bestLeave[b.size-n] = max(b.bestLeave[b.size-n], leave)
		for m := range b.trade {
			b.trade[m][n] = max(b.trade[m][n], leave+int32(m+1)*points)
		}
	}
}

func (b *bounds) survey(l *lane, rack *Rack) {
	mainLayers, crossLayers := [4]uint32{2: 0x1, 3: 0x11}, [4]uint32{1: 0x100, 2: 0x1100, 3: 0x11100}
	for empty := wholeLine &^ l.filled; empty != 0; empty &= empty - 1 {
		at := empty.first()
		c := &l.cells[at]
		step := stretch{
			fixed:  tally(c.base),
			layers: mainLayers[c.weight.main()&3] + crossLayers[c.weight.cross()&3],
			key:    b.keyOf(l, at+1, c.next),
		}
		for _, kind := range b.dearest {
			if c.allowed>>(kind&63)&1 != 0 {
				step.capped = tally(rack.values[kind&63]) * c.weight
				break
			}
		}
		b.steps[at] = step
	}
}

func (b *bounds) keyOf(l *lane, from, to int) (key uint32) {
	for _, letter := range l.letters[from:to] {
		key += b.anagrams.Keys[letter&63]
	}
	return key
}

// reachOf bounds every stretch of squares that a play from the anchor could cover.
func (g *Generator) reachOf(a anchor) (r reach) {
	b, l := &g.bounds, a.lane
	for count := range r.exactly {
		r.exactly[count] = noFloor - 1
	}
	if a.from < a.to {
		run := stretch{fixed: tally(l.sum(a.from, a.to)), key: b.keyOf(l, a.from, a.to)}
		if g.graph.Arcs.Follow(l.run(a.from), gaddag.Turn).Next(l.cells[a.to].allowed) != 0 {
			r.exactly[0] = g.boundForward(l, run, 0, a.to)
		}
	}
	var behind stretch
	for count, at := 1, a.from-1; count <= b.size && at >= a.limit && l.cells[at].allowed != 0; count, at = count+1, at-1 {
		behind = behind.plus(b.steps[at])
		r.exactly[count] = g.boundForward(l, behind, count, a.to)
	}
	r.atLeast = r.exactly
	for count := kit.RackSize - 1; count >= 0; count-- {
		r.atLeast[count] = max(r.atLeast[count], r.atLeast[count+1])
	}
	return r
}

// boundForward bounds a stretch with count new tiles, and all that extend it from the square at.
func (g *Generator) boundForward(l *lane, s stretch, count, at int) int32 {
	b := &g.bounds
	best := int32(noFloor - 1)
	for {
		if count == b.size {
			if g.mayUseAll(s.key) {
				best = max(best, b.bound(s, count))
			}
			return best
		}
		if count > 0 {
			best = max(best, b.bound(s, count))
		}
		c := &l.cells[at&edge]
		if c.allowed == 0 {
			return best
		}
		s, count, at = s.plus(b.steps[at&edge]), count+1, c.next
	}
}

// bound takes the lower of two estimates for each word: the dearest tiles on the best squares
// whether or not they fit, and the dearest that fits on each square whether or not it is used up.
func (b *bounds) bound(s stretch, count int) int32 {
	// No count exceeds seven, so the mask also drops bounds checks.
	const mask = kit.RackSize
	count &= mask
	multiplier, leave := s.fixed.multiplier(), b.bestLeave[(b.size-count)&mask]
	tabled := min(multiplier, int32(len(b.trade)))
	premiums := b.top[s.layers&mask] + b.top[s.layers>>4&mask]
	main := min(
		b.trade[tabled-1][count]+((multiplier-tabled)*b.top[count]+multiplier*premiums)*Point,
		leave+multiplier*s.capped.main()*Point,
	)
	points := s.fixed.score() + min(b.top[s.layers>>8&mask]+b.top[s.layers>>12&mask]+b.top[s.layers>>16&mask], s.capped.cross())
	if count == kit.RackSize {
		points += kit.Bonus
	}
	return main + points*Point
}

// mayUseAll returns false only if the whole rack makes no word with the board's tiles that have this key.
// Without it the bonus would lift nearly every anchor's bound above the best play.
func (g *Generator) mayUseAll(key uint32) bool {
	key += g.bounds.key
	switch g.rack.blanks.Len() {
	case 0:
		return g.graph.Anagrams.MaySpell(key)
	case 1:
		return g.graph.Anagrams.MaySpellWithAnother(key)
	}
	return true
}
