// Package kit describes what comes in the box: the board and the tiles. Rows and columns count from 0.
package kit

const (
	// Size is the number of rows, and of columns.
	Size = 15
	// Center is the row and the column that the first play must cover.
	Center = Size / 2
)

// Grid is the tiles on a board.
type Grid [Size][Size]Square

// Square is the kind of a tile on the board, plus [Kinds] if a blank stands for it. An empty square is 0.
type Square uint8

// SquareOf returns a square with a tile on it.
func SquareOf(letter uint8, blank bool) Square {
	if blank {
		return Square(letter + Kinds)
	}
	return Square(letter)
}

// Letter returns the kind that the tile reads as.
func (s Square) Letter() uint8 { return uint8(s % Kinds) }

// Kind returns the kind that the tile was on a rack.
func (s Square) Kind() uint8 { return uint8(min(s, Blank)) }

// quarter is the top left of the board; the rest mirrors it. Digits multiply a letter, D and T a word.
var quarter = [Center + 1]string{
	"T..2...T",
	".D...3..",
	"..D...2.",
	"2..D...2",
	"....D...",
	".3...3..",
	"..2...2.",
	"T..2...D",
}

// Premium is how many times a square counts a letter and a word.
type Premium struct{ Letter, Word uint8 }

// Premiums holds every square's multipliers. It reads the same with rows and columns swapped.
var Premiums = func() (premiums [Size][Size]Premium) {
	for row := range Size {
		for column := range Size {
			premium := Premium{Letter: 1, Word: 1}
			switch mark := quarter[min(row, Size-1-row)][min(column, Size-1-column)]; mark {
			case '2', '3':
				premium.Letter = mark - '0'
			case 'D':
				premium.Word = 2
			case 'T':
				premium.Word = 3
			}
			premiums[row][column] = premium
		}
	}
	return premiums
}()
