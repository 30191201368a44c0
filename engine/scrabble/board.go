package scrabble

import (
	"fmt"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Board is the tiles played so far. Its zero value is an empty board.
type Board struct {
	grid kit.Grid
}

const emptySquare = '.'

// ParseBoard reads fifteen rows of fifteen characters: "." is empty, a capital is a tile and a small letter is a blank.
func ParseBoard(rows []string) (Board, error) {
	if len(rows) != kit.Size {
		return Board{}, engine.Invalid("board", "A board has %d rows, not %d.", kit.Size, len(rows))
	}
	var board Board
	for row, text := range rows {
		if !readRow(&board.grid[row], text) {
			return Board{}, engine.Invalid("board",
				"Write row %d as %d characters: a dot for an empty square, A to Z for a tile, a to z for a blank.", row+1, kit.Size)
		}
	}
	return board, nil
}

func readRow(row *[kit.Size]byte, text string) bool {
	if len(text) != kit.Size {
		return false
	}
	for column := range row {
		if isLetter(text[column]) {
			row[column] = text[column]
		} else if text[column] != emptySquare {
			return false
		}
	}
	return true
}

func isLetter(char byte) bool { return kit.Capital(char) >= 'A' && kit.Capital(char) <= 'Z' }

// Rows writes the board as [ParseBoard] reads it.
func (b Board) Rows() []string { return splitRows(string(b.text())) }

func splitRows(text string) []string {
	rows := make([]string, kit.Size)
	for row := range rows {
		rows[row] = text[row*kit.Size : (row+1)*kit.Size]
	}
	return rows
}

func (b Board) text() []byte {
	text := make([]byte, 0, kit.Size*kit.Size)
	for row := range b.grid {
		for _, square := range &b.grid[row] {
			text = append(text, max(square, emptySquare))
		}
	}
	return text
}

// MarshalText writes the rows one after another.
func (b Board) MarshalText() ([]byte, error) { return b.text(), nil }

// UnmarshalText reads what [Board.MarshalText] wrote.
func (b *Board) UnmarshalText(text []byte) error {
	if len(text) != kit.Size*kit.Size {
		return fmt.Errorf("a stored board has %d squares", len(text))
	}
	board, err := ParseBoard(splitRows(string(text)))
	if err != nil {
		// Not wrapped: damage to stored data is no refusal to show to a player.
		return fmt.Errorf("a stored board is damaged: %s", err.Error())
	}
	*b = board
	return nil
}

// at returns the tile on a square, or 0 if the square is empty or off the board.
func (b *Board) at(s square) byte {
	if !s.onBoard() {
		return 0
	}
	return b.grid[s.row-1][s.column-1]
}

func (b *Board) empty() bool { return b.grid == kit.Grid{} }

// with returns the board with well-formed tiles added.
func (b Board) with(tiles []Tile) Board {
	for _, tile := range tiles {
		b.grid[tile.Row-1][tile.Column-1] = tile.symbol()
	}
	return b
}

// square is a place on the board, counted from 1, or a step between two places.
type square struct{ row, column int }

var (
	across = square{column: 1}
	down   = square{row: 1}
	center = square{kit.Center + 1, kit.Center + 1}
)

func (s square) onBoard() bool {
	return s.row >= 1 && s.row <= kit.Size && s.column >= 1 && s.column <= kit.Size
}

func (s square) plus(step square) square { return square{s.row + step.row, s.column + step.column} }

func (s square) minus(step square) square { return square{s.row - step.row, s.column - step.column} }

// turned returns the step at right angles to this one.
func (s square) turned() square { return square{s.column, s.row} }

// Premium is a square that multiplies a score on the turn it is covered.
type Premium struct {
	Row, Column                      int
	LetterMultiplier, WordMultiplier int
}

// Premiums lists the premium squares, row by row.
func Premiums() []Premium {
	var premiums []Premium
	for row := range kit.Size {
		for column, premium := range kit.Premiums[row] {
			if premium.Letter > 1 || premium.Word > 1 {
				premiums = append(premiums, Premium{row + 1, column + 1, int(premium.Letter), int(premium.Word)})
			}
		}
	}
	return premiums
}
