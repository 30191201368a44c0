// Package gaddag holds a word list as a graph in which a word can be read outwards from any of its
// letters: backwards to its start, then a turn, then forwards to its end (Gordon, 1994).
// Letters are numbered from 0 for A, and a set of letters is a bit set.
package gaddag

import "math/bits"

const (
	// Alphabet is the set of all letters.
	Alphabet = 1<<Turn - 1
	// Turn is the symbol, after the letters, between the backward and the forward part of a word.
	Turn    = 26
	endsBit = 1 << 31
)

// Node is a place in the graph. The zero Node leads nowhere.
//
// A node carries its own set of ways on, so a search sees a dead end without fetching anything.
type Node struct {
	// symbols has a bit for each letter that may follow, one for the turn, and endsBit.
	symbols uint32
	// first is where the children start in the [Arcs], one for each symbol, in order.
	first uint32
}

// Next returns those of the given letters that may follow.
func (n Node) Next(letters uint32) uint32 { return n.symbols & letters }

// Ends reports whether the letters read so far are a whole word.
func (n Node) Ends() bool { return n.symbols&endsBit != 0 }

// Turns reports whether the letters read backwards so far begin a longer word.
func (n Node) Turns() bool { return n.symbols&(1<<Turn) != 0 }

// Arcs is the children of every node, in one array without pointers.
type Arcs []Node

// Child follows a letter, or the [Turn], that is known to lead on.
func (a Arcs) Child(n Node, letter uint8) Node { return a.Fetch(n.Toward(1 << (letter & 31))) }

// Toward is the first half of [Arcs.Child], for the lowest of a set of letters. Its result is good only for [Arcs.Fetch].
func (n Node) Toward(letters uint32) Node {
	return Node{n.symbols & ((letters - 1) &^ letters), n.first}
}

// Fetch is the second half of [Arcs.Child], and the one that waits for memory.
func (a Arcs) Fetch(toward Node) Node {
	return a[toward.first+uint32(bits.OnesCount32(toward.symbols))]
}

// Follow follows any letter or the [Turn], returning the zero Node if it leads nowhere.
func (a Arcs) Follow(n Node, letter uint8) Node {
	if n.symbols&(1<<(letter&31)) == 0 {
		return Node{}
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
func (g *Graph) Bytes() int { return 8 * (cap(g.Arcs) + cap(g.Anagrams)) }
