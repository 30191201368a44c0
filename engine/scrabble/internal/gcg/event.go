package gcg

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Kind is what an event records.
type Kind int

// The kinds of event, each with what stands between the rack and the score.
const (
	Play        Kind = iota // 8H WO.D
	Exchange                // -QV or -2
	Pass                    // -
	LostTurn                // - and then [LostTurnNote]
	Withdrawal              // --
	Challenge               // (challenge)
	TimePenalty             // (time)
	RackPenalty             // (QV) with a minus
	RackBonus               // (QV)
)

// Event is a line that changes a game. Its tiles are as the file spells them, for [Letters].
type Event struct {
	// Line counts from 1, as do Seat, Row and Column.
	Line, Seat int
	Kind       Kind
	// Rack may be partial or empty.
	Rack string
	// Tiles is a play's word, the tiles exchanged, or those left at the end.
	Tiles string
	// Count is how many tiles were exchanged, where the file does not say which.
	Count int
	// Row and Column are where a play's word starts.
	Row, Column  int
	Down         bool
	Score, Total int
	// Note is the lines of the notes that follow the event. The first event also has those before it.
	Note []string
}

var (
	// Quackle puts a plus before every score, even a negative one.
	points       = regexp.MustCompile(`^\+?(-?\d{1,4})$`)
	acrossSquare = regexp.MustCompile(`^(\d\d?)([A-Oa-o])$`)
	downSquare   = regexp.MustCompile(`^([A-Oa-o])(\d\d?)$`)
)

// parseEvent reads what follows the nickname. It works from the right, because the rack may be missing.
func parseEvent(words []string) (event Event, ok bool) {
	last := len(words) - 1
	if last < 2 {
		return event, false
	}
	score, total := points.FindStringSubmatch(words[last-1]), points.FindStringSubmatch(words[last])
	if score == nil || total == nil {
		return event, false
	}
	event.Score, event.Total = number(score[1]), number(total[1])
	action, before := words[last-2], words[:last-2]
	if last := len(before) - 1; last >= 0 && event.readSquare(before[last]) {
		event.Kind, event.Tiles, before = Play, action, before[:last]
	} else if !event.readAction(action, score[1][0] == '-') {
		return event, false
	}
	// Quackle writes an underscore for a rack that it does not know.
	event.Rack = strings.ReplaceAll(strings.Join(before, ""), "_", "")
	return event, len(before) <= 1
}

// readSquare reads 8H for a word across, or H8 for one down.
func (e *Event) readSquare(word string) bool {
	var row, column string
	if parts := acrossSquare.FindStringSubmatch(word); parts != nil {
		row, column = parts[1], parts[2]
	} else if parts := downSquare.FindStringSubmatch(word); parts != nil {
		row, column, e.Down = parts[2], parts[1], true
	} else {
		return false
	}
	e.Row, e.Column = number(row), int(strings.ToUpper(column)[0]-'A')+1
	return true
}

func (e *Event) readAction(word string, minus bool) bool {
	switch {
	case word == "-" || word == "-0":
		e.Kind = Pass
	case word == "--":
		e.Kind = Withdrawal
	case word == "(challenge)":
		e.Kind = Challenge
	case word == "(time)":
		e.Kind = TimePenalty
	case len(word) == 2 && word[0] == '-' && word[1] >= '1' && word[1] <= '0'+kit.RackSize:
		e.Kind, e.Count = Exchange, number(word[1:])
	case word[0] == '-':
		e.Kind, e.Tiles = Exchange, word[1:]
	case word[0] == '(' && word[len(word)-1] == ')':
		if e.Kind, e.Tiles = RackBonus, word[1:len(word)-1]; minus {
			e.Kind = RackPenalty
		}
	default:
		return false
	}
	return true
}

// number reads digits that a pattern has matched.
func number(digits string) int {
	value, _ := strconv.Atoi(digits)
	return value
}
