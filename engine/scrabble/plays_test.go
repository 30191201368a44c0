package scrabble_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

// checkedPlays returns the score of every play by its tiles, having checked that they come once each
// and highest first, and that the validator agrees with them.
func checkedPlays(t *testing.T, dictionary *scrabble.Dictionary, board scrabble.Board, rack string) map[string]int {
	t.Helper()
	plays, total, err := dictionary.Plays(t.Context(), board, rack, math.MaxInt)
	if err != nil || !slices.IsSortedFunc(plays, func(a, b scrabble.Play) int { return b.Score - a.Score }) {
		t.Fatalf("%s on %v: got %v and %v", rack, board.Rows(), plays, err)
	}
	scores := map[string]int{}
	for _, found := range plays {
		if scored, ok := legal(dictionary, board, found.Tiles); !ok || !reflect.DeepEqual(scored, found) {
			t.Fatalf("on %v the validator makes %+v of %+v", board.Rows(), scored, found)
		}
		scores[fmt.Sprint(found.Tiles)] = found.Score
	}
	if len(scores) != total {
		t.Fatalf("%s on %v: %d distinct plays of %d", rack, board.Rows(), len(scores), total)
	}
	return scores
}

func legal(dictionary *scrabble.Dictionary, board scrabble.Board, tiles []scrabble.Tile) (scrabble.Play, bool) {
	scored, err := dictionary.Score(board, tiles)
	return scored, err == nil && !slices.ContainsFunc(scored.Words, func(word scrabble.Word) bool { return !word.Valid })
}

// bruteForce tries every word on every square both ways, with every use of the blanks, and asks the validator.
func bruteForce(dictionary *scrabble.Dictionary, words []string, board scrabble.Board, rack string) map[string]int {
	scores, rows := map[string]int{}, board.Rows()
	var try func(squares []scrabble.Tile, done int, rack string)
	try = func(squares []scrabble.Tile, done int, rack string) {
		if done == len(squares) {
			if scored, ok := legal(dictionary, board, squares); ok {
				scores[fmt.Sprint(scored.Tiles)] = scored.Score
			}
			return
		}
		for _, tile := range []string{squares[done].Letter, "?"} {
			if strings.Contains(rack, tile) {
				squares[done].Blank = tile == "?"
				try(squares, done+1, strings.Replace(rack, tile, "", 1))
			}
		}
	}
	taken := func(tile scrabble.Tile) bool { return rows[tile.Row-1][tile.Column-1] != '.' }
	for _, word := range words {
		for line := 1; line <= 15; line++ {
			for start := 1; start+len(word) <= 16; start++ {
				try(slices.DeleteFunc(across(line, start, word), taken), 0, rack)
				try(slices.DeleteFunc(down(start, line, word), taken), 0, rack)
			}
		}
	}
	return scores
}

// With few letters, words hook and overlap at every turn. Boards range from empty to nearly full,
// and need not be connected or made of words.
func TestPlaysAreThoseOfABruteForceSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	text := func(length int, letters string) (text string) {
		for range length {
			text += string(letters[random.IntN(len(letters))])
		}
		return text
	}
	total, bonuses := 0, 0
	for round := range 30 {
		letters := "AZBD"[:2+round%3]
		var words []string
		for _, length := range []int{2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8, 9 + random.IntN(7)} {
			words = append(words, text(length, letters))
		}
		rack := text(1+random.IntN(7), letters+"?")
		if round%2 == 0 {
			blanks := random.IntN(3)
			rack = words[10][blanks:] + "??"[:blanks]
		}
		squares := letters + "z" + strings.Repeat(".", 1<<random.IntN(8))
		if round%10 == 0 {
			squares = "."
		}
		rows := make([]string, 15)
		for i := range rows {
			rows[i] = text(15, squares)
		}
		picture := strings.Join(rows, "\n")
		dictionary, board := dictionaryOf(strings.Join(words, " ")), draw(t, 1, 1, picture)
		got, want := checkedPlays(t, dictionary, board, rack), bruteForce(dictionary, words, board, rack)
		if !maps.Equal(got, want) {
			t.Fatalf("%s with %v on\n%s\ngot %d plays, want %d", rack, words, picture, len(got), len(want))
		}
		for tiles := range got {
			total, bonuses = total+1, bonuses+strings.Count(tiles, "{")/7
		}
	}
	if total < 5000 || bonuses < 100 {
		t.Errorf("compared only %d plays, %d of them with seven tiles", total, bonuses)
	}
}

func TestTheFirstPlaysAreTheStartOfTheWholeList(t *testing.T) {
	board := draw(t, 8, 7, "CAT")
	all, total, _ := small().Plays(t.Context(), board, "AERST", math.MaxInt)
	for _, first := range []int{0, 1, 7, 100} {
		plays, count, err := small().Plays(t.Context(), board, "tsrea", first)
		if err != nil || count != total || !reflect.DeepEqual(plays, all[:first]) {
			t.Errorf("the first %d: got %d of %d and %v", first, len(plays), count, err)
		}
	}
	_, _, err := small().Plays(t.Context(), board, "A", -1)
	wantInvalid(t, err, "first")
}

func TestOneTileCountsOnceAndAnOpeningBothWays(t *testing.T) {
	dictionary := dictionaryOf("AT")
	corner := draw(t, 1, 1, `
		.A
		A.`)
	if got := checkedPlays(t, dictionary, corner, "T"); len(got) != 3 {
		t.Errorf("one tile: got %v", got)
	}
	if got := checkedPlays(t, dictionary, scrabble.Board{}, "AT"); len(got) != 4 {
		t.Errorf("an opening: got %v", got)
	}
}

// fading is a context that is done from its nth look on.
type fading struct {
	context.Context //nolint:containedctx // It is itself a context.
	looks           int
}

func (f *fading) Err() error {
	if f.looks--; f.looks <= 0 {
		return context.Canceled
	}
	return nil
}

func TestWorkStopsWhenTheCallerGoesAway(t *testing.T) {
	game := deal(t, small(), 2, 1)
	for game.Public.TilesInBag > 0 {
		game.move(game.choose(engine.Medium))
	}
	view := game.View(game.Public.OnTurn)
	game.finish(engine.Medium)
	choose := func(ctx context.Context, level engine.Level) error {
		_, err := game.rules.Choose(ctx, view, level, game.random)
		return err
	}
	_, _, solving := small().Plays(&fading{t.Context(), 3}, view.Public.Board, "???????", 1)
	_, reviewing := small().Review(&fading{t.Context(), 3}, game.Public, game.records)
	for i, err := range []error{
		solving, reviewing, choose(&fading{t.Context(), 3}, engine.Easy),
		choose(&fading{t.Context(), 1}, engine.Medium), choose(&fading{t.Context(), 3}, engine.Hard),
	} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d: got %v", i+1, err)
		}
	}
}
