package play

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	moverow "github.com/parlor/parlor/ent/move"
)

// Played is a move and the hand it was made from, in a game's own types.
type Played[Hand, Move any] struct {
	Hand Hand
	Move Move
}

// History returns the moves of a game, without its forfeits and what was taken back. They show every
// hand, so it refuses a game that is not over.
func History[Hand, Move any](ctx context.Context, r *Reader, of View) ([]Played[Hand, Move], error) {
	if of.game.Status != Finished {
		return nil, engine.Refuse(engine.GameNotOver, "This becomes available when the game is over.").Because("ONLY_AFTER_GAME")
	}
	rows, err := r.opts.Store.Read.Move.Query().Where(moverow.GameID(of.game.row), moverow.ActionIn(actionPlay, actionTakeBack)).
		Order(ent.Asc(moverow.FieldVersion)).All(ctx)
	if err != nil {
		return nil, err
	}
	rows = standingMoves(rows)
	history := make([]Played[Hand, Move], len(rows))
	for i, row := range rows {
		if err := json.Unmarshal(row.Payload, &history[i].Move); err != nil {
			return nil, err
		}
		if len(row.Hand) > 0 {
			if err := json.Unmarshal(row.Hand, &history[i].Hand); err != nil {
				return nil, err
			}
		}
	}
	return history, nil
}

// standingMoves lets each takeback in a log remove its seat's last move, and those after it.
func standingMoves(log []*ent.Move) (standing []*ent.Move) {
	for _, row := range log {
		if row.Action == actionPlay {
			standing = append(standing, row)
			continue
		}
		for i, move := range slices.Backward(standing) {
			if move.Seat == row.Seat {
				standing = standing[:i]
				break
			}
		}
	}
	return standing
}
