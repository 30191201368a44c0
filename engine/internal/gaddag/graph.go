// Package gaddag holds a word list as a graph in which a word can be read outwards from any of its
// letters: backwards to its start, then a turn, then forwards to its end (Gordon, 1994).
//
// A set of letters is a bit set. Letters are numbered in order so that the last comes just before
// [Turn], which leaves the low bits of a [Node] for an address, however long the alphabet is.
package gaddag

import "math/bits"

const (
	// Turn is the symbol, after the letters, between the backward and the forward part of a word.
	Turn    = 62
	endsBit = 1 << 63
)

// FirstLetter returns the number of the first letter in an alphabet of this size.
func FirstLetter(size int) uint8 { return uint8(Turn - size) }

// Node is a place in the graph. The zero Node leads nowhere.
//
// From the low end it has where its children start in the [Arcs], a bit for each letter that may
// follow, one for the turn, and endsBit. So a search sees a dead end without fetching anything.
type Node uint64

// Next returns those of the given letters that may follow. They must all be in the alphabet.
func (n Node) Next(letters uint64) uint64 { return uint64(n) & letters }

// Ends reports whether the letters read so far are a whole word.
func (n Node) Ends() bool { return n&endsBit != 0 }

// Turns reports whether the letters read backwards so far begin a longer word.
func (n Node) Turns() bool { return n&(1<<Turn) != 0 }

// Arcs is the children of every node, one for each symbol and in order, in one array without pointers.
type Arcs struct {
	nodes []Node
	// address has the bits of a node that are below the first letter.
	address uint64
}

// Alphabet returns the set of all letters.
func (a Arcs) Alphabet() uint64 { return (1<<Turn - 1) &^ a.address }

// Child follows a letter, or the [Turn], that is known to lead on.
func (a Arcs) Child(n Node, letter uint8) Node { return a.Fetch(n & (1<<(letter&63) - 1)) }

// Toward is the first half of [Arcs.Child], for the lowest of a set of letters. Its result is good only for [Arcs.Fetch].
func (n Node) Toward(letters uint64) Node { return n & Node((letters-1)&^letters) }

// Fetch is the second half of [Arcs.Child], and the one that waits for memory.
func (a Arcs) Fetch(toward Node) Node {
	first := uint64(toward) & a.address
	return a.nodes[first+uint64(bits.OnesCount64(uint64(toward)^first))]
}

// Follow follows any letter or the [Turn], returning the zero Node if it leads nowhere.
func (a Arcs) Follow(n Node, letter uint8) Node {
	if n&(1<<(letter&63)) == 0 {
		return 0
	}
	return a.Child(n, letter)
}

// Graph is a word list made searchable. It never changes, so goroutines may share it.
type Graph struct {
	Arcs Arcs
	// Root is where reading backwards starts.
	Root Node
	// Anagrams knows which letters make no word in any order.
	Anagrams Anagrams
}

// Bytes returns the memory that the graph takes.
func (g *Graph) Bytes() int { return 8 * (cap(g.Arcs.nodes) + cap(g.Anagrams.filter)) }
