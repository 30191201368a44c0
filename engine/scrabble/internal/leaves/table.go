// Package leaves values the tiles kept after a move.
//
// A leave is worth the sum of the weights of all its groups of one to four tiles. The weight of a
// pair is what it adds to its two tiles alone, that of a triple what it adds to its tiles and
// pairs, and so on. That covers every leave with a thirtieth of the entries of a full table.
package leaves

import (
	"embed"
	"encoding/binary"
	"math/bits"
	"sync"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// largestGroup is the most tiles that share a weight.
const largestGroup = 4

// Table holds the weights for one tile set. It never changes, so goroutines may share it.
type Table struct {
	set *kit.Set
	// A group's number is the sum of steps[i][kind] over its tiles in order. This is the combinatorial
	// number system, shifted so that smaller groups come first.
	steps [largestGroup][kit.Kinds]int32
	// weights holds each group's weight as equity, in two bytes with the low one first.
	weights []byte
}

// trained has what `go run ./cmd/selfplay train` wrote for each language.
//
//go:embed weights/*.bin
var trained embed.FS

var tables sync.Map

// For returns the trained table of a tile set, or the [Estimated] one if it has none.
func For(set *kit.Set) *Table {
	found, ok := tables.Load(set)
	if !ok {
		found, _ = tables.LoadOrStore(set, load(set))
	}
	t, _ := found.(*Table)
	return t
}

func load(set *kit.Set) *Table {
	weights, err := trained.ReadFile("weights/" + set.Language() + ".bin")
	if err != nil {
		return Estimated(set)
	}
	t := Untrained(set)
	t.weights = weights
	return t
}

// Untrained returns a table in which every leave is worth nothing.
func Untrained(set *kit.Set) *Table {
	t := &Table{set: set}
	for i := range t.steps {
		for kind := set.First; kind <= kit.Blank; kind++ {
			t.steps[i][kind] = choose(t.kinds()+i-1, i) + choose(int(kind-set.First)+i, i+1)
		}
	}
	t.weights = make([]byte, 2*t.groups())
	return t
}

func choose(n, k int) int32 {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return int32(ways)
}

func (t *Table) kinds() int { return int(kit.Blank-t.set.First) + 1 }

// groups counts the ways to have up to four tiles, none included.
func (t *Table) groups() int32 { return choose(t.kinds()+largestGroup, largestGroup) }

// with returns a table for the same tiles with other weights.
func (t *Table) with(weights []int32) *Table {
	other := &Table{set: t.set, steps: t.steps, weights: make([]byte, 0, 2*len(weights))}
	for _, weight := range weights {
		other.weights = binary.LittleEndian.AppendUint16(other.weights, uint16(weight))
	}
	return other
}

// Bytes returns the table as it is stored. The caller must not change it.
func (t *Table) Bytes() []byte { return t.weights }

func (t *Table) weight(group int32) int32 {
	return int32(int16(uint16(t.weights[2*group]) | uint16(t.weights[2*group+1])<<8))
}

func (t *Table) pair(a, b uint8) int32 { return t.steps[0][min(a, b)] + t.steps[1][max(a, b)] }

// number returns the group of each part of a rack, and 0 for a part that is empty or too large.
func (t *Table) number(rack *movegen.Rack) (numbers [movegen.Subsets]int32) {
	for part := movegen.Slots(1); part <= rack.All; part++ {
		if size := part.Len(); size <= largestGroup {
			last := bits.Len8(uint8(part)) - 1
			numbers[part] = numbers[part&^(1<<last)] + t.steps[size-1][rack.Kinds[last]]
		}
	}
	return numbers
}

// Fill values every part of a rack.
func (t *Table) Fill(values *movegen.Leaves, rack *movegen.Rack) {
	for part, group := range t.number(rack) {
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
func (t *Table) Adjust(values *movegen.Leaves, rack *movegen.Rack, unseen kit.Tiles, bag int) {
	var gains movegen.Leaves
	for kind := t.set.First; kind <= kit.Blank; kind++ {
		count := int32(unseen[kind])
		gains[0] += count * t.weight(t.steps[0][kind])
		for slot, kept := range rack.Kinds[:rack.All.Len()] {
			gains[1<<slot] += count * t.weight(t.pair(kind, kept))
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
