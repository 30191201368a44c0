package scrabble

import (
	"hash/crc32"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble/internal/childwords"
)

func (d *Dictionary) inoffensive(word string) bool {
	return !lexicon.OffensiveIn(d.words.Language(), word)
}

// everyday reports whether nearly every speaker knows a word. Only English has such labels.
func (d *Dictionary) everyday(word string) bool {
	return d.isEnglish() && lexicon.Familiarity(word) == lexicon.Everyday
}

// fewEverydayWords reports whether a list has too few short everyday words to make a game of, as
// one in another language or on a special subject would.
func (d *Dictionary) fewEverydayWords() bool {
	if !d.isEnglish() {
		return true
	}
	const enough = 1500
	found := 0
	for word := range d.words.All() {
		if len(word) <= easyLength && d.everyday(word) {
			if found++; found == enough {
				return false
			}
		}
	}
	return true
}

// sampled picks a fixed part of any list. It takes fewer of the long words, since a language with
// many inflections has so many that a third of them would earn the bonus in turn after turn.
func sampled(word string, length int) bool {
	oneIn := uint32(3)
	if length > easyLength {
		oneIn = 12
	}
	return crc32.ChecksumIEEE([]byte(word))%oneIn == 0
}

// vocabulary returns the words that EASY or MEDIUM may form this turn: the everyday ones, and every
// two-letter word rather than pass or help to end the game. With an unfamiliar list they also know a
// sample of the rest, and all of it when they would be stuck.
func (d *Dictionary) vocabulary(s *search, public *Public, longest int) func(word string) bool {
	unfamiliar := d.unfamiliar()
	known := func(word string) bool {
		length := d.set.Length(word)
		return length <= longest && (d.everyday(word) || unfamiliar && sampled(word, length)) && d.inoffensive(word)
	}
	cornered := !public.CanExchange() || public.lastIdleTurn()
	switch {
	case !unfamiliar && !cornered, len(s.best(1, known)) > 0:
		return known
	case unfamiliar:
		return d.inoffensive
	}
	return func(word string) bool { return known(word) || len(word) == 2 && d.inoffensive(word) }
}

// childKnows reports whether a child of eight is likely to know a word.
func (d *Dictionary) childKnows(word string) bool {
	// In English the second test drops plurals that only a word list has, such as HOWS.
	return childwords.Has(d.set.Language(), word) && (d.everyday(word) || !d.isEnglish()) && d.inoffensive(word)
}

// childVocabulary returns the words that BEGINNER may form this turn: the short ones that a child
// knows, or if none of those fits, the short ones that EASY does.
func (d *Dictionary) childVocabulary(s *search, public *Public) func(word string) bool {
	known := func(word string) bool { return d.set.Length(word) <= beginnerLength && d.childKnows(word) }
	if len(s.best(1, known)) > 0 {
		return known
	}
	return d.vocabulary(s, public, beginnerLength)
}
