package scrabble

import (
	"hash/crc32"

	"github.com/parlor/parlor/engine/lexicon"
)

// fewEverydayWords reports whether a list has too few short everyday words to make a game of, as
// one in another language or on a special subject would.
func fewEverydayWords(words *lexicon.Lexicon) bool {
	const enough = 1500
	found := 0
	for word := range words.All() {
		if len(word) <= easyLength && lexicon.Familiarity(word) == lexicon.Everyday {
			if found++; found == enough {
				return false
			}
		}
	}
	return true
}

// vocabulary returns the words that EASY or MEDIUM may form this turn: the everyday ones, and every
// two-letter word rather than pass or help to end the game. With an unfamiliar list they also know a
// fixed third of the rest, and all of it when they would be stuck.
func (d *Dictionary) vocabulary(s *search, public *Public, longest int) func(word string) bool {
	unfamiliar := d.unfamiliar()
	known := func(word string) bool {
		return len(word) <= longest && inoffensive(word) &&
			(lexicon.Familiarity(word) == lexicon.Everyday || unfamiliar && crc32.ChecksumIEEE([]byte(word))%3 == 0)
	}
	cornered := !public.CanExchange() || public.lastIdleTurn()
	switch {
	case !unfamiliar && !cornered, len(s.best(1, known)) > 0:
		return known
	case unfamiliar:
		return inoffensive
	}
	return func(word string) bool { return known(word) || len(word) == 2 && inoffensive(word) }
}
