package kit

const (
	// RackSize is the number of tiles on a full rack.
	RackSize = 7
	// Bonus is what a play of a full rack adds to its score.
	Bonus = 50
	// Blank is the number of the blank among the kinds of tile; A to Z are 0 to 25.
	Blank = 26
	// Kinds is the number of kinds of tile.
	Kinds = 27
	// Symbols writes each kind of tile as a rack does.
	Symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?"
)

// Values holds the points of each kind of tile. Its length lets a five-bit index skip the bounds check.
var Values = [32]uint8{1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10}

// FullSet is the 100 tiles of a game.
var FullSet = Tiles{9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 2}

// Tiles counts tiles by kind, as on a rack or in the bag.
type Tiles [Kinds]uint8

// KindOf returns the kind of a tile written as on a rack or as in a [Grid].
func KindOf(symbol byte) int {
	if symbol < 'A' || symbol > 'Z' {
		return Blank
	}
	return int(symbol - 'A')
}

// Capital returns the letter that a tile in a [Grid] stands for.
func Capital(square byte) byte { return square &^ ('a' - 'A') }

// Count counts the tiles of a rack or a bag.
func Count(symbols string) (tiles Tiles) {
	for i := range len(symbols) {
		tiles[KindOf(symbols[i])]++
	}
	return tiles
}

// String writes the tiles in alphabetical order with blanks last.
func (t Tiles) String() string {
	symbols := make([]byte, 0, 100)
	for kind, count := range t {
		for range count {
			symbols = append(symbols, Symbols[kind])
		}
	}
	return string(symbols)
}

// Len returns the number of tiles.
func (t Tiles) Len() (total int) {
	for _, count := range t {
		total += int(count)
	}
	return total
}

// Value returns the sum of the tiles' points.
func (t Tiles) Value() (total int) {
	for kind, count := range t {
		total += int(count) * int(Values[kind])
	}
	return total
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

// Unseen returns the full set less the tiles on a board and on a rack.
func Unseen(grid *Grid, rack Tiles) Tiles {
	seen := rack
	for row := range grid {
		for _, square := range &grid[row] {
			if square != 0 {
				seen[KindOf(square)]++
			}
		}
	}
	unseen, _ := FullSet.Without(seen)
	return unseen
}
