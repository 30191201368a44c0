package enginetest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/parlor/parlor/engine"
)

// One step in this many tries a takeback, and as many a hint.
const helpOdds = 6

// help sometimes takes a move back or asks for a hint, and reports whether the rules allowed it.
func (p *playout[O, P, H, S, M]) help(standing engine.Standing) (helped bool, err error) {
	switch p.random.IntN(helpOdds) {
	case 0:
		err = p.takeBack(1 + p.random.IntN(p.seats))
	case 1:
		err = p.hint(standing.Turn)
	default:
		return false, nil
	}
	if engine.CodeOf(err) != "" {
		return false, nil
	}
	return true, err
}

func (p *playout[O, P, H, S, M]) takeBack(seat int) error {
	movers, _ := p.live.Undoable() // TakeBack gives the same refusal
	if err := p.advance(func(m engine.Match) (engine.Match, error) { return m.TakeBack(seat) }); err != nil {
		return err
	}
	slices.Reverse(movers)
	kept := len(p.earlier) - slices.Index(movers, seat) - 1
	if kept < 0 {
		return errors.New("more moves can be taken back than were made")
	}
	var before engine.State[P, H, S]
	after, err := p.state()
	if err := errors.Join(err, json.Unmarshal(p.earlier[kept], &before)); err != nil {
		return err
	}
	p.earlier = p.earlier[:kept]
	if diff := difference(p.Rules.Standing(before.Public), p.live.Standing()); diff != "" {
		return fmt.Errorf("the takeback of seat %d did not restore the standing:\n%s", seat, diff)
	}
	if p.Restored == nil {
		return nil
	}
	return p.Restored(before, after)
}

func (p *playout[O, P, H, S, M]) hint(seat int) error {
	before := p.live
	if err := p.advance(func(m engine.Match) (engine.Match, error) { return m.Hint(context.Background(), seat) }); err != nil {
		return err
	}
	if diff := difference(before.Standing(), p.live.Standing()); diff != "" {
		return fmt.Errorf("a hint changed the standing:\n%s", diff)
	}
	return nil
}
