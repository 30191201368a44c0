package scrabble_test

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/engine/scrabble/internal/testwords"
)

var small = sync.OnceValue(func() *scrabble.Dictionary { return scrabble.NewDictionary(testwords.Small()) })

var (
	spanish = sync.OnceValue(func() *scrabble.Dictionary { return scrabble.NewDictionary(testwords.Spanish()) })
	polish  = sync.OnceValue(func() *scrabble.Dictionary { return scrabble.NewDictionary(testwords.Polish()) })
)

func dictionaryOf(words string) *scrabble.Dictionary { return dictionaryIn("en", words) }

func dictionaryIn(language, words string) *scrabble.Dictionary {
	return scrabble.NewDictionary(testwords.In(language, strings.Fields(words)...))
}

func rulesWith(dictionary *scrabble.Dictionary) scrabble.Rules {
	return scrabble.Rules{Dictionary: func(string) (*scrabble.Dictionary, error) { return dictionary, nil }}
}

// draw reads a picture of part of a board, whose top left corner is at a row and a column.
func draw(t *testing.T, row, column int, picture string) scrabble.Board {
	t.Helper()
	rows := scrabble.Board{}.Rows()
	for i, line := range strings.Fields(picture) {
		rows[row-1+i] = strings.Repeat(".", column-1) + line + strings.Repeat(".", 16-column-len(line))
	}
	board, err := scrabble.ParseBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// across lays out tiles written as on a board, skipping a square for each dot.
func across(row, column int, text string) (tiles []scrabble.Tile) {
	for i, char := range []rune(text) {
		if char != '.' {
			tiles = append(tiles, scrabble.Tile{Row: row, Column: column + i, Letter: strings.ToUpper(string(char)), Blank: unicode.IsLower(char)})
		}
	}
	return tiles
}

func down(row, column int, text string) []scrabble.Tile {
	tiles := across(column, row, text)
	for i, tile := range tiles {
		tiles[i].Row, tiles[i].Column = tile.Column, tile.Row
	}
	return tiles
}

func play(tiles []scrabble.Tile) scrabble.Move {
	return scrabble.Move{Kind: scrabble.TurnPlay, Tiles: tiles}
}

func exchange(tiles string) scrabble.Move {
	return scrabble.Move{Kind: scrabble.TurnExchange, Exchange: tiles}
}

var pass = scrabble.Move{Kind: scrabble.TurnPass}

// table is a game under test.
type table struct {
	scrabble.State
	t       testing.TB
	rules   scrabble.Rules
	random  *rand.Rand
	records []scrabble.Record
}

// deal starts a real game.
func deal(tb testing.TB, dictionary *scrabble.Dictionary, seats int, seed uint64) *table {
	tb.Helper()
	game := &table{t: tb, rules: rulesWith(dictionary), random: rand.New(rand.NewPCG(seed, 0))}
	game.State = game.rules.Start(game.rules.Setup(dictionary.Options(), seats, game.random), game.random)
	return game
}

// rig starts a game with these tiles and no others, and with seat 1 on turn.
func rig(t *testing.T, bag string, racks ...string) *table {
	t.Helper()
	return rigWith(t, small(), bag, racks...)
}

func rigWith(t *testing.T, dictionary *scrabble.Dictionary, bag string, racks ...string) *table {
	t.Helper()
	game := deal(t, dictionary, len(racks), 1)
	game.Secret.Bag, game.Public.TilesInBag, game.Public.OnTurn = bag, utf8.RuneCountInString(bag), 1
	for i, rack := range racks {
		game.Hands[i].Rack, game.Public.RackSizes[i] = rack, utf8.RuneCountInString(rack)
	}
	return game
}

func (g *table) move(moves ...scrabble.Move) *table {
	g.t.Helper()
	for _, move := range moves {
		g.records = append(g.records, scrabble.Record{Hand: g.Hands[g.Public.OnTurn-1], Move: move})
		var err error
		if g.State, err = g.rules.Play(g.State, move, g.random); err != nil {
			g.t.Fatalf("%+v: %v", move, err)
		}
	}
	return g
}

func (g *table) forfeit(seat int, reason engine.EndReason) *table {
	g.State = g.rules.Forfeit(g.State, seat, reason, g.random)
	return g
}

func (g *table) choose(level engine.Level) scrabble.Move {
	g.t.Helper()
	move, err := g.rules.Choose(g.t.Context(), g.View(g.Public.OnTurn), level, g.random)
	if err != nil {
		g.t.Fatal(err)
	}
	return move
}

// finish lets a level move for every seat until the game ends.
func (g *table) finish(level engine.Level) *table {
	g.t.Helper()
	for g.Public.End == "" {
		g.move(g.choose(level))
	}
	return g
}

func wantInvalid(t *testing.T, err error, field string) {
	t.Helper()
	if refusal, ok := errors.AsType[*engine.Error](err); !ok || refusal.Code != engine.InvalidValue || refusal.Details["field"] != field {
		t.Errorf("got %#v, want an invalid %s", err, field)
	}
}

func tilesOf(public scrabble.Public) *tileset.Set {
	set, _ := tileset.Of(cmp.Or(public.Language, "en"))
	return set
}
