package gaddag_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/engine/internal/gaddag"
)

// build makes a graph of words in an alphabet of consecutive characters from A on.
func build(t *testing.T, size int, words []string) *gaddag.Graph {
	t.Helper()
	graph, err := gaddag.Build(size, func(yield func([]uint8) bool) {
		for _, word := range words {
			letters := []uint8(word)
			for i := range letters {
				letters[i] -= 'A'
			}
			yield(letters)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

// paths lists every way through the graph that ends in a word, with ~ for the turn.
func paths(size int, arcs gaddag.Arcs, node gaddag.Node, read string) (all []string) {
	if node.Ends() {
		all = append(all, read)
	}
	for symbol := gaddag.FirstLetter(size); symbol <= gaddag.Turn; symbol++ {
		char := 'A' + symbol - gaddag.FirstLetter(size)
		if symbol == gaddag.Turn {
			char = '~'
		}
		if next := arcs.Follow(node, symbol); next != 0 {
			all = append(all, paths(size, arcs, next, read+string(rune(char)))...)
		}
	}
	return all
}

// randomWords returns distinct words, in no order, of the last few letters of an alphabet.
func randomWords(random *rand.Rand, count, size, letters int) []string {
	words := make([]string, count)
	for i := range words {
		for range 2 + random.IntN(1+random.IntN(14)) {
			words[i] += string(rune('A' + size - 1 - random.IntN(letters)))
		}
	}
	slices.Sort(words)
	words = slices.Compact(words)
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}

func TestAWordIsReadFromEachOfItsLetters(t *testing.T) {
	graph := build(t, 26, []string{"A", "AT", "CAT"})
	want := []string{"AC~T", "A~T", "C~AT", "TA", "TAC"}
	if got := paths(26, graph.Arcs, graph.Root, ""); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheGraphHoldsTheListAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		size := []int{26, 32, 40}[round%3]
		words := randomWords(random, round*round/8, size, min(size, 1+random.IntN(50)))
		var want []string
		for _, word := range words {
			for split := 1; split <= len(word); split++ {
				path := []byte(word[:split])
				slices.Reverse(path)
				if split < len(word) {
					path = append(append(path, '~'), word[split:]...)
				}
				want = append(want, string(path))
			}
		}
		slices.Sort(want)
		graph := build(t, size, words)
		if got := paths(size, graph.Arcs, graph.Root, ""); !slices.Equal(got, want) {
			t.Fatalf("the graph of %v has the paths %v", words, got)
		}
	}
}

func TestAnagramsPassEveryWordAndFewOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	words := randomWords(random, 2000, 26, 26)
	graph := build(t, 26, words)
	passed := 0
	for _, word := range words {
		var key uint32
		for _, letter := range word {
			key += graph.Anagrams.Keys[gaddag.FirstLetter(26)+uint8(letter-'A')]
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

func TestAGraphThatOutgrowsItsAddressesIsRefused(t *testing.T) {
	// An alphabet this long leaves room for 16 arcs.
	_, err := gaddag.Build(58, slices.Values([][]uint8{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}))
	if !errors.Is(err, gaddag.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
