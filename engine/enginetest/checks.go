package enginetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/parlor/parlor/engine"
)

// difference is empty if two values are the same. JSON does not tell a nil slice from an empty one.
func difference(a, b any) string {
	if reflect.DeepEqual(a, b) {
		return ""
	}
	return cmp.Diff(a, b, cmpopts.EquateEmpty(), cmp.Exporter(func(reflect.Type) bool { return true }))
}

func (p *playout[O, P, H, S, M]) checkTwin() error {
	for viewer := range p.seats + 1 {
		if diff := difference(p.live.View(viewer), p.twin.View(viewer)); diff != "" {
			return fmt.Errorf("a save and load changed the view of seat %d:\n%s", viewer, diff)
		}
	}
	if diff := difference(p.live.Standing(), p.twin.Standing()); diff != "" {
		return fmt.Errorf("a save and load changed the standing:\n%s", diff)
	}
	return nil
}

// state returns a copy that shares no memory with either match.
func (p *playout[O, P, H, S, M]) state() (engine.State[P, H, S], error) {
	var state engine.State[P, H, S]
	if err := json.Unmarshal(p.saved, &state); err != nil {
		return state, fmt.Errorf("reading the snapshot: %w", err)
	}
	return state, nil
}

func (p *playout[O, P, H, S, M]) checkState() error {
	state, err := p.state()
	if err != nil {
		return err
	}
	if len(state.Hands) != 0 && len(state.Hands) != p.seats {
		return fmt.Errorf("there are %d hands", len(state.Hands))
	}
	if p.Invariant != nil {
		if err := p.Invariant(state); err != nil {
			return fmt.Errorf("the invariant fails: %w", err)
		}
	}
	if p.Reshuffle == nil || p.live.Standing().Over() {
		return nil
	}
	viewer := p.random.IntN(p.seats + 1)
	if diff := difference(p.twin.View(viewer), p.Reshuffle(state, viewer, p.random).View(viewer)); diff != "" {
		return fmt.Errorf("reshuffling what seat %d cannot see changed its view:\n%s", viewer, diff)
	}
	return nil
}

// checkRefusalHidesSecrets makes sure that trying a move, which is free if it is refused, tells nothing.
func (p *playout[O, P, H, S, M]) checkRefusalHidesSecrets(seat int, move M) error {
	// Copying the state is the costliest part of the suite, so only some moves are checked.
	const odds = 4
	if p.Reshuffle == nil || p.random.IntN(odds) != 0 {
		return nil
	}
	state, err := p.state()
	if err != nil {
		return err
	}
	_, refusal := p.live.Play(seat, move)
	_, other := p.Rules.Play(p.Reshuffle(state, seat, p.random), move, rand.New(rand.NewPCG(0, 0)))
	if diff := difference(refusal, other); diff != "" {
		return fmt.Errorf("the refusal of %+v depends on what seat %d cannot see:\n%s", move, seat, diff)
	}
	return nil
}

func (p *playout[O, P, H, S, M]) checkRematch() error {
	options, err := p.live.Rematch()
	if err != nil {
		if engine.CodeOf(err) == "" {
			return fmt.Errorf("the rematch is refused without a code: %w", err)
		}
		return nil
	}
	if _, err := p.game.New(options, p.seats, engine.Seed{}); err != nil {
		return fmt.Errorf("the options of the rematch are refused: %w", err)
	}
	return nil
}

func checkStanding(before, now engine.Standing, seats int) error {
	if len(now.Seats) != seats {
		return fmt.Errorf("the standing has %d seats", len(now.Seats))
	}
	results := map[engine.Result]int{}
	for i, seat := range now.Seats {
		results[seat.Result]++
		if before.Seats != nil && before.Seats[i].Result != "" && before.Seats[i].Result != seat.Result {
			return fmt.Errorf("the result of seat %d changed", i+1)
		}
	}
	switch {
	case results[""]+results[engine.Won]+results[engine.Lost]+results[engine.Drawn] != seats:
		return errors.New("a seat has an unknown result")
	case now.Over() && (now.Turn != 0 || results[""] > 0):
		return errors.New("the game is over, but a seat is on turn or has no result")
	case !now.Over() && (now.Turn < 1 || now.Turn > seats || now.Seats[now.Turn-1].Result != ""):
		return fmt.Errorf("the turn is with seat %d, which is not playing", now.Turn)
	case !now.Over() && results[engine.Won]+results[engine.Drawn] > 0:
		return errors.New("a seat has won or drawn a game that is not over")
	case results[engine.Drawn] == 1:
		return errors.New("a seat has drawn with nobody")
	}
	return nil
}
