package movegen

import (
	"math/bits"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// tally is a score in the making, packed so that placing a tile takes one multiplication and one
// addition. From the low end: the main word's points, the cross-words' score, and the number of
// double and of triple word squares. A line full of tiles worth 15 points overflows none of them.
type tally uint32

const (
	crossShift  = 10
	doubleShift = 24
	tripleShift = 26
)

// wordMultipliers is indexed by doubles | triples<<2.
var wordMultipliers = [16]int32{1, 2, 4, 8, 3, 6, 12, 24, 9, 18, 36, 72, 27, 54, 108, 216}

func (t tally) main() int32 { return int32(t & (1<<crossShift - 1)) }

func (t tally) cross() int32 { return int32(t & (1<<doubleShift - 1) >> crossShift) }

func (t tally) multiplier() int32 { return wordMultipliers[t>>doubleShift&15] }

func (t tally) score() int32 { return t.main()*t.multiplier() + t.cross() }

// cell is an empty square, together with the run of tiles that follows it.
type cell struct {
	// allowed is the letters on the rack that may go here.
	allowed uint64
	// A tile worth v points adds v*weight + base to the state of a word.
	weight tally
	base   uint64
	// place is the unit of the byte that holds this square's letter. Eight empty squares in a row use each byte once.
	place uint64
	// next is the first empty square after this one, or the edge.
	next int
}

// lane is a line made ready for one rack.
type lane struct {
	*line
	direction, index uint8
	cells            [edge + 1]cell
}

// anchor is where plays join the board: a run of tiles, or an empty square that only has tiles
// beside it in other lines. A play belongs to the first anchor that it covers, so it is found once,
// and growing a word backwards from an anchor never meets a tile.
type anchor struct {
	lane *lane
	// The run is from..to. For an empty square, from and to are both the square after it.
	from, to int
	// limit is the first square that a play may use.
	limit int
}

// preparationNodes is about as many nodes as could be visited in the time it takes to set a search up.
const preparationNodes = 1000

// prepare fills in the lanes and lists their anchors.
func (g *Generator) prepare(position *Position, rack *Rack) {
	g.graph, g.rack, g.anchors = position.graph, *rack, g.anchors[:0]
	g.Nodes += preparationNodes
	for direction := range position.lines {
		for index := range position.lines[direction] {
			l := &g.lanes[direction][index]
			l.line, l.direction, l.index = &position.lines[direction][index], uint8(direction), uint8(index)
			hooks := l.crossed &^ (l.filled<<1 | l.filled>>1)
			if position.tiles == 0 && index == kit.Center {
				hooks = 1 << kit.Center
			}
			if hooks|l.filled != 0 {
				l.fill(rack.letters[rack.All])
				g.anchors = l.appendAnchors(g.anchors, hooks)
			}
		}
	}
}

func (l *lane) fill(letters uint64) {
	premiums, place := &kit.Premiums[l.index], uint64(1)
	for empty := wholeLine &^ l.filled; empty != 0; empty &= empty - 1 {
		at := empty.first()
		letter, word := tally(premiums[at].Letter), tally(premiums[at].Word)
		c := cell{allowed: letters, weight: letter, base: 1 << (placedShift + at), place: place, next: at + 1}
		place = bits.RotateLeft64(place, 8)
		switch word {
		case 2:
			c.base += 1 << doubleShift
		case 3:
			c.base += 1 << tripleShift
		}
		if l.crossed.has(at) {
			c.allowed &= l.crossLetters(at)
			c.weight += letter * word << crossShift
			c.base += uint64(l.crossPoints[at]) * uint64(word) << crossShift
		}
		if l.filled.has(at + 1) {
			next := l.filled.runAfter(at)
			c.allowed = l.run(at + 1).Next(c.allowed)
			c.base += uint64(l.sum(at+1, next))
			c.next = next
		}
		l.cells[at] = c
	}
}

func (l *lane) appendAnchors(anchors []anchor, hooks squares) []anchor {
	limit := 0
	for starts := hooks | l.filled&^(l.filled<<1); starts != 0; starts &= starts - 1 {
		at := starts.first()
		if hooks.has(at) {
			if l.cells[at].allowed != 0 {
				anchors = append(anchors, anchor{lane: l, from: at + 1, to: at + 1, limit: limit})
			}
			limit = at + 1
			continue
		}
		to := l.filled.runAfter(at)
		if l.run(at) != 0 {
			anchors = append(anchors, anchor{lane: l, from: at, to: to, limit: limit})
		}
		limit = to + 1
	}
	return anchors
}
