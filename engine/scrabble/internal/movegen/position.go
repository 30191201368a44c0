// Package movegen finds and scores the legal plays of a rack. Rows and columns count from 0.
package movegen

import (
	"math/bits"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// The directions of a line.
const (
	across = 0
	down   = 1
)

// A line has a sixteenth square that takes no letter. Masking an index with edge leads there from
// both -1 and 15, so the searches test for neither end, and the compiler drops its bounds checks.
const edge = kit.Size

// squares is a set of the squares of a line.
type squares uint16

const wholeLine squares = 1<<kit.Size - 1

func (s squares) has(at int) bool { return s>>(at&edge)&1 != 0 }

func (s squares) first() int { return bits.TrailingZeros16(uint16(s)) }

// runAfter returns the first square after at that is not in the set.
func (s squares) runAfter(at int) int { return at + 1 + (^(s >> (at + 1))).first() }

// runBefore returns where the run of squares that ends just before at starts.
func (s squares) runBefore(at int) int { return bits.Len16(uint16(^s & (1<<at - 1))) }

// line is a row or a column.
type line struct {
	filled squares
	// crossed holds the empty squares where a tile would also make a word at right angles.
	crossed squares
	// letters and points describe the tiles on the filled squares.
	letters, points [edge + 1]uint8
	// crossPoints is the value of the tiles in a crossed square's other word.
	crossPoints [edge + 1]uint8
	// known holds run for filled squares and crossLetters for empty ones. Sharing keeps a position quick to copy.
	known [edge + 1]uint64
}

// run returns, for the first square of a run of tiles, the node for that run read backwards.
func (l *line) run(from int) gaddag.Node { return gaddag.Node(l.known[from&edge]) }

// crossLetters returns the letters that make a crossed square's other word valid.
func (l *line) crossLetters(at int) uint64 { return l.known[at&edge] }

// Position is a board made ready for searching. Assignment copies it.
type Position struct {
	set   *kit.Set
	graph *gaddag.Graph
	// lines holds the board twice, as rows and as columns, so that one search serves both directions.
	lines [2][kit.Size]line
	tiles int
}

// Load replaces the position with any arrangement of tiles, legal or not.
func (p *Position) Load(set *kit.Set, graph *gaddag.Graph, grid *kit.Grid) {
	*p = Position{set: set, graph: graph}
	for row := range grid {
		for column, square := range &grid[row] {
			if square != 0 {
				p.put(across, row, column, square.Letter(), set.Values[square.Kind()])
			}
		}
	}
	for index := range kit.Size {
		p.scan(across, index)
		p.scan(down, index)
	}
}

// Set returns the tiles that the game is played with.
func (p *Position) Set() *kit.Set { return p.set }

// Place makes a play, reading again only the lines that it changes.
func (p *Position) Place(play *Play) {
	direction, index := int(play.direction), int(play.index)
	for left := play.placed; left != 0; left &= left - 1 {
		at := left.first()
		points := p.set.Values[play.letter(at)]
		if play.blanks.has(at) {
			points = 0
		}
		p.put(direction, index, at, play.letter(at), points)
		p.scan(1-direction, at)
	}
	p.scan(direction, index)
}

func (p *Position) put(direction, index, at int, letter, points uint8) {
	p.lines[direction][index].put(at, letter, points)
	p.lines[1-direction][at].put(index, letter, points)
	p.tiles++
}

func (l *line) put(at int, letter, points uint8) {
	l.filled |= 1 << at
	l.crossed &^= 1 << at
	l.letters[at], l.points[at] = letter, points
}

// scan reads the runs of tiles in a line, and tells the lines that cross it what fits beside them.
func (p *Position) scan(direction, index int) {
	l, arcs := &p.lines[direction][index], p.graph.Arcs
	for starts := l.filled &^ (l.filled << 1); starts != 0; starts &= starts - 1 {
		from := starts.first()
		l.known[from] = uint64(l.readBack(arcs, p.graph.Root, from, l.filled.runAfter(from)))
	}
	for beside := (l.filled<<1 | l.filled>>1) &^ l.filled & wholeLine; beside != 0; beside &= beside - 1 {
		at := beside.first()
		from, to := l.filled.runBefore(at), l.filled.runAfter(at)
		crossing := &p.lines[1-direction][at]
		crossing.crossed |= 1 << index
		crossing.known[index] = l.fits(arcs, from, at, to)
		crossing.crossPoints[index] = uint8(l.sum(from, to))
	}
}

// fits returns the letters that make a word of the squares from..to, of which only at is empty.
func (l *line) fits(arcs gaddag.Arcs, from, at, to int) (letters uint64) {
	node := l.run(at + 1)
	if to == at+1 {
		node, from = arcs.Follow(l.run(from), gaddag.Turn), at
	}
	for choices := node.Next(arcs.Alphabet()); choices != 0; choices &= choices - 1 {
		if l.readBack(arcs, arcs.Child(node, lowest(choices)), from, at).Ends() {
			letters |= choices & -choices
		}
	}
	return letters
}

func (l *line) readBack(arcs gaddag.Arcs, node gaddag.Node, from, to int) gaddag.Node {
	for at := to - 1; at >= from; at-- {
		node = arcs.Follow(node, l.letters[at&edge])
	}
	return node
}

func (l *line) sum(from, to int) (points uint32) {
	for _, value := range l.points[from:to] {
		points += uint32(value)
	}
	return points
}

func lowest(letters uint64) uint8 { return uint8(bits.TrailingZeros64(letters)) & 63 }
