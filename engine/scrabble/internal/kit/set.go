package kit

import (
	"iter"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/internal/tileset"
)

// Set is a tile set laid out for searching. A kind of tile has the number of its letter in the
// graph, so the kinds run from First to [Blank]. Goroutines may share it.
type Set struct {
	*tileset.Set
	First uint8
	// Values holds the points of each kind of tile.
	Values [Kinds]uint8
	// Full is the tiles of a game.
	Full Tiles
	// tiles is indexed by kind less First.
	tiles []tileset.Tile
}

var sets sync.Map

// Of lays a tile set out, once.
func Of(tiles *tileset.Set) *Set {
	found, ok := sets.Load(tiles)
	if !ok {
		s := &Set{Set: tiles, tiles: tiles.Tiles()}
		s.First = gaddag.FirstLetter(len(s.tiles) - 1)
		for i, tile := range s.tiles {
			s.Values[int(s.First)+i], s.Full[int(s.First)+i] = uint8(tile.Value), uint8(tile.Count)
		}
		found, _ = sets.LoadOrStore(tiles, s)
	}
	s, _ := found.(*Set)
	return s
}

// English returns the English tiles.
func English() *Set { return Of(tileset.English()) }

// Graph makes the search graph of words in capitals, less any that the tiles cannot spell.
func (s *Set) Graph(words iter.Seq[string]) (*gaddag.Graph, error) {
	return gaddag.Build(int(Blank-s.First), func(yield func([]uint8) bool) {
		var numbers []uint8
		for word := range words {
			var ok bool
			if numbers, ok = s.AppendNumbers(numbers[:0], word); ok && !yield(numbers) {
				return
			}
		}
	})
}

// Alphabet returns the kinds that a blank can stand for, as a bit set.
func (s *Set) Alphabet() uint64 { return 1<<Blank - 1<<s.First }

// Tile describes a kind of tile.
func (s *Set) Tile(kind uint8) *tileset.Tile { return &s.tiles[kind-s.First] }

// Square reads a tile as a board writes it: a capital, or a small letter for a blank. It returns 0 for any other character.
func (s *Set) Square(char rune) Square {
	number, ok := s.Number(char)
	if !ok {
		return 0
	}
	return SquareOf(s.First+uint8(number), char != s.tiles[number].Letter)
}

// Char is the inverse of [Set.Square].
func (s *Set) Char(square Square) rune {
	letter := s.Tile(square.Letter()).Letter
	if square.Kind() == Blank {
		return unicode.ToLower(letter)
	}
	return letter
}

// Count counts the tiles of a rack or a bag, in either case. Whatever is no letter counts as a blank.
func (s *Set) Count(text string) (tiles Tiles) {
	for _, char := range text {
		if number, ok := s.Number(char); ok {
			tiles[int(s.First)+number]++
		} else {
			tiles[Blank]++
		}
	}
	return tiles
}

// Write writes tiles as a rack does: in alphabetical order with blanks last.
func (s *Set) Write(tiles Tiles) string {
	text := make([]byte, 0, 128)
	for i := range s.tiles {
		for range tiles[int(s.First)+i] {
			text = utf8.AppendRune(text, s.tiles[i].Letter)
		}
	}
	return string(text)
}

// Value returns the sum of the tiles' points.
func (s *Set) Value(tiles Tiles) (total int) {
	for kind := s.First; kind < Blank; kind++ {
		total += int(tiles[kind]) * int(s.Values[kind])
	}
	return total
}
