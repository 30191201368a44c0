package scrabble

import (
	"slices"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Play is the tiles placed in one turn, and what they score.
type Play struct {
	// Tiles holds the new tiles in reading order.
	Tiles []Tile
	// Words holds every word formed, the main word first.
	Words []Word
	// Bonus is 50 for a play of seven tiles, else 0.
	Bonus int
	// Score is the scores of the words plus the bonus.
	Score int
}

// Word is a word that a play forms.
type Word struct {
	// Text is the faces of its tiles, in capitals.
	Text  string
	Score int
	// Valid reports whether the word list has it, spelled with these tiles: a Spanish C and H are no CH.
	Valid bool
}

// Score scores tiles on any board. A misplaced tile is a refusal; a word outside the list is only marked.
func (d *Dictionary) Score(board Board, tiles []Tile) (Play, error) {
	if _, err := board.grid(d.set); err != nil {
		return Play{}, err
	}
	arranged, err := arrange(d.set, tiles)
	if err != nil {
		return Play{}, err
	}
	if err := board.checkPlacement(arranged); err != nil {
		return Play{}, err
	}
	return d.score(&board, arranged), nil
}

// score scores arranged tiles whose placement is legal.
func (d *Dictionary) score(before *Board, tiles []Tile) Play {
	after, step := before.with(tiles), before.direction(tiles)
	play := Play{Tiles: tiles}
	if len(tiles) == kit.RackSize {
		play.Bonus, play.Score = kit.Bonus, kit.Bonus
	}
	add := func(through, step square) {
		if start, length := after.span(through, step); length > 1 {
			word := d.scoreWord(before, &after, start, step, length)
			play.Words = append(play.Words, word)
			play.Score += word.Score
		}
	}
	add(tiles[0].square(), step)
	for _, tile := range tiles {
		add(tile.square(), step.turned())
	}
	return play
}

func (d *Dictionary) scoreWord(before, after *Board, s, step square, length int) Word {
	text, numbers := make([]byte, 0, 2*kit.Size), make([]uint8, 0, kit.Size)
	points, multiplier := 0, 1
	for range length {
		tile := d.set.Square(after.at(s))
		text, numbers = append(text, d.set.Tile(tile.Letter()).Face...), append(numbers, tile.Letter()-d.set.First)
		value := int(d.set.Values[tile.Kind()])
		if before.at(s) == 0 {
			premium := kit.Premiums[s.row-1][s.column-1]
			value *= int(premium.Letter)
			multiplier *= int(premium.Word)
		}
		points += value
		s = s.plus(step)
	}
	word := Word{Text: string(text), Score: points * multiplier}
	spelling, _ := d.set.AppendNumbers(make([]uint8, 0, kit.Size), word.Text)
	word.Valid = slices.Equal(numbers, spelling) && d.words.Contains(word.Text)
	return word
}
