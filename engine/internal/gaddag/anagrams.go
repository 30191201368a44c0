package gaddag

import (
	"math/bits"
	"math/rand/v2"
)

// Anagrams is a Bloom filter of words with the order of their letters forgotten.
type Anagrams struct {
	// Keys holds a number for each letter. The key of several letters is the sum of theirs.
	Keys   [64]uint32
	first  uint8
	filter []uint64
}

// newAnagrams allows 16 to 32 bits a word, for which about one wrong key in a hundred gets through.
func newAnagrams(first uint8, words int) Anagrams {
	a := Anagrams{first: first, filter: make([]uint64, 1<<bits.Len(uint(words/4)))}
	random := rand.New(rand.NewPCG(1, 1))
	for letter := first; letter < Turn; letter++ {
		a.Keys[letter] = random.Uint32()
	}
	return a
}

// locate puts both bits of a key in one element, so that a test costs one fetch.
func (a *Anagrams) locate(key uint32) (element *uint64, mask uint64) {
	return &a.filter[int(key>>12)&(len(a.filter)-1)], 1<<(key&63) | 1<<(key>>6&63)
}

func (a *Anagrams) add(key uint32) {
	element, mask := a.locate(key)
	*element |= mask
}

// MaySpell returns false only if the letters with this key make no word.
func (a *Anagrams) MaySpell(key uint32) bool {
	element, mask := a.locate(key)
	return *element&mask == mask
}

// MaySpellWithAnother returns false only if they make no word with any one letter more.
func (a *Anagrams) MaySpellWithAnother(key uint32) bool {
	for _, another := range a.Keys[a.first:Turn] {
		if a.MaySpell(key + another) {
			return true
		}
	}
	return false
}
