package movegen

import (
	"context"
	"math"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// noFloor is an equity below that of any play.
const noFloor = math.MinInt32 / 2

// Generator is the working memory of one search at a time. Its zero value is ready for use, and it
// carries nothing over from one search to the next.
//
// What makes it fast: the letters worth trying on a square are one AND of three bit sets (graph,
// rack, cross-check); the rack and the score travel in registers, so nothing is undone on the way
// back; and a word is walked once however many ways there are to spell it with blanks.
type Generator struct {
	graph   *gaddag.Graph
	arcs    gaddag.Arcs
	rack    Rack
	leaves  Leaves
	lanes   [2][kit.Size]lane
	anchors []anchor
	bounds  bounds

	// The anchor being searched, and where the word being grown forwards starts.
	anchor
	start int
	// reach bounds the equity of the plays from that anchor.
	reach *reach
	play  Play
	// Only plays whose equity is at least floor are visited.
	floor int32
	// Without a visitor, each play that beats all before it goes to top.
	visit func(*Play) (floor int32)
	top   Play
}

// All visits every legal play, unless ctx is done first. A play's equity is just its score.
// The visitor must copy a play to keep it.
func (g *Generator) All(ctx context.Context, position *Position, rack *Rack, visit func(*Play)) error {
	g.prepare(position, rack)
	g.leaves, g.bounds.bestLeave = Leaves{}, [kit.RackSize + 1]int32{}
	g.floor, g.visit = noFloor, func(play *Play) int32 {
		visit(play)
		return noFloor
	}
	for _, a := range g.anchors {
		if err := ctx.Err(); err != nil {
			return err
		}
		g.search(a, &unbounded)
	}
	return nil
}

func (g *Generator) search(a anchor, reach *reach) {
	g.anchor, g.reach = a, reach
	l, all := a.lane, g.rack.All
	g.play.direction, g.play.index = l.direction, l.index
	node := g.graph.Root
	if a.from < a.to {
		node = l.runs[a.from]
		if choices := g.arcs.Turn(node).Next(l.cells[a.to].allowed); choices != 0 && reach.exactly[0] >= g.floor {
			g.start = a.from
			g.forward(g.arcs.Turn(node), choices, a.to, all, tally(l.sum(a.from, a.to)))
		}
	}
	if a.from > a.limit {
		g.backward(node, node.Next(l.cells[a.from-1].allowed), a.from-1, all, 0)
	}
}

// backward tries each of choices on the square before the letters read so far.
func (g *Generator) backward(node gaddag.Node, choices uint32, at int, rack Slots, before tally) {
	count := (g.from - at) & kit.RackSize
	if g.reach.atLeast[count] < g.floor {
		return
	}
	cells := &g.lane.cells
	here := &cells[at&edge]
	var behind, ahead uint32
	if at > g.limit {
		behind = cells[(at-1)&edge].allowed
	}
	if g.reach.exactly[count] >= g.floor {
		ahead = cells[g.to&edge].allowed
	}
	for ; choices != 0; choices &= choices - 1 {
		letter := lowest(choices)
		child := g.arcs.Child(node, letter)
		left := rack.without(g.rack.slotsFor[letter])
		after := before + tally(kit.Values[letter])*here.weight + here.base
		letters := g.rack.letters[left%Subsets]
		g.play.letters[at&edge] = letter
		if child.Ends() {
			g.found(at, g.to, left, after)
		}
		if child.Turns() && letters&ahead != 0 {
			turned := g.arcs.Turn(child)
			if next := turned.Next(letters & ahead); next != 0 {
				g.start = at
				g.forward(turned, next, g.to, left, after)
			}
		}
		if next := child.Next(letters & behind); next != 0 {
			g.backward(child, next, at-1, left, after)
		}
	}
}

// forward tries each of choices on the square after the letters read so far.
func (g *Generator) forward(node gaddag.Node, choices uint32, at int, rack Slots, before tally) {
	l := g.lane
	here := &l.cells[at&edge]
	end := int(here.next)
	ahead := l.cells[end&edge].allowed
	for ; choices != 0; choices &= choices - 1 {
		letter := lowest(choices)
		child := g.arcs.Child(node, letter)
		for through := at + 1; through < end; through++ {
			child = g.arcs.Follow(child, l.letters[through&edge])
		}
		left := rack.without(g.rack.slotsFor[letter])
		after := before + tally(kit.Values[letter])*here.weight + here.base
		g.play.letters[at&edge] = letter
		if child.Ends() {
			g.found(g.start, end, left, after)
		}
		if next := child.Next(g.rack.letters[left%Subsets] & ahead); next != 0 {
			g.forward(child, next, end, left, after)
		}
	}
}

// found takes a word on the squares from..to, tallied as if it used no blank.
func (g *Generator) found(from, to int, kept Slots, total tally) {
	score := total.score()
	if kept == 0 && g.rack.All == Subsets-1 {
		score += kit.Bonus
	}
	if score*Point+g.bounds.bestLeave[kept.Len()&kit.RackSize] < g.floor {
		return
	}
	placed := between(from, to) &^ g.lane.filled
	// A single tile that makes a word each way is counted across.
	if placed&(placed-1) == 0 && g.play.direction == down && placed&g.lane.crossed != 0 {
		return
	}
	g.play.placed = placed
	if g.rack.blanks == 0 {
		g.offer(0, kept, score)
		return
	}
	g.spell(placed, 0, g.rack.All, score, total.multiplier())
}

// spell offers each way to cover the open squares with the rack's letters and blanks.
func (g *Generator) spell(open, blanks squares, rack Slots, score, multiplier int32) {
	for ; open != 0; open &= open - 1 {
		at := open.first() & edge
		letter := g.play.letters[at] & 31
		if rack&g.rack.blanks != 0 {
			weight := g.lane.cells[at].weight
			lost := int32(kit.Values[letter]) * (weight.main()*multiplier + weight.cross())
			g.spell(open&(open-1), blanks|1<<at, rack.without(g.rack.blanks), score-lost, multiplier)
		}
		own := rack & g.rack.slotsFor[letter] &^ g.rack.blanks
		if own == 0 {
			return
		}
		rack = rack.without(own)
	}
	g.offer(blanks, rack, score)
}

func (g *Generator) offer(blanks squares, kept Slots, score int32) {
	if equity := score*Point + g.leaves[kept%Subsets]; equity >= g.floor {
		g.play.blanks, g.play.Kept, g.play.Score, g.play.Equity = blanks, kept, score, equity
		if g.visit != nil {
			g.floor = g.visit(&g.play)
		} else {
			g.top, g.floor = g.play, equity+1
		}
	}
}
