package scrabble

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// The refusals of Scrabble.
const (
	TilesNotInRack   engine.Code = "TILES_NOT_IN_RACK"
	TilesNotInLine   engine.Code = "TILES_NOT_IN_LINE"
	GapInWord        engine.Code = "GAP_IN_WORD"
	CenterNotCovered engine.Code = "CENTER_NOT_COVERED"
	NotConnected     engine.Code = "NOT_CONNECTED"
	WordTooShort     engine.Code = "WORD_TOO_SHORT"
	UnknownWord      engine.Code = "UNKNOWN_WORD"
	BagTooSmall      engine.Code = "BAG_TOO_SMALL"
)

// arrange checks that tiles are well formed, and returns a copy in capitals and in reading order.
func arrange(set *kit.Set, tiles []Tile) ([]Tile, error) {
	if len(tiles) < 1 || len(tiles) > kit.RackSize {
		return nil, engine.Invalid("tiles", "Place one to seven tiles.").Because("TILE_COUNT")
	}
	arranged := make([]Tile, len(tiles))
	for i, tile := range tiles {
		if !tile.square().onBoard() {
			return nil, engine.Invalid("tiles", "Rows and columns run from 1 to %d.", kit.Size).Because(engine.BadRequest)
		}
		letter, ok := parseLetter(set, tile.Letter)
		if !ok {
			return nil, engine.Invalid("tiles", "Give each tile one letter from %s. For a blank, give the letter it stands for.", alphabet(set)).Because(engine.BadRequest)
		}
		arranged[i] = tileAt(tile.square(), set.Char(kit.SquareOf(letter, tile.Blank)))
	}
	slices.SortFunc(arranged, func(a, b Tile) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	for i, tile := range arranged[1:] {
		if tile.square() == arranged[i].square() {
			return nil, engine.Invalid("tiles", "Put only one tile on row %d, column %d.", tile.Row, tile.Column).Because(engine.BadRequest)
		}
	}
	return arranged, nil
}

// checkPlacement says whether arranged tiles may go where they are, whatever they spell.
func (b *Board) checkPlacement(tiles []Tile) error {
	for _, tile := range tiles {
		if b.at(tile.square()) != 0 {
			return engine.Refuse(engine.OccupiedLocation, "Row {row}, column {column} already has a tile. Use empty squares.").
				Because("SQUARE_HAS_TILE", "row", tile.Row, "column", tile.Column)
		}
	}
	if err := b.checkLine(tiles); err != nil {
		return err
	}
	if !b.empty() {
		if !slices.ContainsFunc(tiles, b.touches) {
			return engine.Refuse(NotConnected, "Place your tiles so that they touch a tile on the board.").Because("NOT_CONNECTED")
		}
		return nil
	}
	if !slices.ContainsFunc(tiles, func(tile Tile) bool { return tile.square() == center }) {
		return engine.Refuse(CenterNotCovered, "The first word must cover the center square.").Because("CENTER_NOT_COVERED")
	}
	if len(tiles) == 1 {
		return engine.Refuse(WordTooShort, "The first word needs at least two letters.").Because("WORD_TOO_SHORT")
	}
	return nil
}

func (b *Board) checkLine(tiles []Tile) error {
	first, step := tiles[0], b.direction(tiles)
	for _, tile := range tiles {
		if step == across && tile.Row != first.Row || step == down && tile.Column != first.Column {
			return engine.Refuse(TilesNotInLine, "Place all your tiles in one row or one column.").Because("TILES_NOT_IN_LINE")
		}
	}
	for i, tile := range tiles[1:] {
		for s := tiles[i].square().plus(step); s != tile.square(); s = s.plus(step) {
			if b.at(s) == 0 {
				return engine.Refuse(GapInWord, "Leave no empty square between your tiles.").Because("GAP_IN_WORD")
			}
		}
	}
	return nil
}

func (b *Board) touches(tile Tile) bool {
	s := tile.square()
	return b.at(s.minus(across))|b.at(s.plus(across))|b.at(s.minus(down))|b.at(s.plus(down)) != 0
}

// direction returns the way the main word runs. That of a single tile is the longer of its two.
func (b *Board) direction(tiles []Tile) square {
	first := tiles[0].square()
	if len(tiles) > 1 {
		if tiles[1].Row == first.row {
			return across
		}
		return down
	}
	_, width := b.span(first, across)
	if _, height := b.span(first, down); height > width {
		return down
	}
	return across
}

// span returns the start and the length of the run of tiles through a square, taking that square as filled.
func (b *Board) span(through, step square) (start square, length int) {
	start, length = through, 1
	for b.at(start.minus(step)) != 0 {
		start = start.minus(step)
		length++
	}
	for s := through.plus(step); b.at(s) != 0; s = s.plus(step) {
		length++
	}
	return start, length
}
