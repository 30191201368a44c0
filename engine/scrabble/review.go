package scrabble

import (
	"context"
	"fmt"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Record is a move, with the rack held when it was made.
type Record struct {
	Hand Hand
	Move Move
}

// ReviewTurn is a line of a finished game's log, with what was hidden at the time.
type ReviewTurn struct {
	Turn Turn
	// Board is the board before the turn.
	Board Board
	// Rack is the tiles held before a play, an exchange or a pass, and is empty for other lines.
	Rack string
	// Partial reports whether a [Transcript] leaves out some of the rack, or which tiles were exchanged.
	Partial bool
	// ExchangedTiles is the tiles given back in an exchange.
	ExchangedTiles string
	// BestPlays holds up to five of the rack's highest-scoring plays that form no offensive word, best first.
	BestPlays []Play
	// PointsMissed is how much more the best of those scores than the turn did. It is never negative.
	PointsMissed int
}

const reviewedPlays = 5

// Review goes through a finished game, given a record of each move in order.
func (d *Dictionary) Review(ctx context.Context, public Public, records []Record) ([]ReviewTurn, error) {
	turns, err := replay(public, records)
	if err != nil {
		return nil, err
	}
	return d.review(ctx, turns)
}

// review fills in what else could have been played from each line's rack.
func (d *Dictionary) review(ctx context.Context, turns []ReviewTurn) ([]ReviewTurn, error) {
	for i := range turns {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		turn := &turns[i]
		if turn.Rack == "" {
			continue
		}
		s, err := d.search(&turn.Board, d.set.Count(turn.Rack))
		if err != nil {
			return nil, err
		}
		turn.BestPlays = d.describe(&turn.Board, s.best(reviewedPlays, d.inoffensive))
		searches.Put(s)
		if len(turn.BestPlays) > 0 {
			turn.PointsMissed = max(0, turn.BestPlays[0].Score-turn.Turn.Score)
		}
	}
	return turns, nil
}

// replay pairs each line of a finished game's log with its board and its record.
func replay(public Public, records []Record) ([]ReviewTurn, error) {
	if public.End == "" {
		return nil, engine.Refuse(engine.GameNotOver, "This game is not over yet. Come back when it ends.").Because("REVIEW_BEFORE_END")
	}
	turns := make([]ReviewTurn, len(public.Turns))
	set := public.set()
	var board Board
	for i, turn := range public.Turns {
		turns[i] = ReviewTurn{Turn: turn, Board: board}
		if !turn.Kind.isMove() && !turn.Kind.IsRuling() {
			continue
		}
		if len(records) == 0 || !records[0].fits(set, turn) {
			return nil, fmt.Errorf("line %d of a Scrabble log has no matching record", i+1)
		}
		// A pass that only accepts the last play of the game was no choice among moves.
		if turn.Kind.isMove() && !public.answersLastPlay(i) {
			turns[i].Rack = tidy(set, records[0].Hand.Rack)
		}
		switch turn.Kind {
		case TurnExchange:
			turns[i].ExchangedTiles = tidy(set, records[0].Move.Exchange)
		case TurnPlay:
			board = board.with(turn.Play.Tiles)
		case TurnWithdrawn:
			board = turns[i-1].Board
		default:
		}
		records = records[1:]
	}
	if len(records) > 0 {
		return nil, fmt.Errorf("a Scrabble log has %d records too many", len(records))
	}
	return turns, nil
}

func (r Record) fits(set *kit.Set, turn Turn) bool {
	_, err := parseRack(set, "rack", r.Hand.Rack)
	return err == nil && (r.Move.Kind == turn.Kind || r.Move.Kind == Challenge && turn.Kind.IsRuling())
}
