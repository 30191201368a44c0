package play

import (
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
)

// TakeBack undoes the caller's last move, and the computer's replies to it.
func (s *Service) TakeBack(ctx context.Context, request Request) (View, error) {
	return s.actAs(ctx, request, (*game).seatToTakeBack, logEntry{action: actionTakeBack}, func(current *game, seat int) (engine.Match, error) {
		return current.takeBack(seat)
	})
}

// Searcher runs a search when there is room for one.
type Searcher func(ctx context.Context, search func(context.Context) error) error

// Hint gives the caller, whose turn it is, the next step of a hint.
func (s *Service) Hint(ctx context.Context, request Request, searcher Searcher) (View, error) {
	return s.act(ctx, request, logEntry{action: actionHint}, func(current *game, seat int) (hinted engine.Match, err error) {
		err = searcher(ctx, func(ctx context.Context) (err error) {
			hinted, err = current.match.Hint(ctx, seat)
			return err
		})
		return hinted, err
	})
}

// CanTakeBack reports whether [Service.TakeBack] is open to the viewer.
func (v View) CanTakeBack() bool {
	seat := v.game.lastPersonToMove()
	return seat != 0 && v.game.seats[seat-1].heldBy(v.viewerID)
}

// lastPersonToMove returns the seat of the latest move that could come off and is not the computer's, or 0.
func (g *game) lastPersonToMove() int {
	movers, _ := g.match.Undoable() // a game without takebacks has none
	for _, seat := range slices.Backward(movers) {
		if g.seats[seat-1].occupant != computer {
			return seat
		}
	}
	return 0
}

// seatToTakeBack differs from seatOf at one screen, where the seat that moved last is not on turn.
func (g *game) seatToTakeBack(playerID string) int {
	if seat := g.lastPersonToMove(); seat != 0 && g.seats[seat-1].heldBy(playerID) {
		return seat
	}
	return g.seatOf(playerID)
}

// takeBack adds to the rules what they cannot know: which seats are people.
func (g *game) takeBack(seat int) (engine.Match, error) {
	match, err := g.match.TakeBack(seat)
	if err == nil && seat != g.lastPersonToMove() {
		return nil, engine.Refuse(engine.Forbidden, "Someone else has moved since, so your move stays.").Because("TOO_LATE_TO_TAKE_BACK")
	}
	return match, err
}
