package analysis

import (
	"embed"
	"encoding/json"
	"math"
	"sync"

	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// odds turns scores into chances to win, for one number of players at one stage of the game.
//
// Each player's chance is in proportion to exp(standing / Scale). The standing of the one who has just
// moved is their score and the value of their leave, and that of each other their score and their Tempo.
type odds struct {
	// The stage begins when the bag holds Bag tiles or more before the move.
	Bag   int
	Scale float64
	// Tempo has an entry for each other player, in the order in which they move.
	Tempo []float64
}

// oddsFiles has what `go run ./cmd/selfplay odds` wrote for each language, with the fuller bags first.
//
//go:embed odds/*.json
var oddsFiles embed.FS

var fitted = sync.OnceValue(func() map[string][]odds {
	byLanguage := map[string][]odds{}
	for _, language := range tileset.Languages() {
		file, err := oddsFiles.ReadFile("odds/" + language + ".json")
		if err != nil {
			continue
		}
		var all []odds
		if err := json.Unmarshal(file, &all); err != nil {
			panic("analysis: " + err.Error())
		}
		byLanguage[language] = all
	}
	return byLanguage
})

// oddsFor uses the English odds for a language that has none of its own.
func oddsFor(set *kit.Set, opponents, bag int) *odds {
	all, ok := fitted()[set.Language()]
	if !ok {
		all = fitted()["en"]
	}
	for i := range all {
		if len(all[i].Tempo) == opponents && all[i].Bag <= bag {
			return &all[i]
		}
	}
	panic("analysis: no odds for this many players")
}

// usualLeave stands in for a leave that is not known, in points.
const usualLeave = 6

// Edge returns the points by which a leave of this value is better than one that is not known.
func Edge(leave float64) int { return int(math.Round(leave - usualLeave)) }

// Chances returns each player's chance to win after a move of this equity, in points: first that of the
// one who makes it, then the others' in the order of leads. The bag and the leads are those before the move.
func Chances(set *kit.Set, bag int, leads []int, equity float64) []float64 {
	o := oddsFor(set, len(leads), bag)
	chances, top := make([]float64, 1+len(leads)), 0.0
	for i, lead := range leads {
		chances[1+i] = (o.Tempo[i] - float64(lead) - equity) / o.Scale
		top = max(top, chances[1+i])
	}
	total := 0.0
	for i := range chances {
		chances[i] = math.Exp(chances[i] - top)
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

// ChancesByScore is [Chances] from the leads after a move, where nothing is known of the racks.
func ChancesByScore(set *kit.Set, bag int, leads []int) []float64 {
	// With an empty bag, a leave of a few cheap tiles.
	const usualLastLeave = -20
	if bag == 0 {
		return Chances(set, bag, leads, usualLastLeave)
	}
	return Chances(set, bag, leads, usualLeave)
}

// against returns the chance against one opponent, for a lead that includes the move's equity.
func (o *odds) against(lead float64) float64 { return 1 / (1 + math.Exp((o.Tempo[0]-lead)/o.Scale)) }

// decided returns what a final margin counts for.
func decided(margin int32) float64 { return float64(1+max(-1, min(margin, 1))) / 2 }
