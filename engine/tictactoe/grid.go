package tictactoe

import "github.com/parlor/parlor/engine"

const side = 3

// Square is a place on the grid, and the move that marks it.
type Square struct {
	// Row counts from 1, at the top.
	Row int `json:"r"`
	// Column counts from 1, at the left.
	Column int `json:"c"`
}

// index counts the squares from 0 in reading order.
func (s Square) index() int { return (s.Row-1)*side + s.Column - 1 }

func squareAt(index int) Square { return Square{Row: index/side + 1, Column: index%side + 1} }

// Public is the whole game. It is stored as the short text of [Public.MarshalText].
type Public struct {
	// Marks are the squares taken, in order, so X has the first and every other one.
	Marks []Square
	// Forfeiter is the seat that forfeited, or 0.
	Forfeiter int
	// Forfeit says why that seat forfeited.
	Forfeit engine.EndReason
}

// Grid returns three rows of three characters: X, O, or a full stop for an empty square.
func (p Public) Grid() []string {
	cells := []byte(".........")
	for i, mark := range p.Marks {
		cells[mark.index()] = "XO"[i%2]
	}
	text := string(cells)
	return []string{text[:side], text[side : 2*side], text[2*side:]}
}

// WinningLine returns the three squares that won, from one end to the other, or nil.
func (p Public) WinningLine() []Square { return p.position().theirs.line().squares() }

// squareSet has a bit for each square's index. In octal, a digit is a row.
type squareSet uint16

const (
	everySquare squareSet = 0o777
	centre      squareSet = 0o020
	corners     squareSet = 0o505
)

var lines = [...]squareSet{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

// line returns a line that the set fills, or 0.
func (s squareSet) line() squareSet {
	for _, line := range lines {
		if s&line == line {
			return line
		}
	}
	return 0
}

func (s squareSet) squares() []Square {
	var squares []Square
	for index := range side * side {
		if s>>index&1 == 1 {
			squares = append(squares, squareAt(index))
		}
	}
	return squares
}

// position is the grid as the seat to move sees it. Only the other seat can have a line.
type position struct{ mine, theirs squareSet }

func (p Public) position() position {
	var at position
	for _, mark := range p.Marks {
		at = at.after(mark)
	}
	return at
}

func (p position) after(mark Square) position {
	return position{mine: p.theirs, theirs: p.mine | 1<<mark.index()}
}

func (p position) empty() squareSet { return everySquare &^ (p.mine | p.theirs) }
