package movegen_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
	"github.com/parlor/parlor/engine/scrabble/internal/testwords"
)

// sortedPlays ranks every play without the help of any bound.
func sortedPlays(t *testing.T, position *movegen.Position, rack *movegen.Rack, leaves *movegen.Leaves) (plays []movegen.Play) {
	t.Helper()
	err := new(movegen.Generator).All(t.Context(), position, rack, func(found []movegen.Play) { plays = append(plays, found...) })
	if err != nil {
		t.Fatal(err)
	}
	for i := range plays {
		plays[i].Equity += leaves[plays[i].Kept]
	}
	slices.SortFunc(plays, func(a, b movegen.Play) int { return movegen.Compare(&a, &b) })
	return plays
}

func TestBoundsNeverHideABetterPlay(t *testing.T) {
	graph, random := testwords.Graph(testwords.Small()), rand.New(rand.NewPCG(5, 6))
	var generator movegen.Generator
	var position movegen.Position
	var rack movegen.Rack
	for _, p := range selfPlay(graph, 8) {
		if p.Board[kit.Center][kit.Center] == '.' {
			continue
		}
		p.load(graph, &position, &rack)
		var leaves movegen.Leaves
		spread := 1 + random.Int32N(60*movegen.Point)
		for kept := range leaves {
			leaves[kept] = random.Int32N(spread) - spread/2
		}
		even := func(play *movegen.Play) bool { return play.Score%2 == 0 }
		all := sortedPlays(t, &position, &rack, &leaves)
		if top, _ := generator.Top(&position, &rack, &leaves); top.Equity != all[0].Equity {
			t.Fatalf("%+v: the top equity is %d, want %d", p, top.Equity, all[0].Equity)
		}
		ranking := movegen.Ranking{Size: 1 + random.IntN(20), Accept: even}
		want := slices.DeleteFunc(all, func(play movegen.Play) bool { return !even(&play) })
		want = want[:min(len(want), ranking.Size)]
		if got := generator.Rank(&position, &rack, &leaves, &ranking); !slices.Equal(got, want) {
			t.Fatalf("%+v: ranked %v, want %v", p, got, want)
		}
	}
}

func TestPlacingAPlayEqualsLoadingTheBoardAfterIt(t *testing.T) {
	graph, random := testwords.Graph(testwords.Small()), rand.New(rand.NewPCG(7, 8))
	bag := english.Full.Bag()
	for range 3 {
		var grid kit.Grid
		var placed, loaded movegen.Position
		var rack movegen.Rack
		placed.Load(english, graph, &grid)
		for range 25 {
			bag.Shuffle(random)
			tiles, _ := bag.Refill(kit.Tiles{})
			rack.Set(english, tiles)
			loaded.Load(english, graph, &grid)
			plays := sortedPlays(t, &loaded, &rack, &movegen.Leaves{})
			if !slices.Equal(plays, sortedPlays(t, &placed, &rack, &movegen.Leaves{})) {
				t.Fatalf("the plays of %s differ on %v", english.Write(tiles), grid)
			}
			if len(plays) == 0 {
				continue
			}
			play := plays[random.IntN(len(plays))]
			placed.Place(&play)
			for tile := range play.Tiles() {
				grid[tile.Row][tile.Column] = tile.Square
			}
		}
	}
}

func TestAnAlphabetOfFortyLettersGivesTheSamePlays(t *testing.T) {
	// Seven letters that no word has come before A, and seven after Z.
	const size, padding = 40, 7
	long := &kit.Set{First: gaddag.FirstLetter(size)}
	copy(long.Values[long.First+padding:], english.Values[english.First:kit.Blank])
	longGraph, err := gaddag.Build(size, func(yield func([]uint8) bool) {
		for word := range testwords.Small().All() {
			letters := []uint8(word)
			for i := range letters {
				letters[i] += padding
				letters[i] -= 'A'
			}
			yield(letters)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	graph, random := testwords.Graph(testwords.Small()), rand.New(rand.NewPCG(9, 10))
	var position, longPosition movegen.Position
	var rack, longRack movegen.Rack
	position.Load(english, graph, &kit.Grid{})
	longPosition.Load(long, longGraph, &kit.Grid{})
	bag := english.Full.Bag()
	for range 12 {
		bag.Shuffle(random)
		tiles, _ := bag.Refill(english.Count("?"))
		longTiles := kit.Tiles{kit.Blank: tiles[kit.Blank]}
		copy(longTiles[long.First+padding:], tiles[english.First:kit.Blank])
		rack.Set(english, tiles)
		longRack.Set(long, longTiles)
		want, got := sortedPlays(t, &position, &rack, &movegen.Leaves{}), sortedPlays(t, &longPosition, &longRack, &movegen.Leaves{})
		top, _ := new(movegen.Generator).Top(&longPosition, &longRack, &movegen.Leaves{})
		if !slices.EqualFunc(got, want, func(a, b movegen.Play) bool { return a.Score == b.Score && a.Kept == b.Kept }) || top.Score != want[0].Score {
			t.Fatalf("%s has %d plays for up to %d, want %d for %d", english.Write(tiles), len(got), top.Score, len(want), want[0].Score)
		}
		position.Place(&want[0])
		longPosition.Place(&got[0])
	}
}
