package movegen

import (
	"cmp"
	"iter"
	"math/bits"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Play is a legal placement. It holds no pointers, so keeping one allocates nothing.
type Play struct {
	// letters holds a byte for each new tile, the first at the low end.
	letters        uint64
	placed, blanks squares
	// index is the number of the row or the column.
	direction, index uint8
	// Kept is the tiles left on the rack.
	Kept  Slots
	Score int32
	// Equity is the score plus the value of the tiles kept, in units of 1/[Point].
	Equity int32
}

// Point is one point of score as equity.
const Point = 64

// Tile is a new tile.
type Tile struct {
	Row, Column int
	Square      kit.Square
}

// NewPlay returns the play of a legal placement of tiles in reading order, whatever they spell. Its equity is not set.
func (p *Position) NewPlay(tiles []Tile, kept Slots, score int32) Play {
	first := tiles[0]
	play := Play{index: uint8(first.Row), Kept: kept, Score: score}
	// As in a search, a single tile is counted across if it makes a word that way.
	if len(tiles) == 1 && !p.lines[down][first.Column].crossed.has(first.Row) || tiles[len(tiles)-1].Row != first.Row {
		play.direction, play.index = down, uint8(first.Column)
	}
	for i, tile := range tiles {
		at := [...]int{across: tile.Column, down: tile.Row}[play.direction]
		play.letters |= uint64(tile.Square.Letter()) << (8 * i)
		play.placed |= 1 << at
		if tile.Square.Kind() == kit.Blank {
			play.blanks |= 1 << at
		}
	}
	return play
}

// Same reports whether two plays from one rack are one move, whatever their equity.
func (p *Play) Same(other Play) bool {
	other.Equity = p.Equity
	return p.Kept == other.Kept && Compare(p, &other) == 0
}

// Len returns the number of tiles placed. The zero Play places none.
func (p *Play) Len() int { return bits.OnesCount16(uint16(p.placed)) }

// Tiles yields the new tiles in reading order.
func (p *Play) Tiles() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for left := p.placed; left != 0; left &= left - 1 {
			tile := Tile{Row: int(p.index), Column: left.first(), Square: p.square(left.first())}
			if p.direction == down {
				tile.Row, tile.Column = tile.Column, tile.Row
			}
			if !yield(tile) {
				return
			}
		}
	}
}

// letter returns the letter on one of the placed squares.
func (p *Play) letter(at int) uint8 {
	return uint8(p.letters >> (8 * bits.OnesCount16(uint16(p.placed&(1<<at-1)))))
}

func (p *Play) square(at int) kit.Square { return kit.SquareOf(p.letter(at), p.blanks.has(at)) }

// Compare orders plays by falling equity. Ties go to fewer blanks, then across before down, then
// by place and by letters, so that no two plays are equal.
func Compare(a, b *Play) int {
	if a.Equity != b.Equity {
		return cmp.Compare(b.Equity, a.Equity)
	}
	order := cmp.Or(
		bits.OnesCount16(uint16(a.blanks))-bits.OnesCount16(uint16(b.blanks)),
		cmp.Compare(a.direction, b.direction), cmp.Compare(a.index, b.index), cmp.Compare(a.placed, b.placed),
		cmp.Compare(a.Kept, b.Kept)*one(a.placed == 0),
	)
	for left := a.placed; order == 0 && left != 0; left &= left - 1 {
		order = cmp.Compare(a.square(left.first()), b.square(left.first()))
	}
	return order
}

// AllWords reports whether accept holds for every word, in faces, that a play would form.
func (p *Position) AllWords(play *Play, accept func(word string) bool) bool {
	main := p.lines[play.direction][play.index]
	for left := play.placed; left != 0; left &= left - 1 {
		main.put(left.first(), play.letter(left.first()), 0)
	}
	if !accept(main.word(p.set, play.placed.first())) {
		return false
	}
	for left := play.placed & p.lines[play.direction][play.index].crossed; left != 0; left &= left - 1 {
		cross := p.lines[1-play.direction][left.first()]
		cross.put(int(play.index), play.letter(left.first()), 0)
		if !accept(cross.word(p.set, int(play.index))) {
			return false
		}
	}
	return true
}

func (l *line) word(set *kit.Set, through int) string {
	word := make([]byte, 0, 2*kit.Size)
	for _, letter := range l.letters[l.filled.runBefore(through):l.filled.runAfter(through)] {
		word = append(word, set.Tile(letter).Face...)
	}
	return string(word)
}
