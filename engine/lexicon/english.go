package lexicon

import (
	_ "embed" // The lists are part of the binary.
	"sync"
)

// scripts/words.ts writes these files.
var (
	//go:embed data/english.words
	englishData []byte
	//go:embed data/everyday.words
	everydayData []byte
	//go:embed data/familiar.words
	familiarData []byte
	//go:embed data/offensive.words
	offensiveData []byte
)

var (
	english   = builtIn(englishData)
	everyday  = builtIn(everydayData)
	familiar  = builtIn(familiarData)
	offensive = builtIn(offensiveData)
)

func builtIn(encoded []byte) func() *Lexicon {
	return sync.OnceValue(func() *Lexicon {
		list, err := Decode(encoded)
		if err != nil {
			panic("lexicon: a built-in list cannot be read: " + err.Error())
		}
		return list
	})
}

// English returns the built-in word list, which is not that of any tournament or publisher.
func English() *Lexicon { return english() }

// Tier says how widely a word is known. A lower tier is better known.
type Tier int

// The tiers of a word.
const (
	// Everyday words are those that nearly every speaker knows.
	Everyday Tier = iota
	// Familiar words are those that a keen reader knows.
	Familiar
	// Rare is every other word.
	Rare
)

// Familiarity says how widely an English word, given in capitals, is known.
func Familiarity(word string) Tier {
	switch {
	case everyday().Contains(word):
		return Everyday
	case familiar().Contains(word):
		return Familiar
	}
	return Rare
}

// Offensive reports whether a word, given in capitals, is on a model-labelled list of slurs,
// profanity and sexual terms. The word need not be in [English].
func Offensive(word string) bool { return offensive().Contains(word) }
