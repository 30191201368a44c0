package lexicon

var (
	everyday = embedded("everyday")
	familiar = embedded("familiar")
)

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
