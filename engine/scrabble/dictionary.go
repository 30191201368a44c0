package scrabble

import "github.com/parlor/parlor/engine/lexicon"

// Dictionary is a word list made ready for Scrabble. Goroutines may share it.
type Dictionary struct {
	words *lexicon.Lexicon
}

// NewDictionary wraps a word list.
func NewDictionary(words *lexicon.Lexicon) *Dictionary { return &Dictionary{words: words} }

// ID returns the id of the word list.
func (d *Dictionary) ID() string { return d.words.ID() }
