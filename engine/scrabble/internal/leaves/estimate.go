package leaves

import (
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// What club players teach, as equity. The sizes are roughly those of the trained English table.
const (
	blankWorth = 24 * movegen.Point
	// A tile is dear because few words have it, so each of its points makes it worse to keep.
	pointCost = movegen.Point * 6 / 10
	// A vowel and a consonant gain this together, and two of either lose it.
	balance   = movegen.Point * 3 / 2
	twinsCost = 4 * movegen.Point
)

// Estimated returns a table that is worked out from the tiles alone, for a language without a trained one.
func Estimated(set *kit.Set) *Table {
	t := Untrained(set)
	weights := make([]int32, t.groups())
	meanCost := int32(pointCost * set.Value(set.Full) / set.Full.Len())
	weights[t.steps[0][kit.Blank]] = blankWorth
	weights[t.pair(kit.Blank, kit.Blank)] = -twinsCost
	for kind := set.First; kind < kit.Blank; kind++ {
		weights[t.steps[0][kind]] = meanCost - pointCost*int32(set.Values[kind])
		weights[t.pair(kind, kind)] = -balance - twinsCost
		for other := set.First; other < kind; other++ {
			weights[t.pair(other, kind)] = balance
			if set.Tile(other).Vowel == set.Tile(kind).Vowel {
				weights[t.pair(other, kind)] = -balance
			}
		}
	}
	return t.with(weights)
}
