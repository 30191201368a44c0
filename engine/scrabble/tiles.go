package scrabble

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Tile is a tile on a square. Rows and columns count from 1.
type Tile struct {
	Row    int `json:"r"`
	Column int `json:"c"`
	// Letter is what the tile stands for. A move may give a letter or a face, in either case; a [Play]
	// has capital letters.
	Letter string `json:"l"`
	Blank  bool   `json:"b,omitempty"`
}

func (t Tile) square() square { return square{t.Row, t.Column} }

// char writes a well-formed tile as a board does.
func (t Tile) char() rune {
	letter, _ := utf8.DecodeRuneInString(t.Letter)
	if t.Blank {
		return unicode.ToLower(letter)
	}
	return unicode.ToUpper(letter)
}

// tileAt is the inverse of [Tile.char].
func tileAt(s square, char rune) Tile {
	// Slicing a constant allocates nothing, and every stored move reads all the tiles played so far.
	const plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	letter := unicode.ToUpper(char)
	tile := Tile{Row: s.row, Column: s.column, Blank: letter != char}
	if letter >= 'A' && letter <= 'Z' {
		tile.Letter = plain[letter-'A':][:1]
	} else {
		tile.Letter = string(letter)
	}
	return tile
}

// countTiles returns what well-formed tiles take from a rack.
func countTiles(set *kit.Set, tiles []Tile) (counts kit.Tiles) {
	for _, tile := range tiles {
		counts[set.Square(tile.char()).Kind()]++
	}
	return counts
}

// TileKind is one letter of a tile set, or the blank, written "?".
type TileKind struct {
	// Letter is the one character that boards and racks have for the tile.
	Letter       string
	Value, Count int
	// Face is what is printed on the tile. It differs from Letter only for tiles such as the Spanish CH.
	Face string
}

// TileSet lists the 26 English letters and the blank.
func TileSet() []TileKind { return tileKinds(tileset.English()) }

// TileKinds lists the letters that the word list is played with, in alphabetical order, and the blank.
func (d *Dictionary) TileKinds() []TileKind { return tileKinds(d.set.Set) }

func tileKinds(set *tileset.Set) (kinds []TileKind) {
	for _, tile := range set.Tiles() {
		kinds = append(kinds, TileKind{Letter: string(tile.Letter), Value: tile.Value, Count: tile.Count, Face: tile.Face})
	}
	return kinds
}

// alphabet names the letters of a set in a refusal.
func alphabet(set *kit.Set) string {
	var letters []rune
	for kind := set.First; kind < kit.Blank; kind++ {
		letters = append(letters, set.Tile(kind).Letter)
	}
	first, last := letters[0], letters[len(letters)-1]
	if slices.IsSorted(letters) && int(last-first) == len(letters)-1 {
		return string(first) + " to " + string(last)
	}
	return string(letters)
}

// composed joins letters to their accents, which some keyboards send apart.
func composed(text string) string {
	if strings.ContainsFunc(text, unicode.IsMark) {
		return norm.NFC.String(text)
	}
	return text
}

// parseLetter reads the letter or the face of one tile, in either case.
func parseLetter(set *kit.Set, text string) (letter uint8, ok bool) {
	text = composed(text)
	if char, size := utf8.DecodeRuneInString(text); size == len(text) {
		square := set.Square(char)
		return square.Letter(), square != 0
	}
	for kind := set.First; kind < kit.Blank; kind++ {
		if strings.EqualFold(set.Tile(kind).Face, text) {
			return kind, true
		}
	}
	return 0, false
}

// parseRack reads one to seven letters in either case. A refusal names field.
func parseRack(set *kit.Set, field, text string) (kit.Tiles, error) {
	text = composed(text)
	stray := func(char rune) bool { return char != tileset.Blank && set.Square(char) == 0 }
	if text == "" || utf8.RuneCountInString(text) > kit.RackSize || strings.ContainsFunc(text, stray) {
		return kit.Tiles{}, engine.Invalid(field, "Give one to seven tiles: the letters %s, and ? for a blank.", alphabet(set)).Because(engine.BadRequest)
	}
	return set.Count(text), nil
}

// drawTiles adds count tiles to a rack at random, or all that the bag has.
func drawTiles(set *kit.Set, rack kit.Tiles, count int, bag string, random *rand.Rand) (Hand, string) {
	left := []rune(bag)
	var drawn []rune
	for range min(count, len(left)) {
		i := random.IntN(len(left))
		drawn, left = append(drawn, left[i]), slices.Delete(left, i, i+1)
	}
	return Hand{Rack: tidy(set, set.Write(rack)+string(drawn))}, string(left)
}

// tidy writes tiles as a rack does: in capitals and in order.
func tidy(set *kit.Set, tiles string) string { return set.Write(set.Count(composed(tiles))) }

// Unseen returns the full set less the board and the viewer's rack, in alphabetical order with blanks last.
func Unseen(view View) string {
	set := view.Public.set()
	return set.Write(unseen(set, &view))
}

func unseen(set *kit.Set, view *View) kit.Tiles {
	var seen kit.Tiles
	if view.Hand != nil {
		seen = set.Count(view.Hand.Rack)
	}
	for row := range view.Public.Board.chars {
		for _, char := range &view.Public.Board.chars[row] {
			if char != 0 {
				seen[set.Square(rune(char)).Kind()]++
			}
		}
	}
	left, _ := set.Full.Without(seen)
	return left
}
