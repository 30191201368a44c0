package leaves

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

var english = kit.English()

func points(table *Table, leave string) float64 {
	var rack movegen.Rack
	var values movegen.Leaves
	rack.Set(table.set, table.set.Count(leave))
	table.Fill(&values, &rack)
	return float64(values[rack.All]) / movegen.Point
}

func setOf(language string) *kit.Set {
	tiles, _ := tileset.Of(language)
	return kit.Of(tiles)
}

func TestEveryGroupHasAWeightOfItsOwn(t *testing.T) {
	for _, set := range []*kit.Set{english, setOf("pl")} {
		table, seen := Untrained(set), map[int32]bool{}
		var rack movegen.Rack
		for size := range largestGroup + 1 {
			eachGroup(kit.Tiles{}, set.First, size, func(tiles kit.Tiles) {
				rack.Set(set, tiles)
				group := table.number(&rack)[rack.All]
				if seen[group] || group >= table.groups() {
					t.Fatalf("%s has the number %d", set.Write(tiles), group)
				}
				seen[group] = true
			})
		}
		if len(seen) != int(table.groups()) {
			t.Errorf("%s has %d groups, not %d", set.Name(), len(seen), table.groups())
		}
	}
}

func TestEveryLanguageValuesABlankAndABalancedRack(t *testing.T) {
	for _, language := range tileset.Languages() {
		table := For(setOf(language))
		if len(table.Bytes()) != 2*int(table.groups()) {
			t.Fatalf("the weights of %s are for other tiles", language)
		}
		for _, pair := range [][2]string{{"?", "E"}, {"AENR", "AOOU"}, {"AENR", "BFGP"}, {"I", "III"}} {
			if better, worse := points(table, pair[0]), points(table, pair[1]); better < worse+5 {
				t.Errorf("%s: %s is worth %.1f and %s %.1f", language, pair[0], better, pair[1], worse)
			}
		}
	}
}

func TestFittingFindsWhatTilesAreWorthTogether(t *testing.T) {
	random, bag := rand.New(rand.NewPCG(1, 1)), english.Count("EEEEEEEEEEEEQQQQUUUU").Bag()
	evidence := NewEvidence(english)
	var rack movegen.Rack
	for range 4000 {
		bag.Shuffle(random)
		tiles, _ := bag.Refill(kit.Tiles{})
		rack.Set(english, tiles)
		var advantage int32
		if tiles[english.Square('Q')] > 0 && tiles[english.Square('U')] == 0 {
			advantage = -40 * movegen.Point
		}
		evidence.Add(&rack, advantage)
	}
	// With a Q kept, the other six tiles have no U in 18% of draws.
	table := evidence.Fit()
	if q, qu := points(table, "Q"), points(table, "QU"); q < -8.5 || q > -6 || qu < -1 || qu > 1 {
		t.Errorf("Q is worth %.1f and QU %.1f", q, qu)
	}
}

func TestTheTrainedTableKnowsWhatPlayersKnow(t *testing.T) {
	for _, pair := range [][2]string{{"?", "S"}, {"S", "E"}, {"E", "V"}, {"QU", "Q"}, {"I", "III"}, {"AEINST", "AEIOUU"}, {"ER", "BV"}} {
		if better, worse := points(For(english), pair[0]), points(For(english), pair[1]); better < worse+3 {
			t.Errorf("%s is worth %.1f and %s %.1f", pair[0], better, pair[1], worse)
		}
	}
}

func TestVowelsAreWorthMoreWhenOnlyConsonantsAreLeft(t *testing.T) {
	gain := func(unseen string) int32 {
		var rack movegen.Rack
		var values movegen.Leaves
		rack.Set(english, english.Count("ABCDFGT"))
		For(english).Adjust(&values, &rack, english.Count(unseen), len(unseen))
		const keepA, keepT = 1, 1 << 6
		return values[keepA] - values[keepT]
	}
	if consonants, vowels := gain("DLNNRRST"), gain("AAEEIIOO"); consonants < 5*movegen.Point || vowels > -5*movegen.Point {
		t.Errorf("A gains %d on T among consonants, and %d among vowels", consonants, vowels)
	}
}
