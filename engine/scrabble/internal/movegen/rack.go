package movegen

import (
	"math/bits"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Slots is a part of a rack: bit i stands for its tile number i, counting in the order of kinds.
type Slots uint8

// Subsets is the number of parts that a full rack has.
const Subsets = 1 << kit.RackSize

// Len returns the number of tiles.
func (s Slots) Len() int { return bits.OnesCount8(uint8(s)) }

// First returns the number of the lowest slot.
func (s Slots) First() int { return bits.TrailingZeros8(uint8(s)) }

// without takes away the lowest slot that is among choices.
func (s Slots) without(choices Slots) Slots {
	choices &= s
	return s &^ (choices & -choices)
}

// Leaves holds the equity of keeping each part of a rack.
type Leaves [Subsets]int32

// Rack is up to seven tiles, with tables that let a search hold what is left of them in one byte.
type Rack struct {
	// All is the whole rack.
	All Slots
	// Kinds holds the kind of tile in each slot.
	Kinds  [kit.RackSize]uint8
	blanks Slots
	// slotsFor holds the slots that can supply each letter. Blanks come last, so they are taken last.
	slotsFor [kit.Kinds]Slots
	// values is a copy of the tile set's, which saves the search a register.
	values [kit.Kinds]uint8
	// letters holds the letters that each part can supply, and points its value.
	letters [Subsets]uint64
	points  [Subsets]uint8
}

// Set fills the rack with at most seven tiles.
func (r *Rack) Set(set *kit.Set, tiles kit.Tiles) {
	size := 0
	r.values = set.Values
	r.blanks = Slots(1<<tiles[kit.Blank]-1) << (tiles.Len() - int(tiles[kit.Blank]))
	for kind := set.First; kind <= kit.Blank; kind++ {
		count := tiles[kind]
		r.slotsFor[kind] = r.blanks | Slots(1<<count-1)<<size
		letters := uint64(1) << kind
		if kind == kit.Blank {
			letters = set.Alphabet()
		}
		for range count {
			r.Kinds[size] = kind
			for part := range 1 << size {
				r.letters[1<<size|part] = r.letters[part] | letters
				r.points[1<<size|part] = r.points[part] + r.values[kind]
			}
			size++
		}
	}
	r.All = 1<<size - 1
}

// Tiles returns the tiles in a part of the rack.
func (r *Rack) Tiles(part Slots) (tiles kit.Tiles) {
	for ; part != 0; part &= part - 1 {
		tiles[r.Kinds[part.First()]]++
	}
	return tiles
}

// Points returns the value of a part of the rack.
func (r *Rack) Points(part Slots) int32 { return int32(r.points[part%Subsets]) }

// Part returns the part that plays name for keeping these tiles, which must all be on the rack.
func (r *Rack) Part(tiles kit.Tiles) (part Slots) {
	for slot := r.All.Len() - 1; slot >= 0; slot-- {
		if kind := r.Kinds[slot]; tiles[kind] > 0 {
			tiles[kind]--
			part |= 1 << slot
		}
	}
	return part
}

// Usual returns the part that plays name for keeping the same tiles as this one: of equal tiles, the last.
func (r *Rack) Usual(part Slots) Slots { return r.Part(r.Tiles(part)) }
