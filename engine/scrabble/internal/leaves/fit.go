package leaves

import (
	"encoding/binary"
	"math"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// Evidence sums up how racks drawn at random did. The rest of such a rack is a fair draw for any
// group in it, so one rack says something about all 98 of its groups.
//
// It holds integers, so the order in which it is gathered cannot change a table.
type Evidence struct {
	sum, count [groups]int64
}

// Add records how much more equity than the average rack a rack had.
func (e *Evidence) Add(rack *movegen.Rack, advantage int32) {
	for _, group := range number(rack) {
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
func (e *Evidence) Fit() Table {
	weights := make([]float64, groups)
	var rack movegen.Rack
	for size := 1; size <= largestGroup; size++ {
		eachGroup(kit.Tiles{}, 0, size, func(tiles kit.Tiles) {
			rack.Set(tiles)
			numbers := number(&rack)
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
	table := make([]byte, 0, 2*groups)
	for _, weight := range weights {
		table = binary.LittleEndian.AppendUint16(table, uint16(int16(math.Round(weight))))
	}
	return Table(table)
}

// eachGroup visits every way to add more tiles, of the kind from or later ones.
func eachGroup(tiles kit.Tiles, from, more int, visit func(kit.Tiles)) {
	if more == 0 {
		visit(tiles)
		return
	}
	for kind := from; kind < kit.Kinds; kind++ {
		larger := tiles
		larger[kind]++
		eachGroup(larger, kind, more-1, visit)
	}
}
