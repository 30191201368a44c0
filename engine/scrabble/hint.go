package scrabble

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble/internal/analysis"
)

// Hint is as much of a good move as its player has asked to see. It lasts until the game changes.
type Hint struct {
	// Kind is [TurnPlay], unless the rack has no play. Any other hint is whole at its first step.
	Kind TurnKind `json:"kind"`
	// Row, Column and Down come with the first step. They say where the main word starts, and which way it runs.
	Row    int  `json:"row,omitempty"`
	Column int  `json:"column,omitempty"`
	Down   bool `json:"down,omitempty"`
	// Length comes with the second. It counts the squares of the main word, filled already or not.
	Length int `json:"length,omitempty"`
	// Play comes with the third.
	Play *Play `json:"play,omitempty"`
	// Exchange holds the tiles to swap in a [TurnExchange].
	Exchange string `json:"exchange,omitempty"`
}

// Whole reports whether the hint has no further step.
func (h Hint) Whole() bool { return h.Kind != TurnPlay || h.Play != nil }

// Hint gives the viewer the next step of a hint in a casual game.
func (r Rules) Hint(ctx context.Context, view View) (Public, Hand, error) {
	public, hand := view.Public, *view.Hand
	switch {
	case !public.Casual:
		return public, hand, notCasual()
	case hand.Hint != nil && hand.Hint.Whole():
		return public, hand, engine.Refuse(engine.Forbidden, "You have the whole hint for this turn.").Because("HINT_IS_WHOLE")
	}
	dictionary, err := r.dictionary(public.options())
	if err != nil {
		return public, hand, err
	}
	move, err := dictionary.suggest(ctx, &view)
	if err != nil {
		return public, hand, err
	}
	hint := Hint{Kind: move.Kind, Exchange: move.Exchange}
	if move.Kind == TurnPlay {
		after, step := public.Board.with(move.Tiles), public.Board.direction(move.Tiles)
		start, length := after.span(move.Tiles[0].square(), step)
		hint.Row, hint.Column, hint.Down = start.row, start.column, step == down
		if hand.Hint != nil {
			hint.Length = length
			if hand.Hint.Length > 0 {
				hint.Play = new(dictionary.score(&public.Board, move.Tiles))
			}
		}
	}
	public.Help, hand.Hint = public.withHelp(Help{Seat: view.Seat, Hints: 1}), &hint
	return public, hand, nil
}

// suggest returns the play of highest equity among the best-known words that have a play at all.
// Only a rack without one is told to exchange or pass.
func (d *Dictionary) suggest(ctx context.Context, view *View) (Move, error) {
	s, err := d.search(&view.Public.Board, d.set.Count(view.Hand.Rack))
	if err != nil {
		return Move{}, err
	}
	defer searches.Put(s)
	everyday := func(word string) bool { return d.everyday(word) && d.inoffensive(word) }
	known := d.inoffensive
	for _, words := range []func(string) bool{d.childKnows, everyday} {
		if len(s.best(1, words)) > 0 {
			known = words
			break
		}
	}
	situation := s.situation(view, known)
	// This is what makes any play better than an exchange.
	situation.LastIdle = true
	play := analysis.Glance(&s.generator, situation)
	return s.move(&play), ctx.Err()
}
