package scrabble

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/scrabble/internal/gcg"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Transcript is a game that was played elsewhere. Its scores are those that its players wrote down,
// right or wrong, and its words need not be in the word list.
type Transcript struct {
	// Players and Scores are in seat order.
	Players []string
	Scores  []int
	// Complete reports whether the game goes on until the last racks are counted.
	Complete bool
	// Dictionary is what the game was read with, and is reviewed with.
	Dictionary *Dictionary

	turns []ReviewTurn
}

// ReadGCG reads a game of two from a GCG file, in UTF-8 or Latin-1. It asks choose for a word list, with
// the tag of the file's language or "" if the file does not show it. A refusal has a "line" in its details.
func ReadGCG(text string, choose func(language string) (*Dictionary, error)) (*Transcript, error) {
	file, err := gcg.Parse(text)
	if err != nil {
		return nil, err
	}
	dictionary, err := choose(file.Language)
	if err != nil {
		return nil, err
	}
	if file.Language != "" && file.Language != dictionary.set.Language() {
		return nil, gcg.OtherTiles(file.LanguageLine)
	}
	r := transcriber{
		Transcript: Transcript{Players: []string{file.Players[0].Name, file.Players[1].Name}, Scores: make([]int, 2), Dictionary: dictionary},
		set:        dictionary.set,
		position:   position{offBoard: dictionary.set.Full, held: [2]int{kit.RackSize, kit.RackSize}},
	}
	for _, event := range file.Events {
		if err := r.add(event); err != nil {
			return nil, err
		}
	}
	return &r.Transcript, nil
}

// Review goes through the game as [Dictionary.Review] does.
func (t *Transcript) Review(ctx context.Context) ([]ReviewTurn, error) {
	turns, game := slices.Clone(t.turns), Public{RackSizes: make([]int, len(t.Players)), Language: t.Dictionary.Options().Language}
	for i := range turns {
		game.Turns = append(game.Turns, turns[i].Turn)
	}
	if t.Complete {
		game.End = engine.Completed
	}
	if err := t.Dictionary.review(ctx, game, turns); err != nil {
		return nil, err
	}
	return turns, nil
}

// transcriber plays the events of a file.
type transcriber struct {
	Transcript
	set *kit.Set
	position
	// beforePlay is what withdrawing the last play goes back to.
	beforePlay position
}

// position is where the tiles of a transcript are.
type position struct {
	board    Board
	offBoard kit.Tiles
	// held is how many tiles each seat has, whatever the file shows of them.
	held [2]int
}

func (r *transcriber) add(event gcg.Event) error {
	line := ReviewTurn{Board: r.board, Turn: Turn{Seat: event.Seat, Score: event.Score, Total: event.Total}}
	line.Note = strings.TrimSpace(strings.Join(event.Note, "\n"))
	var err error
	switch turn := &line.Turn; event.Kind {
	case gcg.Play, gcg.Exchange, gcg.Pass:
		err = r.move(event, &line)
	case gcg.Withdrawal:
		err = r.withdraw(event, turn)
	case gcg.LostTurn:
		turn.Kind = TurnChallengeLost
	case gcg.Challenge:
		// The event is the challenged player's, even when it gains nothing.
		if turn.Kind = TurnChallengeBonus; event.Score == 0 {
			*turn = Turn{Seat: 3 - event.Seat, Kind: TurnChallengeLost, Total: r.Scores[2-event.Seat]}
		}
	case gcg.TimePenalty:
		turn.Kind = TurnTimePenalty
	case gcg.RackPenalty, gcg.RackBonus:
		if turn.Kind, r.Complete = TurnRackBonus, true; event.Kind == gcg.RackPenalty {
			turn.Kind = TurnRackPenalty
		}
		var left kit.Tiles
		left, err = r.tiles(event.Line, event.Tiles)
		turn.Leftover = r.set.Write(left)
	}
	r.Scores[event.Seat-1], r.turns = event.Total, append(r.turns, line)
	return err
}

// move adds a play, an exchange or a pass to its line.
func (r *transcriber) move(event gcg.Event, line *ReviewTurn) error {
	rack, err := r.tiles(event.Line, event.Rack)
	if err != nil {
		return err
	}
	if _, exist := r.offBoard.Without(rack); !exist {
		return tooManyOfALetter(event.Line)
	}
	// Once the opponent has gone out, a pass only accepts that, and there is nothing to review.
	if r.held[2-event.Seat] > 0 || event.Kind != gcg.Pass {
		line.Rack, line.Partial = r.set.Write(rack), event.Count > 0 || rack.Len() < r.held[event.Seat-1]
	}
	var used kit.Tiles
	switch turn := &line.Turn; event.Kind {
	case gcg.Play:
		used, err = r.play(event, turn)
	case gcg.Exchange:
		used, err = r.tiles(event.Line, event.Tiles)
		turn.Kind, turn.Exchanged, line.ExchangedTiles = TurnExchange, event.Count+used.Len(), r.set.Write(used)
	default:
		turn.Kind = TurnPass
	}
	if _, held := rack.Without(used); err == nil && !held && rack.Len() > 0 {
		return gcg.At(event.Line, engine.Invalid("text", "Line {line} uses a tile that its rack does not have. A small letter stands for a blank.").
			Because("GCG_NOT_ON_RACK", "line", event.Line))
	}
	return err
}

// play puts an event's word on the board, and returns the tiles that it took.
func (r *transcriber) play(event gcg.Event, turn *Turn) (used kit.Tiles, err error) {
	tiles, err := r.newTiles(event)
	if err != nil {
		return used, err
	}
	play, err := r.Dictionary.Score(r.board, tiles)
	if err != nil {
		return used, misplaced(event.Line)
	}
	used = countTiles(r.set, play.Tiles)
	offBoard, exist := r.offBoard.Without(used)
	if !exist {
		return used, tooManyOfALetter(event.Line)
	}
	r.beforePlay = r.position
	r.board, r.offBoard = r.board.with(play.Tiles), offBoard
	r.held[event.Seat-1] = min(kit.RackSize, offBoard.Len()-r.held[2-event.Seat])
	turn.Kind, turn.Play = TurnPlay, &play
	return used, nil
}

// unbracketed drops the brackets that some writers put around the tiles played through.
var unbracketed = strings.NewReplacer("(", "", ")", "")

// newTiles lays a word out. A tile that is already there may be written as a dot or as its letter.
func (r *transcriber) newTiles(event gcg.Event) (tiles []Tile, err error) {
	s, step := square{event.Row, event.Column}, across
	if event.Down {
		step = down
	}
	for _, char := range unbracketed.Replace(gcg.Letters(r.set.Set, event.Tiles)) {
		switch there := r.board.at(s); {
		case char != emptySquare && r.set.Square(char) == 0:
			return nil, strayTile(event.Line)
		case there == 0 && char != emptySquare:
			tiles = append(tiles, tileAt(s, char))
		case there == 0, char != emptySquare && unicode.ToUpper(char) != unicode.ToUpper(there):
			return nil, misplaced(event.Line)
		}
		s = s.plus(step)
	}
	return tiles, nil
}

func (r *transcriber) withdraw(event gcg.Event, turn *Turn) error {
	var last Turn
	if len(r.turns) > 0 {
		last = r.turns[len(r.turns)-1].Turn
	}
	if last.Kind != TurnPlay || last.Seat != event.Seat {
		return gcg.At(event.Line, engine.Invalid("text", "Line {line} withdraws a play, but does not follow one by the same player.").
			Because("GCG_NOTHING_TO_WITHDRAW", "line", event.Line))
	}
	r.position, turn.Kind, turn.BadWords = r.beforePlay, TurnWithdrawn, strings.Join(badWords(last.Play.Words), " ")
	return nil
}

// tiles reads a rack, or a part of one.
func (r *transcriber) tiles(line int, text string) (kit.Tiles, error) {
	letters := gcg.Letters(r.set.Set, text)
	if strings.ContainsFunc(letters, func(char rune) bool { return char != tileset.Blank && r.set.Square(char) == 0 }) {
		return kit.Tiles{}, strayTile(line)
	}
	if utf8.RuneCountInString(letters) > kit.RackSize {
		return kit.Tiles{}, gcg.At(line, engine.Invalid("text", "Line {line} has more than seven tiles on a rack. Write a tile with two letters in brackets, as [CH].").
			Because("GCG_RACK_TOO_LONG", "line", line))
	}
	return r.set.Count(letters), nil
}

func strayTile(line int) error {
	return gcg.At(line, engine.Invalid("text", "Line {line} has a letter that is on no tile. Check that the word list is in the language of the game.").
		Because("GCG_UNKNOWN_TILE", "line", line))
}

func misplaced(line int) error {
	return gcg.At(line, engine.Invalid("text", "The word in line {line} does not fit on the board there. Check its square, and that no earlier turn is missing.").
		Because("GCG_MISPLACED", "line", line))
}

func tooManyOfALetter(line int) error {
	return gcg.At(line, engine.Invalid("text", "Line {line} needs more tiles of one letter than the set has. Check that the word list is in the language of the game.").
		Because("GCG_TOO_MANY_TILES", "line", line))
}
