package leaves

import (
	"math"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// Evidence sums up how racks drawn at random did. The rest of such a rack is a fair draw for any
// group in it, so one rack says something about all 98 of its groups.
//
// It holds integers, so the order in which it is gathered cannot change a table.
type Evidence struct {
	// table numbers the groups.
	table      *Table
	sum, count []int64
}

// NewEvidence returns no evidence yet about the groups of a tile set.
func NewEvidence(set *kit.Set) *Evidence {
	table := Untrained(set)
	return &Evidence{table, make([]int64, table.groups()), make([]int64, table.groups())}
}

// Add records how much more equity than the average rack a rack had.
func (e *Evidence) Add(rack *movegen.Rack, advantage int32) {
	for _, group := range e.table.number(rack) {
		e.sum[group] += int64(advantage)
		e.count[group]++
	}
}

// Merge adds the evidence gathered elsewhere.
func (e *Evidence) Merge(other *Evidence) {
	for group := range e.sum {
		e.sum[group] += other.sum[group]
		e.count[group] += other.count[group]
	}
}

// doubt is how many racks' worth of belief a weight starts with that it is zero.
const doubt = 400

// Fit gives each group, smallest first, the part of its mean advantage that its own groups do not explain.
func (e *Evidence) Fit() *Table {
	set, weights := e.table.set, make([]float64, len(e.sum))
	var rack movegen.Rack
	for size := 1; size <= largestGroup; size++ {
		eachGroup(kit.Tiles{}, set.First, size, func(tiles kit.Tiles) {
			rack.Set(set, tiles)
			numbers := e.table.number(&rack)
			explained := 0.0
			for _, smaller := range numbers[:rack.All] {
				explained += weights[smaller]
			}
			group := numbers[rack.All]
			count := float64(e.count[group])
			// The conversion forbids a fused multiply-add, which only some processors would use.
			weights[group] = (float64(e.sum[group]) - float64(count*explained)) / (count + doubt)
		})
	}
	rounded := make([]int32, len(weights))
	for group, weight := range weights {
		rounded[group] = int32(math.Round(weight))
	}
	return e.table.with(rounded)
}

// eachGroup visits every way to add more tiles, of the kind from or later ones.
func eachGroup(tiles kit.Tiles, from uint8, more int, visit func(kit.Tiles)) {
	if more == 0 {
		visit(tiles)
		return
	}
	for kind := from; kind <= kit.Blank; kind++ {
		larger := tiles
		larger[kind]++
		eachGroup(larger, kind, more-1, visit)
	}
}
