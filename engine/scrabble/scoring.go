package scrabble

import "github.com/parlor/parlor/engine/scrabble/internal/kit"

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
	// Text is in capitals.
	Text  string
	Score int
	// Valid reports whether the word list has it.
	Valid bool
}

// Score scores tiles on any board. A misplaced tile is a refusal; a word outside the list is only marked.
func (d *Dictionary) Score(board Board, tiles []Tile) (Play, error) {
	arranged, err := arrange(tiles)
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
			word := scoreWord(before, &after, start, step, length)
			word.Valid = d.words.Contains(word.Text)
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

func scoreWord(before, after *Board, s, step square, length int) Word {
	var text [kit.Size]byte
	points, multiplier := 0, 1
	for i := range length {
		text[i] = kit.Capital(after.at(s))
		value := int(kit.Values[kit.KindOf(after.at(s))])
		if before.at(s) == 0 {
			premium := kit.Premiums[s.row-1][s.column-1]
			value *= int(premium.Letter)
			multiplier *= int(premium.Word)
		}
		points += value
		s = s.plus(step)
	}
	return Word{Text: string(text[:length]), Score: points * multiplier}
}
