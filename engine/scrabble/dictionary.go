package scrabble

import (
	"sync"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Dictionary is a word list with its tile set and its search graph. Goroutines may share it.
//
// The graph is built at its first use, which checking and scoring a play never are.
type Dictionary struct {
	words *lexicon.Lexicon
	set   *kit.Set
	graph func() (*gaddag.Graph, error)
	// unfamiliar reports whether too few of the words are known to be everyday ones for a bot to get by on.
	unfamiliar func() bool
}

// NewDictionary wraps a word list, and does no work yet.
func NewDictionary(words *lexicon.Lexicon) *Dictionary {
	tiles, _ := tileset.Of(words.Language())
	d := &Dictionary{words: words, set: kit.Of(tiles)}
	d.graph = sync.OnceValues(func() (*gaddag.Graph, error) { return d.set.Graph(words.All()) })
	d.unfamiliar = sync.OnceValue(d.fewEverydayWords)
	return d
}

// ID returns the id of the word list.
func (d *Dictionary) ID() string { return d.words.ID() }

// Words returns the word list.
func (d *Dictionary) Words() *lexicon.Lexicon { return d.words }

func (d *Dictionary) isEnglish() bool { return d.set.Set == tileset.English() }

// Options returns the options for a game with this word list.
func (d *Dictionary) Options() Options {
	if d.isEnglish() {
		return Options{Lexicon: d.ID()}
	}
	return Options{Lexicon: d.ID(), Language: d.set.Language()}
}

// Prepare builds the search graph now, so that the first search does not wait for it.
// If the list is too large for one, it is the searches that say so.
func (d *Dictionary) Prepare() { _, _ = d.graph() }
