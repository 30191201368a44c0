package hangman

import (
	"cmp"
	_ "embed" // The common words are part of the binary.
	"strings"
	"sync"
)

// PhraseSet names the phrases that a game draws from.
type PhraseSet string

// The sets of phrases.
const (
	// Classic is 3dhubs, marvin, print, filament, order and layer.
	Classic PhraseSet = "CLASSIC"
	// CommonWords is thousands of everyday words of five letters or more, fit for a classroom.
	CommonWords PhraseSet = "COMMON_WORDS"
)

// Table names the table of top scores for games drawn from a set.
func Table(set PhraseSet) string { return "HANGMAN/" + string(set.orDefault()) }

// scripts/words.ts writes this file from SCOWL, whose copyright is in ../lexicon/data/LICENSE.scowl.
//
//go:embed common_words.txt
var commonWordsText string

var (
	classic     = []string{"3dhubs", "marvin", "print", "filament", "order", "layer"}
	commonWords = sync.OnceValue(func() []string { return strings.Fields(commonWordsText) })
)

func (s PhraseSet) orDefault() PhraseSet { return cmp.Or(s, Classic) }

// phrases returns nil for an unknown set.
func (s PhraseSet) phrases() []string {
	switch s.orDefault() {
	case Classic:
		return classic
	case CommonWords:
		return commonWords()
	}
	return nil
}
