package engine

import (
	"context"
	"slices"
)

// Undoer is implemented by the [Rules] of a game in which moves may be taken back.
type Undoer[Public, Hand, Secret any] interface {
	// Undoable returns the seat of each move that could come off, oldest first, or a refusal if this
	// game allows no takeback. It is also asked about a game that is over.
	Undoable(public Public) ([]int, error)
	// TakeBack undoes a seat's last move and all that followed it. The seat is among the undoable ones.
	TakeBack(state State[Public, Hand, Secret], seat int) State[Public, Hand, Secret]
}

// Hinter is implemented by the [Rules] of a game that gives hints.
type Hinter[Public, Hand any] interface {
	// Hint helps the viewer, whose turn it is. It returns the public part, which notes that a hint was
	// used, and the viewer's hand, which holds the hint. The same view always gives the same answer.
	Hint(ctx context.Context, view View[Public, Hand]) (Public, Hand, error)
}

func (m *match[O, P, H, S, M]) Undoable() ([]int, error) {
	if m.game.undoer == nil {
		return nil, Refuse(Forbidden, "No move can be taken back in this kind of game.").Because(BadRequest)
	}
	seats, err := m.game.undoer.Undoable(m.state.Public)
	if err == nil && m.standing.Over() {
		return nil, gameOver()
	}
	return seats, err
}

func (m *match[O, P, H, S, M]) TakeBack(seat int) (Match, error) {
	seats, err := m.Undoable()
	if err == nil {
		err = m.stillPlaying(seat)
	}
	if err != nil {
		return nil, err
	}
	if !slices.Contains(seats, seat) {
		return nil, Refuse(Forbidden, "You have no move that can be taken back.").Because("NOTHING_TO_TAKE_BACK")
	}
	return m.next(m.game.undoer.TakeBack(m.state, seat)), nil
}

func (m *match[O, P, H, S, M]) Hint(ctx context.Context, seat int) (Match, error) {
	if m.game.hinter == nil {
		return nil, Refuse(Forbidden, "This kind of game has no hints.").Because(BadRequest)
	}
	if err := m.onTurn(seat); err != nil {
		return nil, err
	}
	public, hand, err := m.game.hinter.Hint(ctx, m.state.View(seat))
	if err != nil {
		return nil, err
	}
	state := State[P, H, S]{Public: public, Hands: slices.Clone(m.state.Hands), Secret: m.state.Secret}
	state.Hands[seat-1] = hand
	return m.next(state), nil
}
