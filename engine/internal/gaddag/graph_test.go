package gaddag_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/engine/internal/gaddag"
)

// paths lists every way through the graph that ends in a word, with ^ for the turn.
func paths(arcs gaddag.Arcs, node gaddag.Node, read string) (all []string) {
	if node.Ends() {
		all = append(all, read)
	}
	for symbol, char := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ^" {
		if next := arcs.Follow(node, uint8(symbol)); next != (gaddag.Node{}) {
			all = append(all, paths(arcs, next, read+string(char))...)
		}
	}
	return all
}

func randomWords(random *rand.Rand, count, letters int) []string {
	words := make([]string, count)
	for i := range words {
		for range 2 + random.IntN(1+random.IntN(14)) {
			words[i] += string(rune('Z' - random.IntN(letters)))
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func TestAWordIsReadFromEachOfItsLetters(t *testing.T) {
	graph := gaddag.Build(slices.Values([]string{"A", "AT", "CAT"}))
	want := []string{"AC^T", "A^T", "C^AT", "TA", "TAC"}
	if got := paths(graph.Arcs, graph.Root, ""); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheGraphHoldsTheListAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		words := randomWords(random, round*round/8, 1+random.IntN(26))
		var want []string
		for _, word := range words {
			for split := 1; split <= len(word); split++ {
				path := []byte(word[:split])
				slices.Reverse(path)
				if split < len(word) {
					path = append(append(path, '^'), word[split:]...)
				}
				want = append(want, string(path))
			}
		}
		slices.Sort(want)
		graph := gaddag.Build(slices.Values(words))
		if got := paths(graph.Arcs, graph.Root, ""); !slices.Equal(got, want) {
			t.Fatalf("the graph of %v has the paths %v", words, got)
		}
	}
}

func TestAnagramsPassEveryWordAndFewOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	words := randomWords(random, 2000, 26)
	graph := gaddag.Build(slices.Values(words))
	passed := 0
	for _, word := range words {
		var key uint32
		for _, letter := range word {
			key += gaddag.Keys[letter-'A']
		}
		if !graph.Anagrams.MaySpell(key) {
			t.Errorf("%s is ruled out", word)
		}
		if graph.Anagrams.MaySpell(random.Uint32()) {
			passed++
		}
	}
	if passed > len(words)/25 {
		t.Errorf("%d of %d random keys passed", passed, len(words))
	}
}
