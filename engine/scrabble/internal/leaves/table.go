// Package leaves values the tiles kept after a move.
//
// A leave is worth the sum of the weights of all its groups of one to four tiles. The weight of a
// pair is what it adds to its two tiles alone, that of a triple what it adds to its tiles and
// pairs, and so on. That covers every leave with a thirtieth of the entries of a full table.
package leaves

import (
	_ "embed"
	"math/bits"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

const (
	// largestGroup is the most tiles that share a weight.
	largestGroup = 4
	// groups counts the ways to have up to four tiles, none included: C(27+4, 4).
	groups = 31465
)

// Table holds each group's weight as equity, in two bytes with the low one first.
type Table string

// Trained is the table that `go run ./cmd/selfplay train` writes. It is read in place.
//
//go:embed weights.bin
var Trained Table

// Untrained returns a table in which every leave is worth nothing.
func Untrained() Table { return Table(make([]byte, 2*groups)) }

func (t Table) weight(group int32) int32 {
	return int32(int16(uint16(t[2*group]) | uint16(t[2*group+1])<<8))
}

// A group's number is the sum of steps[i][kind] over its tiles in order. This is the combinatorial
// number system, shifted so that smaller groups come first.
var steps = func() (steps [largestGroup][kit.Kinds]int32) {
	choose := func(n, k int) int32 {
		ways := 1
		for i := range k {
			ways = ways * (n - i) / (i + 1)
		}
		return int32(ways)
	}
	for i := range steps {
		for kind := range steps[i] {
			steps[i][kind] = choose(kit.Kinds+i-1, i) + choose(kind+i, i+1)
		}
	}
	return steps
}()

// number returns the group of each part of a rack, and 0 for a part that is empty or too large.
func number(rack *movegen.Rack) (numbers [movegen.Subsets]int32) {
	for part := movegen.Slots(1); part <= rack.All; part++ {
		if size := part.Len(); size <= largestGroup {
			last := bits.Len8(uint8(part)) - 1
			numbers[part] = numbers[part&^(1<<last)] + steps[size-1][rack.Kinds[last]]
		}
	}
	return numbers
}

// Fill values every part of a rack.
func (t Table) Fill(values *movegen.Leaves, rack *movegen.Rack) {
	for part, group := range number(rack) {
		values[part] = t.weight(group)
	}
	// Summing over one slot at a time gives each part the weights of all its groups.
	for slot := 1; slot < movegen.Subsets; slot <<= 1 {
		for part := slot; part < movegen.Subsets; part = (part + 1) | slot {
			values[part] += values[part-slot]
		}
	}
}

// Adjust allows for what is left to draw. The table assumes draws from a full set; each draw from
// the unseen tiles adds their mean weight, alone and paired with each tile kept.
func (t Table) Adjust(values *movegen.Leaves, rack *movegen.Rack, unseen kit.Tiles, bag int) {
	var gains movegen.Leaves
	for kind, count := range unseen {
		gains[0] += int32(count) * t.weight(steps[0][kind])
		for slot, kept := range rack.Kinds[:rack.All.Len()] {
			pair := steps[0][min(kind, int(kept))] + steps[1][max(kind, int(kept))]
			gains[1<<slot] += int32(count) * t.weight(pair)
		}
	}
	alone, pool := gains[0], int32(max(1, unseen.Len()))
	gains[0] = 0
	for kept := range rack.All {
		gains[kept] = gains[kept&-kept] + gains[kept&(kept-1)]
		draws := int32(min(bag, (rack.All &^ kept).Len()))
		values[kept] += draws * (alone + gains[kept]) / pool
	}
}
