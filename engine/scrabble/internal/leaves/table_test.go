package leaves

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

func points(table Table, leave string) float64 {
	var rack movegen.Rack
	var values movegen.Leaves
	rack.Set(kit.Count(leave))
	table.Fill(&values, &rack)
	return float64(values[rack.All]) / movegen.Point
}

func TestEveryGroupHasAWeightOfItsOwn(t *testing.T) {
	seen := map[int32]bool{}
	var rack movegen.Rack
	for size := range largestGroup + 1 {
		eachGroup(kit.Tiles{}, 0, size, func(tiles kit.Tiles) {
			rack.Set(tiles)
			group := number(&rack)[rack.All]
			if seen[group] || group >= groups {
				t.Fatalf("%s has the number %d", tiles, group)
			}
			seen[group] = true
		})
	}
	if len(seen) != groups || len(Trained) != 2*groups {
		t.Errorf("there are %d groups, and %d bytes of weights", len(seen), len(Trained))
	}
}

func TestFittingFindsWhatTilesAreWorthTogether(t *testing.T) {
	random, bag := rand.New(rand.NewPCG(1, 1)), kit.Count("EEEEEEEEEEEEQQQQUUUU").Bag()
	var evidence Evidence
	var rack movegen.Rack
	for range 4000 {
		bag.Shuffle(random)
		tiles, _ := bag.Refill(kit.Tiles{})
		rack.Set(tiles)
		var advantage int32
		if tiles[kit.KindOf('Q')] > 0 && tiles[kit.KindOf('U')] == 0 {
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
		if better, worse := points(Trained, pair[0]), points(Trained, pair[1]); better < worse+3 {
			t.Errorf("%s is worth %.1f and %s %.1f", pair[0], better, pair[1], worse)
		}
	}
}

func TestVowelsAreWorthMoreWhenOnlyConsonantsAreLeft(t *testing.T) {
	gain := func(unseen string) int32 {
		var rack movegen.Rack
		var values movegen.Leaves
		rack.Set(kit.Count("ABCDFGT"))
		Trained.Adjust(&values, &rack, kit.Count(unseen), len(unseen))
		const keepA, keepT = 1, 1 << 6
		return values[keepA] - values[keepT]
	}
	if consonants, vowels := gain("DLNNRRST"), gain("AAEEIIOO"); consonants < 5*movegen.Point || vowels > -5*movegen.Point {
		t.Errorf("A gains %d on T among consonants, and %d among vowels", consonants, vowels)
	}
}
