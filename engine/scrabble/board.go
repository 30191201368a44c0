package scrabble

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Board is the tiles played so far. Its zero value is an empty board.
type Board struct {
	// chars holds each tile as it is written, and 0 for an empty square. So a stored board can be read
	// without knowing its tile set.
	chars [kit.Size][kit.Size]uint16
}

const emptySquare = '.'

// ParseBoard reads a board of English tiles, as [Dictionary.ParseBoard] does.
func ParseBoard(rows []string) (Board, error) { return parseBoard(kit.English(), rows) }

// ParseBoard reads fifteen rows of fifteen characters: "." is empty, a capital is a tile and a small letter is a blank.
func (d *Dictionary) ParseBoard(rows []string) (Board, error) { return parseBoard(d.set, rows) }

func parseBoard(set *kit.Set, rows []string) (Board, error) {
	if len(rows) != kit.Size {
		return Board{}, engine.Invalid("board", "A board has %d rows, not %d.", kit.Size, len(rows)).Because(engine.BadRequest)
	}
	var board Board
	isTile := func(char rune) bool { return set.Square(char) != 0 }
	for row, text := range rows {
		if rest, ok := readRow(&board.chars[row], composed(text), isTile); !ok || rest != "" {
			return Board{}, badRow(set, row)
		}
	}
	return board, nil
}

func badRow(set *kit.Set, row int) error {
	return engine.Invalid("board", "Write row %d as %d characters: a dot for an empty square, %s for a tile, %s for a blank.",
		row+1, kit.Size, alphabet(set), strings.ToLower(alphabet(set))).Because(engine.BadRequest)
}

// readRow fills a row from the start of a text.
func readRow(row *[kit.Size]uint16, text string, isTile func(rune) bool) (rest string, ok bool) {
	for column := range row {
		char, size := utf8.DecodeRuneInString(text)
		if char != emptySquare {
			if !isTile(char) {
				return "", false
			}
			row[column] = uint16(char)
		}
		text = text[size:]
	}
	return text, true
}

// isLetter reports whether a character could be a tile in some language.
func isLetter(char rune) bool {
	return char <= 0xFFFF && (unicode.IsUpper(char) || unicode.IsLower(char))
}

// grid returns the board as searches take it, or a refusal if it has tiles of another set.
func (b *Board) grid(set *kit.Set) (grid kit.Grid, err error) {
	for row := range b.chars {
		for column, char := range &b.chars[row] {
			if grid[row][column] = set.Square(rune(char)); char != 0 && grid[row][column] == 0 {
				return kit.Grid{}, badRow(set, row)
			}
		}
	}
	return grid, nil
}

// Rows writes the board as [Dictionary.ParseBoard] reads it.
func (b Board) Rows() []string {
	rows := make([]string, kit.Size)
	var text [3 * kit.Size]byte
	for row := range rows {
		rows[row] = string(b.appendRow(text[:0], row))
	}
	return rows
}

func (b *Board) appendRow(text []byte, row int) []byte {
	for _, char := range &b.chars[row] {
		text = utf8.AppendRune(text, max(rune(char), emptySquare))
	}
	return text
}

// MarshalText writes the rows one after another.
func (b Board) MarshalText() ([]byte, error) {
	text := make([]byte, 0, 256)
	for row := range kit.Size {
		text = b.appendRow(text, row)
	}
	return text, nil
}

// UnmarshalText reads what [Board.MarshalText] wrote.
func (b *Board) UnmarshalText(text []byte) error {
	var board Board
	rest, ok := string(text), true
	for row := 0; ok && row < kit.Size; row++ {
		rest, ok = readRow(&board.chars[row], rest, isLetter)
	}
	if !ok || rest != "" {
		return errors.New("a stored board is damaged")
	}
	*b = board
	return nil
}

// at returns the tile on a square, or 0 if the square is empty or off the board.
func (b *Board) at(s square) rune {
	if !s.onBoard() {
		return 0
	}
	return rune(b.chars[s.row-1][s.column-1])
}

// count returns the number of tiles.
func (b *Board) count() (tiles int) {
	for row := range b.chars {
		for _, char := range &b.chars[row] {
			tiles += min(int(char), 1)
		}
	}
	return tiles
}

func (b *Board) empty() bool { return *b == Board{} }

// with returns the board with well-formed tiles added.
func (b Board) with(tiles []Tile) Board {
	for _, tile := range tiles {
		b.chars[tile.Row-1][tile.Column-1] = uint16(tile.char())
	}
	return b
}

// without undoes [Board.with].
func (b Board) without(tiles []Tile) Board {
	for _, tile := range tiles {
		b.chars[tile.Row-1][tile.Column-1] = 0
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
