package movegen_test

import (
	"os"
	"testing"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
	"github.com/parlor/parlor/engine/scrabble/internal/testwords"
)

func benchmarkWords(b *testing.B) *lexicon.Lexicon {
	b.Helper()
	if path := os.Getenv("PARLOR_LEXICON"); path != "" {
		return readWords(b, path)
	}
	return lexicon.English()
}

// eachPosition times solve, together with reading the board from text and working out its cross-checks.
func eachPosition(b *testing.B, solve func(*puzzle, *movegen.Position, *movegen.Rack)) {
	b.Helper()
	graph := testwords.Graph(benchmarkWords(b))
	var puzzles []puzzle
	if path := os.Getenv("PARLOR_POSITIONS"); path != "" {
		puzzles = readPuzzles(b, path)
	} else {
		puzzles = selfPlay(graph, 40)
	}
	var position movegen.Position
	var rack movegen.Rack
	b.ReportAllocs()
	for b.Loop() {
		for i := range puzzles {
			puzzles[i].load(graph, &position, &rack)
			solve(&puzzles[i], &position, &rack)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(puzzles)), "ns/position")
}

// BenchmarkAllPlays generates, scores and stores every play.
func BenchmarkAllPlays(b *testing.B) {
	var generator movegen.Generator
	var plays []movegen.Play
	keep := func(found []movegen.Play) { plays = append(plays, found...) }
	eachPosition(b, func(p *puzzle, position *movegen.Position, rack *movegen.Rack) {
		plays = plays[:0]
		if err := generator.All(b.Context(), position, rack, keep); err != nil || p.Plays > 0 && len(plays) != p.Plays {
			b.Fatalf("rack %s: %d plays, want %d; error %v", p.Rack, len(plays), p.Plays, err)
		}
	})
}

// BenchmarkBestPlay finds the top score.
func BenchmarkBestPlay(b *testing.B) {
	var generator movegen.Generator
	eachPosition(b, func(p *puzzle, position *movegen.Position, rack *movegen.Rack) {
		if top, _ := generator.Top(position, rack, &movegen.Leaves{}); p.Best > 0 && int(top.Score) != p.Best {
			b.Fatalf("rack %s: top score %d, want %d", p.Rack, top.Score, p.Best)
		}
	})
}

// BenchmarkGraph builds the search graph. What it allocates bounds its peak memory.
func BenchmarkGraph(b *testing.B) {
	words := benchmarkWords(b)
	b.ReportAllocs()
	var graph *gaddag.Graph
	for b.Loop() {
		graph = testwords.Graph(words)
	}
	b.ReportMetric(float64(graph.Bytes())/1e6, "MB-kept")
}
