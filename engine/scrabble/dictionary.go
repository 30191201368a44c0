package scrabble

import (
	"sync"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/lexicon"
)

// Dictionary is a word list with its search graph. Goroutines may share it.
//
// The graph is built at its first use, which checking and scoring a play never are.
type Dictionary struct {
	words *lexicon.Lexicon
	graph func() *gaddag.Graph
	// unfamiliar reports whether too few of the words are everyday English for a bot to get by on.
	unfamiliar func() bool
}

// NewDictionary wraps a word list, and does no work yet.
func NewDictionary(words *lexicon.Lexicon) *Dictionary {
	return &Dictionary{
		words:      words,
		graph:      sync.OnceValue(func() *gaddag.Graph { return gaddag.Build(words.All()) }),
		unfamiliar: sync.OnceValue(func() bool { return fewEverydayWords(words) }),
	}
}

// ID returns the id of the word list.
func (d *Dictionary) ID() string { return d.words.ID() }

// Prepare builds the search graph now, so that the first search does not wait for it.
func (d *Dictionary) Prepare() { d.graph() }
