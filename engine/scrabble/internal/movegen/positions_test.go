package movegen_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
	"github.com/parlor/parlor/engine/scrabble/internal/testwords"
)

var english = kit.English()

// root is the repository's folder, as seen from this package.
const root = "../../../.."

// puzzle is a board and a rack, with the answers if they are known.
type puzzle struct {
	Board                 []string
	Rack                  string
	Plays, Best, ScoreSum int
}

func (p *puzzle) load(graph *gaddag.Graph, position *movegen.Position, rack *movegen.Rack) {
	var grid kit.Grid
	for row, text := range p.Board {
		for column, char := range text {
			grid[row][column] = english.Square(char)
		}
	}
	position.Load(english, graph, &grid)
	rack.Set(english, english.Count(p.Rack))
}

// read takes a relative path as starting at the repository's folder.
func read(tb testing.TB, path string) []byte {
	tb.Helper()
	if !filepath.IsAbs(path) {
		path = filepath.Join(root, path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func readWords(tb testing.TB, path string) *lexicon.Lexicon {
	tb.Helper()
	words, _, err := lexicon.Parse(read(tb, path))
	if err != nil {
		tb.Fatal(err)
	}
	return words
}

func readPuzzles(tb testing.TB, path string) (puzzles []puzzle) {
	tb.Helper()
	for line := range bytes.Lines(read(tb, path)) {
		var p puzzle
		if err := json.Unmarshal(line, &p); err != nil {
			tb.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// selfPlay returns every turn of seeded games between players who take the top score.
func selfPlay(graph *gaddag.Graph, games int) (puzzles []puzzle) {
	var generator movegen.Generator
	var position movegen.Position
	var rack movegen.Rack
	for game := range games {
		bag := english.Full.Bag()
		bag.Shuffle(rand.New(rand.NewPCG(1, uint64(game))))
		squares := bytes.Repeat([]byte("."), kit.Size*kit.Size)
		var racks [2]kit.Tiles
		for turn := 0; ; turn = 1 - turn {
			racks[turn], bag = bag.Refill(racks[turn])
			p := puzzle{Rack: english.Write(racks[turn])}
			for row := range kit.Size {
				p.Board = append(p.Board, string(squares[row*kit.Size:][:kit.Size]))
			}
			p.load(graph, &position, &rack)
			play, ok := generator.Top(&position, &rack, &movegen.Leaves{})
			if !ok {
				break
			}
			p.Best = int(play.Score)
			puzzles = append(puzzles, p)
			for tile := range play.Tiles() {
				squares[tile.Row*kit.Size+tile.Column] = byte(english.Char(tile.Square))
			}
			racks[turn] = rack.Tiles(play.Kept)
		}
	}
	return puzzles
}

func TestTheGraphOfTheEnglishListFitsItsBudget(t *testing.T) {
	if size := testwords.Graph(lexicon.English()).Bytes(); size > 32<<20 {
		t.Errorf("the graph takes %d bytes", size)
	}
}
