package kit

import (
	"encoding/binary"

	"github.com/parlor/parlor/engine/internal/gaddag"
)

const (
	// RackSize is the number of tiles on a full rack.
	RackSize = 7
	// Bonus is what a play of a full rack adds to its score.
	Bonus = 50
	// Blank is the number of the blank among the kinds of tile. The letters of a [Set] come just before it.
	Blank = gaddag.Turn
	// Kinds is the length of a table by kind. It lets a six-bit index skip the bounds check.
	Kinds = 64
)

// Tiles counts tiles by kind, as on a rack or in the bag.
type Tiles [Kinds]uint8

// Len returns the number of tiles, of which no set has 256.
func (t Tiles) Len() int {
	var sums uint64
	for i := 0; i < Kinds; i += 8 {
		sums += binary.LittleEndian.Uint64(t[i:])
	}
	return int(sums * 0x0101010101010101 >> 56)
}

// Without returns what is left when others are taken away, and whether all of them were there.
func (t Tiles) Without(others Tiles) (left Tiles, held bool) {
	held = true
	for kind, count := range others {
		held = held && count <= t[kind]
		left[kind] = t[kind] - min(count, t[kind])
	}
	return left, held
}
