package scrabble

import (
	"math/rand/v2"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Tile is a tile on a square. Rows and columns count from 1.
type Tile struct {
	Row    int `json:"r"`
	Column int `json:"c"`
	// Letter is what the tile stands for. A move may give it in either case; a [Play] has capitals.
	Letter string `json:"l"`
	Blank  bool   `json:"b,omitempty"`
}

func (t Tile) square() square { return square{t.Row, t.Column} }

// symbol writes a well-formed tile as a board does.
func (t Tile) symbol() byte {
	if t.Blank {
		return kit.Capital(t.Letter[0]) + 'a' - 'A'
	}
	return kit.Capital(t.Letter[0])
}

// tileAt is the inverse of [Tile.symbol].
func tileAt(s square, symbol byte) Tile {
	letter := kit.Capital(symbol) - 'A'
	return Tile{Row: s.row, Column: s.column, Letter: kit.Symbols[letter : letter+1], Blank: symbol >= 'a'}
}

// countTiles returns what well-formed tiles take from a rack.
func countTiles(tiles []Tile) (counts kit.Tiles) {
	for _, tile := range tiles {
		counts[kit.KindOf(tile.symbol())]++
	}
	return counts
}

// TileKind is one letter of the tile set, or the blank, written "?".
type TileKind struct {
	Letter       string
	Value, Count int
}

// TileSet lists the 26 letters and the blank.
func TileSet() []TileKind {
	kinds := make([]TileKind, kit.Kinds)
	for kind := range kinds {
		kinds[kind] = TileKind{kit.Symbols[kind : kind+1], int(kit.Values[kind]), int(kit.FullSet[kind])}
	}
	return kinds
}

// parseRack reads one to seven tiles in either case. A refusal names field.
func parseRack(field, text string) (kit.Tiles, error) {
	stray := func(char rune) bool { return char != '?' && (char > 'z' || !isLetter(byte(char))) }
	if text == "" || len(text) > kit.RackSize || strings.ContainsFunc(text, stray) {
		return kit.Tiles{}, engine.Invalid(field, "Give one to seven tiles: the letters A to Z, and ? for a blank.")
	}
	return kit.Count(strings.ToUpper(text)), nil
}

// drawTiles adds count tiles to a rack at random, or all that the bag has.
func drawTiles(rack kit.Tiles, count int, bag string, random *rand.Rand) (Hand, string) {
	left := []byte(bag)
	for range min(count, len(left)) {
		i := random.IntN(len(left))
		rack[kit.KindOf(left[i])]++
		left = append(left[:i], left[i+1:]...)
	}
	return Hand{Rack: rack.String()}, string(left)
}

// tidy writes tiles as a rack does: in capitals and in order.
func tidy(tiles string) string { return kit.Count(strings.ToUpper(tiles)).String() }

// Unseen returns the full set less the board and the viewer's rack, in alphabetical order with blanks last.
func Unseen(view View) string {
	var rack kit.Tiles
	if view.Hand != nil {
		rack = kit.Count(view.Hand.Rack)
	}
	return kit.Unseen(&view.Public.Board.grid, rack).String()
}
