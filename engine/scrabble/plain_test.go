package scrabble_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/engine/scrabble"
)

// The plain implementation below finds and scores plays as the rule book describes them. It shares
// no code and no table with the package.

// plainPremiums is the top half of the board. Digits multiply a letter, D and T a word.
var plainPremiums = strings.Fields(`
	T..2...T...2..T
	.D...3...3...D.
	..D...2.2...D..
	2..D...2...D..2
	....D.....D....
	.3...3...3...3.
	..2...2.2...2..
	T..2...D...2..T`)

// plainTiles has each language's letters by their value.
var plainTiles = map[string]map[int]string{
	"en": {1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVWY", 5: "K", 8: "JX", 10: "QZ"},
	"es": {1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVY", 5: "ČQ", 8: "JĽÑŘX", 10: "Z"},
	"pl": {1: "AEINORSWZ", 2: "CDKLMPTY", 3: "BGHJŁU", 5: "ĄĘFÓŚŻ", 6: "Ć", 7: "Ń", 9: "Ź"},
}

// The solver spells Spanish words with one character for each tile.
var (
	plainLetters = strings.NewReplacer("CH", "Č", "LL", "Ľ", "RR", "Ř")
	plainFaces   = strings.NewReplacer("Č", "CH", "Ľ", "LL", "Ř", "RR")
)

type spot struct{ row, column int }

func (s spot) step(way spot, count int) spot {
	return spot{s.row + count*way.row, s.column + count*way.column}
}

type plainSolver struct {
	words []string // in order
	// symbols holds the letters, and their small forms for blanks, which have no value.
	symbols string
	values  []int
	// The board counts from 1 and has an empty border.
	board [17][17]rune
	fresh []spot
	// found holds the words and the score of each play, by its tiles.
	found map[string]string
}

func (p *plainSolver) at(s spot) rune { return p.board[s.row][s.column] }

// word reads and scores the run of tiles through a square.
func (p *plainSolver) word(s, way spot) (text string, score int) {
	for p.at(s.step(way, -1)) != 0 {
		s = s.step(way, -1)
	}
	times := 1
	for ; p.at(s) != 0; s = s.step(way, 1) {
		value := p.values[p.at(s)]
		if slices.Contains(p.fresh, s) {
			switch premium := plainPremiums[min(s.row, 16-s.row)-1][s.column-1]; premium {
			case '2', '3':
				value *= int(premium - '0')
			case 'D':
				times *= 2
			case 'T':
				times *= 3
			}
		}
		text, score = text+string(p.at(s)), score+value
	}
	return strings.ToUpper(text), score * times
}

// lookUp reports whether text is a word, and whether any word begins with it.
func (p *plainSolver) lookUp(text string) (isWord, begins bool) {
	i, isWord := slices.BinarySearch(p.words, text)
	return isWord, i < len(p.words) && strings.HasPrefix(p.words[i], text)
}

// reaches reports whether count tiles from s on could cover the center or touch a tile.
func (p *plainSolver) reaches(s, way spot, count int) bool {
	for ; count > 0 && s.row <= 15 && s.column <= 15; s, count = s.step(way, 1), count-1 {
		if p.touches(s) {
			return true
		}
	}
	return false
}

func (p *plainSolver) touches(s spot) bool {
	return s == spot{8, 8} || slices.ContainsFunc([]spot{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}, func(way spot) bool {
		return p.at(s.step(way, 1)) != 0 && !slices.Contains(p.fresh, s.step(way, 1))
	})
}

// extend tries each tile of the rack on the next empty square from s on.
func (p *plainSolver) extend(s, way spot, rack string, touches bool) {
	for p.at(s) != 0 {
		s = s.step(way, 1)
	}
	if s.row > 15 || s.column > 15 || !touches && !p.reaches(s, way, utf8.RuneCountInString(rack)) {
		return
	}
	touches = touches || p.touches(s)
	crossWay := spot{way.column, way.row}
	for _, symbol := range p.symbols {
		tile := string(symbol)
		if unicode.IsLower(symbol) {
			tile = "?"
		}
		if !strings.Contains(rack, tile) {
			continue
		}
		p.board[s.row][s.column], p.fresh = symbol, append(p.fresh, s)
		main, _ := p.word(s, way)
		cross, _ := p.word(s, crossWay)
		isWord, begins := p.lookUp(main)
		if crossIsWord, _ := p.lookUp(cross); begins && (crossIsWord || utf8.RuneCountInString(cross) == 1) {
			if isWord && touches {
				p.record(way, crossWay)
			}
			p.extend(s, way, strings.Replace(rack, tile, "", 1), touches)
		}
		p.board[s.row][s.column], p.fresh = 0, p.fresh[:len(p.fresh)-1]
	}
}

func (p *plainSolver) record(way, crossWay spot) {
	main, total := p.word(p.fresh[0], way)
	words := []scrabble.Word{{Text: plainFaces.Replace(main), Score: total, Valid: true}}
	var tiles []scrabble.Tile
	for _, s := range p.fresh {
		tiles = append(tiles, across(s.row, s.column, string(p.at(s)))...)
		if cross, score := p.word(s, crossWay); utf8.RuneCountInString(cross) > 1 {
			words, total = append(words, scrabble.Word{Text: plainFaces.Replace(cross), Score: score, Valid: true}), total+score
		}
	}
	if len(tiles) == 7 {
		total += 50
	}
	p.found[fmt.Sprint(tiles)] = summary(words, total)
}

func summary(words []scrabble.Word, total int) string {
	var parts []string
	for _, word := range words {
		parts = append(parts, fmt.Sprint(word))
	}
	slices.Sort(parts)
	return fmt.Sprint(parts, total)
}

func newPlainSolver(dictionary *scrabble.Dictionary) plainSolver {
	p, language := plainSolver{values: make([]int, 0x200)}, dictionary.Words().Language()
	for word := range dictionary.Words().All() {
		if language == "es" {
			word = plainLetters.Replace(word)
		}
		p.words = append(p.words, word)
	}
	slices.Sort(p.words)
	for value, letters := range plainTiles[language] {
		p.symbols += letters + strings.ToLower(letters)
		for _, letter := range letters {
			p.values[letter] = value
		}
	}
	return p
}

func (p plainSolver) plays(board scrabble.Board, rack string) map[string]string {
	p.found = map[string]string{}
	for row, text := range board.Rows() {
		copy(p.board[row+1][1:], []rune(strings.ReplaceAll(text, ".", "\x00")))
	}
	for square := range 15 * 15 {
		for _, way := range []spot{{0, 1}, {1, 0}} {
			if s := (spot{1 + square/15, 1 + square%15}); p.at(s) == 0 {
				p.extend(s, way, rack, false)
			}
		}
	}
	return p.found
}

// comparison checks a dictionary's plays against the plain implementation's, and counts them.
type comparison struct {
	dictionary                      *scrabble.Dictionary
	solver                          plainSolver
	compared, withBlanks, withBonus int
}

func (c *comparison) plays(t *testing.T, board scrabble.Board, rack string) []scrabble.Play {
	t.Helper()
	want := c.solver.plays(board, rack)
	plays, total, err := c.dictionary.Plays(t.Context(), board, rack, math.MaxInt)
	if err != nil || total != len(want) {
		t.Fatalf("%s on %v: got %d plays and %v, want %d", rack, board.Rows(), total, err, len(want))
	}
	for i, found := range plays {
		tiles := fmt.Sprint(found.Tiles)
		if got := summary(found.Words, found.Score); got != want[tiles] || i > 0 && found.Score > plays[i-1].Score {
			t.Fatalf("%s on %v: play %d is %s for %s, want %q", rack, board.Rows(), i+1, tiles, got, want[tiles])
		}
		delete(want, tiles)
		c.compared, c.withBlanks, c.withBonus = c.compared+1, c.withBlanks+strings.Count(tiles, "true"), c.withBonus+found.Bonus/50
	}
	return plays
}

func TestEveryPlayOfAWholeGameIsFoundAndScoredAsAPlainImplementationDoes(t *testing.T) {
	c := comparison{dictionary: small(), solver: newPlainSolver(small())}
	for game := deal(t, small(), 2, 1); game.Public.End == ""; {
		if len(game.Public.Turns) == 3 {
			c.plays(t, game.Public.Board, "AEINRS?") // a rack with many plays of all seven tiles
		}
		move := pass
		if plays := c.plays(t, game.Public.Board, game.Hands[game.Public.OnTurn-1].Rack); len(plays) > 0 {
			move = play(plays[0].Tiles)
		}
		game.move(move)
	}
	if c.compared < 10_000 || c.withBlanks < 1000 || c.withBonus < 5 {
		t.Errorf("compared only %d plays, with %d blanks and %d bonuses", c.compared, c.withBlanks, c.withBonus)
	}
}

func TestSpanishAndPolishPlaysAreThoseOfAPlainImplementation(t *testing.T) {
	for dictionary, racks := range map[*scrabble.Dictionary][]string{
		spanish(): {"ČAIĽS", "ÑAŘEI", "CHAEL", "ĽLORR", "HČEOC", "ŘLA?"},
		polish():  {"ĄUIĆS", "ŁĘŃAR", "ÓŚŻET", "ŹAOPD", "ŻEIZB", "ŃŁA?"},
	} {
		c := comparison{dictionary: dictionary, solver: newPlainSolver(dictionary)}
		game := deal(t, dictionary, 2, 1)
		for _, rack := range racks {
			game.Hands[game.Public.OnTurn-1].Rack = rack
			game.move(play(c.plays(t, game.Public.Board, rack)[0].Tiles))
		}
		if c.compared < 500 || c.withBlanks < 100 {
			t.Errorf("%s: compared only %d plays, with %d blanks", dictionary.Words().Language(), c.compared, c.withBlanks)
		}
	}
}
