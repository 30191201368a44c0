package play

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
)

// ComputerTurn is a version of a game in which the computer must move.
type ComputerTurn struct {
	GameID  string `sql:"code"`
	Version int    `sql:"version"`
	Kind    string `sql:"kind"`
	// CreatorID is whom the computer thinks for. It is empty for an open table.
	CreatorID string `sql:"creator_id"`
}

// ComputerTurn returns the game's turn, if it is the computer's.
func (v View) ComputerTurn() (ComputerTurn, bool) {
	g := v.game
	return ComputerTurn{GameID: g.ID, Version: g.Version, Kind: g.Kind, CreatorID: g.CreatorID}, !g.Deleted && g.botOnTurn() != ""
}

// ComputerTurns returns the turns that have waited for at least a while, the longest first. It
// leaves out games that are set aside.
func (s *Service) ComputerTurns(ctx context.Context, waited time.Duration, most int) (turns []ComputerTurn, err error) {
	err = s.opts.Store.Read.Game.Query().
		Where(gamerow.DueAt(int64(atOnce)), gamerow.UpdatedAtLTE(s.now().Add(-waited).UnixMilli())).
		Order(ent.Asc(gamerow.FieldUpdatedAt)).Limit(most).
		Select(gamerow.FieldCode, gamerow.FieldVersion, gamerow.FieldKind, gamerow.FieldCreatorID).Scan(ctx, &turns)
	return slices.DeleteFunc(turns, func(turn ComputerTurn) bool { return s.broken.holds(turn.GameID) }), err
}

// ComputerMove is what the computer chose at one version of a game. It could show the computer's
// hand, so only [Service.MoveComputer] can read it.
type ComputerMove struct {
	turn ComputerTurn
	move any
}

// ChooseMove does the computer's thinking, which can take long. It returns nil if the turn is no
// longer the computer's.
func (r *Reader) ChooseMove(ctx context.Context, turn ComputerTurn) (chosen *ComputerMove, err error) {
	defer recoverFromRules(turn.GameID, &err)
	g, ok := r.cache.Get(turn.GameID)
	if !ok || g.Version != turn.Version {
		if g, err = r.load(ctx, turn.GameID); err != nil {
			return nil, err
		}
	}
	if g.Version != turn.Version || g.botOnTurn() == "" {
		return nil, nil
	}
	move, err := g.match.Choose(ctx, g.botOnTurn(), rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if err != nil {
		return nil, err
	}
	return &ComputerMove{turn: turn, move: move}, nil
}

// MoveComputer makes a move if its game is still at the version that it was chosen for. Otherwise
// it does nothing: the change that came between has called for a new turn, if one is due.
func (s *Service) MoveComputer(ctx context.Context, chosen *ComputerMove) error {
	payload, err := json.Marshal(chosen.move)
	if err != nil {
		return err
	}
	_, err = s.update(ctx, chosen.turn.GameID, func(current *game, _ bool) (*edit, error) {
		if current.Version != chosen.turn.Version {
			return nil, nil
		}
		e, err := s.apply(current, logEntry{seat: current.turn(), action: actionPlay, payload: payload}, playing(chosen.move))
		if code := engine.CodeOf(err); code != "" {
			// The refusal's message could name the computer's tiles.
			return nil, fmt.Errorf("the computer's move in game %s was refused with %s", current.ID, code)
		}
		return e, err
	})
	return err
}
