// Package lexicon holds word lists: the built-in English one, and those read from people's files.
//
// A word is 2 to 15 capitals from A to Z, which is what fits on a Scrabble board.
package lexicon

import (
	"iter"
	"sort"
)

const (
	minLetters = 2
	maxLetters = 15
)

// Lexicon is a set of words. It is immutable, so goroutines may share it.
type Lexicon struct {
	id string
	// Word i, in sorted order, is letters[bounds[i]:bounds[i+1]]. Neither field holds a pointer for
	// each word, so the garbage collector has nothing to scan.
	letters string
	bounds  []uint32
}

// ID is a short hash of the words: two lists with the same words have the same ID.
func (l *Lexicon) ID() string { return l.id }

// Len returns the number of words.
func (l *Lexicon) Len() int { return max(len(l.bounds)-1, 0) }

// Contains reports whether a word, given in capitals, is in the list.
func (l *Lexicon) Contains(word string) bool {
	i := sort.Search(l.Len(), func(i int) bool { return l.word(i) >= word })
	return i < l.Len() && l.word(i) == word
}

// All yields every word in capitals, in alphabetical order.
func (l *Lexicon) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range l.Len() {
			if !yield(l.word(i)) {
				return
			}
		}
	}
}

func (l *Lexicon) word(i int) string { return l.letters[l.bounds[i]:l.bounds[i+1]] }
