// Package lexicon holds word lists: the built-in ones, and those read from people's files.
//
// A list has a language. A word is 2 to 15 of that language's tiles, which is what fits on a Scrabble
// board, and is written in capitals as the tiles' faces spell it: CHÍA is CHIA, and has three tiles.
package lexicon

import (
	"cmp"
	"iter"
	"sort"
	"sync"
)

const (
	minTiles = 2
	maxTiles = 15

	englishTag = "en"
)

// Lexicon is a set of words. It is immutable, so goroutines may share it.
type Lexicon struct {
	id       string
	language string
	size     int

	// unpack, which a built-in list has, gives the words when they are first needed.
	unpack   func() wordTable
	unpacked sync.Once
	table    wordTable
}

// wordTable has word i, in sorted order, at letters[bounds[i]:bounds[i+1]]. Neither field holds a
// pointer for each word, so the garbage collector has nothing to scan.
type wordTable struct {
	letters string
	bounds  []uint32
}

func (t *wordTable) word(i int) string { return t.letters[t.bounds[i]:t.bounds[i+1]] }

func (l *Lexicon) words() *wordTable {
	if l.unpack != nil {
		l.unpacked.Do(func() { l.table = l.unpack() })
	}
	return &l.table
}

// ID is a short hash of the list: two lists with the same language and words have the same ID.
func (l *Lexicon) ID() string { return l.id }

// Language returns the tag of the list's language, such as "en".
func (l *Lexicon) Language() string { return cmp.Or(l.language, englishTag) }

// Len returns the number of words.
func (l *Lexicon) Len() int { return l.size }

// Contains reports whether a word, given in capitals, is in the list.
func (l *Lexicon) Contains(word string) bool {
	words := l.words()
	i := sort.Search(l.size, func(i int) bool { return words.word(i) >= word })
	return i < l.size && words.word(i) == word
}

// All yields every word in capitals, in the order of Go's strings, which is alphabetical from A to Z.
func (l *Lexicon) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		words := l.words()
		for i := range l.size {
			if !yield(words.word(i)) {
				return
			}
		}
	}
}
