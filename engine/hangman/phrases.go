package hangman

import (
	"cmp"
	_ "embed" // The common words are part of the binary.
	"strings"
	"sync"

	"github.com/parlor/parlor/engine"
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

const maxPhraseLength = 60

// checkPhrase never quotes the phrase, because refusals may be logged.
func checkPhrase(phrase string) error {
	phrase = collapseSpaces(phrase)
	switch {
	case phrase == "":
		return engine.Invalid("phrase", "Enter a phrase with at least one letter or digit.")
	case strings.ContainsFunc(phrase, func(r rune) bool { return r != ' ' && !guessable(r) }):
		return engine.Invalid("phrase", "Use only letters from A to Z, digits and spaces in the phrase.")
	case len(phrase) > maxPhraseLength:
		return engine.Invalid("phrase", "Shorten the phrase to %d characters or fewer.", maxPhraseLength)
	}
	return nil
}

func collapseSpaces(phrase string) string { return strings.Join(strings.Fields(phrase), " ") }

func guessable(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}
