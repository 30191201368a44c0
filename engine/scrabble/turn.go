package scrabble

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// TurnKind is what a line of the log records.
type TurnKind string

// The kinds of line in the log. The first three are also the kinds of [Move].
const (
	TurnPlay        TurnKind = "PLAY"
	TurnExchange    TurnKind = "EXCHANGE"
	TurnPass        TurnKind = "PASS"
	TurnResign      TurnKind = "RESIGN"
	TurnTimeout     TurnKind = "TIMEOUT"
	TurnRackPenalty TurnKind = "RACK_PENALTY"
	TurnRackBonus   TurnKind = "RACK_BONUS"
	// TurnWithdrawn follows the seat's play, and takes it off the board and its score off the total.
	TurnWithdrawn TurnKind = "WITHDRAWN"
	// TurnChallengeLost is the challenger's line when a play is good, unless that earns a [TurnChallengeBonus].
	TurnChallengeLost  TurnKind = "CHALLENGE_LOST"
	TurnChallengeBonus TurnKind = "CHALLENGE_BONUS"
	// TurnTimePenalty takes off the points for a seat's overtime, at the end.
	TurnTimePenalty TurnKind = "TIME_PENALTY"
)

// Challenge is the fourth kind of [Move]. Its line in the log is the ruling.
const Challenge TurnKind = "CHALLENGE"

// IsRuling reports whether a line is the outcome of a [Challenge].
func (k TurnKind) IsRuling() bool {
	return k == TurnWithdrawn || k == TurnChallengeLost || k == TurnChallengeBonus
}

func (k TurnKind) isMove() bool { return k == TurnPlay || k == TurnExchange || k == TurnPass }

func (k TurnKind) isForfeit() bool { return k == TurnResign || k == TurnTimeout }

// Turn is a line of a game's log.
type Turn struct {
	Seat int
	Kind TurnKind
	// Play is set for a [TurnPlay].
	Play *Play
	// Exchanged is the number of tiles swapped in a [TurnExchange].
	Exchanged int
	// Leftover is the unplayed tiles behind a [TurnRackPenalty] or a [TurnRackBonus].
	Leftover string
	// BadWords is the words behind a [TurnWithdrawn] that are not in the list, with spaces between them.
	BadWords string
	// Score is the points gained or lost, and Total the seat's score afterwards.
	Score, Total int
}

// MarshalText writes the seat, kind, score and total, then what the kind adds:
//
//	1 PLAY 16 48 gcGgdAgeL GAL 9 AW 5 LI 2
//	2 EXCHANGE 0 30 4
//	1 PLAY 6 54 hfX GAX* 6
//	1 WITHDRAWN -6 48 GAX
//	2 RACK_PENALTY -11 19 QU
//
// A tile is its row and column, as a to o, and its character on the board. A word that is known to be
// bad has a star. The whole log is stored and read at every move, and a line takes a fraction of the
// bytes and the time of nested objects.
func (t Turn) MarshalText() ([]byte, error) {
	text := strconv.AppendInt(make([]byte, 0, 96), int64(t.Seat), 10)
	word := func(word string) { text = append(append(text, ' '), word...) }
	number := func(number int) { text = strconv.AppendInt(append(text, ' '), int64(number), 10) }
	word(string(t.Kind))
	number(t.Score)
	number(t.Total)
	switch {
	case t.Play != nil:
		text = append(text, ' ')
		for _, tile := range t.Play.Tiles {
			text = utf8.AppendRune(append(text, byte('a'+tile.Row-1), byte('a'+tile.Column-1)), tile.char())
		}
		for _, formed := range t.Play.Words {
			if word(formed.Text); !formed.Valid {
				text = append(text, badWord)
			}
			number(formed.Score)
		}
	case t.Kind == TurnExchange:
		number(t.Exchanged)
	case t.Leftover != "":
		word(t.Leftover)
	case t.BadWords != "":
		word(t.BadWords)
	}
	return text, nil
}

// UnmarshalText reads what [Turn.MarshalText] wrote.
func (t *Turn) UnmarshalText(text []byte) error {
	line := fields{rest: string(text)}
	turn := Turn{Seat: line.number(), Kind: TurnKind(line.word()), Score: line.number(), Total: line.number()}
	switch turn.Kind {
	case TurnPlay:
		turn.Play = line.play(turn.Score)
	case TurnExchange:
		turn.Exchanged = line.number()
	case TurnRackPenalty, TurnRackBonus:
		turn.Leftover = line.word()
	case TurnWithdrawn:
		turn.BadWords, line.rest = line.rest, ""
	case TurnPass, TurnResign, TurnTimeout, TurnChallengeLost, TurnChallengeBonus, TurnTimePenalty:
	default:
		return fmt.Errorf("a stored turn has the kind %q", turn.Kind)
	}
	if line.damaged || line.rest != "" {
		return errors.New("a stored turn is damaged")
	}
	*t = turn
	return nil
}

// fields reads a stored turn from left to right, and remembers whether anything was amiss.
type fields struct {
	rest    string
	damaged bool
}

func (f *fields) word() (word string) {
	word, f.rest, _ = strings.Cut(f.rest, " ")
	f.damaged = f.damaged || word == ""
	return word
}

func (f *fields) number() int {
	number, err := strconv.Atoi(f.word())
	f.damaged = f.damaged || err != nil
	return number
}

func (f *fields) play(score int) *Play {
	const leastWidth = 3
	tiles := f.word()
	play := &Play{
		Tiles: make([]Tile, 0, len(tiles)/leastWidth),
		Words: make([]Word, 0, (strings.Count(f.rest, " ")+1)/2),
		Score: score,
	}
	for len(tiles) >= leastWidth {
		s := square{int(tiles[0]) - 'a' + 1, int(tiles[1]) - 'a' + 1}
		char, size := utf8.DecodeRuneInString(tiles[2:])
		if !s.onBoard() || !isLetter(char) {
			break
		}
		play.Tiles, tiles = append(play.Tiles, tileAt(s, char)), tiles[2+size:]
	}
	if len(play.Tiles) == kit.RackSize {
		play.Bonus = kit.Bonus
	}
	for f.rest != "" {
		text, bad := strings.CutSuffix(f.word(), string(badWord))
		play.Words = append(play.Words, Word{Text: text, Score: f.number(), Valid: !bad})
	}
	f.damaged = f.damaged || tiles != "" || len(play.Words) == 0
	return play
}
