// Package tileset holds the Scrabble tiles of each language, and says how its words are spelled with them.
//
// A tile has a face, which is printed on it, and a letter, which is one character. The two differ
// only for tiles such as the Spanish CH. Words are written in faces, and boards and racks in letters.
package tileset

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	// MaxLetters is the most kinds of tile that a set can have besides the blank.
	MaxLetters = 40
	// Blank is the letter of a blank on a rack. On a board, a blank is the small form of the letter it stands for.
	Blank = '?'

	blanks = 2
)

// Tile is one kind of tile.
type Tile struct {
	// Face is what is printed on it, in capitals.
	Face string
	// Letter is the capital that stands for it on a board or a rack.
	Letter       rune
	Value, Count int
	Vowel        bool
}

// Set is the tiles of one language. It never changes, so goroutines may share it.
//
// Its tiles are numbered from 0 in alphabetical order, with the blank last.
type Set struct {
	table *table
	tiles []Tile
	// numbers holds, for the letter of each tile in either case, its number plus one.
	numbers []uint8
	// printed says which characters occur on a face.
	printed []bool
}

var sets [len(tables)]struct {
	once sync.Once
	set  *Set
}

// Languages lists the tags of the languages that have tiles, English first.
func Languages() []string {
	tags := make([]string, len(tables))
	for i := range tables {
		tags[i] = tables[i].language
	}
	return tags
}

// Of returns the tiles for a tag such as "es" or "es-MX". A language always gets the same pointer.
func Of(language string) (*Set, bool) {
	language, _, _ = strings.Cut(language, "-")
	for i := range tables {
		if strings.EqualFold(tables[i].language, language) {
			sets[i].once.Do(func() { sets[i].set = newSet(&tables[i]) })
			return sets[i].set, true
		}
	}
	return nil, false
}

// English returns the English tiles.
func English() *Set {
	set, _ := Of("en")
	return set
}

func newSet(t *table) *Set {
	s := &Set{table: t}
	for number, row := range t.tiles {
		letter, _ := utf8.DecodeRuneInString(row.face)
		if i := slices.IndexFunc(t.standIns, func(r rewrite) bool { return r.text == row.face }); i >= 0 {
			letter = t.standIns[i].char
		}
		s.tiles = append(s.tiles, Tile{row.face, letter, row.value, row.count, strings.ContainsRune(t.vowels, letter)})
		put(&s.numbers, letter, uint8(number+1))
		put(&s.numbers, unicode.ToLower(letter), uint8(number+1))
		for _, char := range row.face {
			put(&s.printed, char, true)
		}
	}
	s.tiles = append(s.tiles, Tile{Face: string(Blank), Letter: Blank, Count: blanks})
	return s
}

// put and get use a slice as a map from characters, which is several times as fast as a real one.
func put[T any](byChar *[]T, char rune, value T) {
	*byChar = append(*byChar, make([]T, max(0, int(char)+1-len(*byChar)))...)
	(*byChar)[char] = value
}

func get[T any](byChar []T, char rune) (value T) {
	if uint(char) < uint(len(byChar)) {
		value = byChar[char]
	}
	return value
}

// Language returns a tag such as "es".
func (s *Set) Language() string { return s.table.language }

// Name returns what the language is called in English.
func (s *Set) Name() string { return s.table.name }

// CapitalizesNouns reports whether, as in German, a word that starts with a capital need not be a name.
func (s *Set) CapitalizesNouns() bool { return s.table.capitalizesNouns }

// Tiles lists the kinds of tile by number.
func (s *Set) Tiles() []Tile { return slices.Clone(s.tiles) }

// Number returns the number of the tile that has this letter, in either case. It does not find the [Blank].
func (s *Set) Number(letter rune) (number int, ok bool) {
	number = int(get(s.numbers, letter)) - 1
	return number, number >= 0
}
