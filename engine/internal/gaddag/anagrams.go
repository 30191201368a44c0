package gaddag

import (
	"math/bits"
	"math/rand/v2"
)

// Anagrams is a Bloom filter of words with the order of their letters forgotten.
type Anagrams []uint64

// Keys holds a number for each letter. The key of several letters is the sum of theirs.
var Keys = func() (keys [32]uint32) {
	random := rand.New(rand.NewPCG(1, 1))
	for letter := range Turn {
		keys[letter] = random.Uint32()
	}
	return keys
}()

// newAnagrams allows 16 to 32 bits a word, for which about one wrong key in a hundred gets through.
func newAnagrams(words int) Anagrams { return make(Anagrams, 1<<bits.Len(uint(words/4))) }

// locate puts both bits of a key in one element, so that a test costs one fetch.
func (a Anagrams) locate(key uint32) (element *uint64, mask uint64) {
	return &a[int(key>>12)&(len(a)-1)], 1<<(key&63) | 1<<(key>>6&63)
}

func (a Anagrams) add(key uint32) {
	element, mask := a.locate(key)
	*element |= mask
}

// MaySpell returns false only if the letters with this key make no word.
func (a Anagrams) MaySpell(key uint32) bool {
	element, mask := a.locate(key)
	return *element&mask == mask
}
