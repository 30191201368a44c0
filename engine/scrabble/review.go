package scrabble

import (
	"cmp"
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
	// Note is what a [Transcript] remarks on this line. It may have several lines of its own.
	Note string
	// ExchangedTiles is the tiles given back in an exchange.
	ExchangedTiles string
	// BestPlays holds up to five of the rack's highest-scoring plays that form no offensive word, best first.
	BestPlays []Play
	// PointsMissed is how much more the best of those scores than the turn did. It is never negative.
	PointsMissed int
	// Number counts the plays, exchanges and passes from 1. It is 0 for other lines.
	Number int
	// Leads is that of the turn's [Position], for a line with a Number.
	Leads []int
	// Verdict is nil unless the whole rack and the move are known. A play that was withdrawn counts as a pass.
	Verdict *Verdict
	// WinChances holds each seat's chance to win after this line, from the scores and the tiles that each last kept.
	WinChances []float64
}

const reviewedPlays = 5

// Review goes through a finished game, given a record of each move in order.
func (d *Dictionary) Review(ctx context.Context, public Public, records []Record) ([]ReviewTurn, error) {
	turns, err := replay(public, records)
	if err != nil {
		return nil, err
	}
	if err := d.review(ctx, public, turns); err != nil {
		return nil, err
	}
	return turns, nil
}

// review fills in what the lines of a log leave to be worked out. Of the game it needs the log, the
// number of seats and, if it is over, its end.
func (d *Dictionary) review(ctx context.Context, game Public, turns []ReviewTurn) error {
	moves, refilled, kept := 0, false, edges{}
	for i := range turns {
		if err := ctx.Err(); err != nil {
			return err
		}
		turn, before := &turns[i], game.before(i)
		bag := max(0, d.set.Full.Len()-turn.Board.count()-len(before.playing())*kit.RackSize)
		// The rack of a player who leaves goes into the bag. If other racks are short, the board does not show that.
		if refilled = refilled || bag == 0 && turn.Turn.Kind.isForfeit(); refilled {
			bag = max(bag, 1)
		}
		if turn.Rack != "" || turn.Partial {
			moves++
			turn.Number, turn.Leads = moves, before.leads(turn.Turn.Seat)
		}
		if turn.Rack != "" {
			withdrawn := i+1 < len(turns) && turns[i+1].Turn.Kind == TurnWithdrawn
			if err := cmp.Or(d.findBestPlays(turn), d.findVerdict(ctx, turn, bag, withdrawn)); err != nil {
				return err
			}
		}
		if bag == 0 {
			clear(kept) // Leave values suppose that there are tiles to draw.
		} else if turn.Number > 0 {
			kept.keep(turn.Turn.Seat, turn.Verdict)
		}
		turn.WinChances = game.chancesAfter(i, turn.Verdict, bag, kept)
	}
	return nil
}

func (d *Dictionary) findBestPlays(turn *ReviewTurn) error {
	s, err := d.search(&turn.Board, d.set.Count(turn.Rack))
	if err != nil {
		return err
	}
	defer searches.Put(s)
	turn.BestPlays = d.describe(&turn.Board, s.best(reviewedPlays, d.inoffensive))
	if len(turn.BestPlays) > 0 {
		turn.PointsMissed = max(0, turn.BestPlays[0].Score-turn.Turn.Score)
	}
	return nil
}

// findVerdict leaves a turn without one if its rack is partial, or if its record is not that of a possible game.
func (d *Dictionary) findVerdict(ctx context.Context, turn *ReviewTurn, bag int, withdrawn bool) error {
	if turn.Partial {
		return nil
	}
	s, situation, err := d.study(&Position{Board: turn.Board, Rack: turn.Rack, Leads: turn.Leads})
	if err != nil {
		return unlessRefusal(err)
	}
	defer searches.Put(s)
	situation.Bag = max(situation.Bag, bag)
	move := Move{Kind: turn.Turn.Kind, Exchange: turn.ExchangedTiles}
	if withdrawn {
		move.Kind = TurnPass
	} else if turn.Turn.Play != nil {
		move.Tiles = turn.Turn.Play.Tiles
	}
	verdict, err := d.judge(ctx, s, situation, &turn.Board, move)
	if err != nil {
		return unlessRefusal(err)
	}
	turn.Verdict = &verdict
	return nil
}

func unlessRefusal(err error) error {
	if engine.CodeOf(err) != "" {
		return nil
	}
	return err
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
