package enginetest

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
)

// countdown is a game for one that ends after three moves, and has the fault that it is named for.
type countdown struct{ fault string }

type public struct {
	Moves    []int
	Resigned bool
	Unsaved  int `json:"-"`
	Leak     int
}

type (
	state = engine.State[public, engine.None, int]
	view  = engine.View[public, engine.None]
)

func (countdown) Seating(engine.None) (engine.Seating, error) {
	return engine.Seating{Min: 1, Max: 1}, nil
}

func (countdown) Setup(engine.None, int, *rand.Rand) state { return state{} }

func (c countdown) Start(s state, _ *rand.Rand) state {
	if c.fault == "draws from elsewhere" {
		s.Secret = rand.Int()
	}
	return s
}

func (c countdown) Play(s state, move int, _ *rand.Rand) (state, error) {
	switch {
	case move == 0 && c.fault == "refuses without a code":
		return s, errors.New("no")
	case move == 0 && c.fault == "tells in a refusal":
		return s, engine.Invalid("move", "Try %d.", s.Secret)
	case move == 0:
		return s, engine.Invalid("move", "Try another.")
	case c.fault == "writes to its input" && len(s.Public.Moves) > 0:
		s.Public.Moves[0]++
	case c.fault == "keeps what it does not save":
		s.Public.Unsaved++
	case c.fault == "never ends":
		return s, nil
	}
	s.Public.Moves = append(slices.Clip(s.Public.Moves), move)
	return s, nil
}

func (c countdown) Forfeit(s state, _ int, _ engine.EndReason, _ *rand.Rand) state {
	s.Public.Resigned = c.fault != "ignores a forfeit"
	return s
}

func (c countdown) Standing(p public) engine.Standing {
	switch {
	case p.Resigned:
		return engine.Standing{End: engine.Resigned, Seats: []engine.SeatStanding{{Result: engine.Lost}}}
	case len(p.Moves) < 3:
		return engine.Standing{Turn: 1, Seats: []engine.SeatStanding{{}}}
	case c.fault == "ends without a result":
		return engine.Standing{End: engine.Completed, Seats: []engine.SeatStanding{{}}}
	}
	return engine.Standing{End: engine.Completed, Seats: []engine.SeatStanding{{Result: engine.Won}}}
}

func (countdown) Rematch(public) (engine.None, error) { return engine.None{}, nil }

func (c countdown) Choose(context.Context, view, engine.Level, *rand.Rand) (int, error) {
	if c.fault == "has a bot that cheats" {
		return 0, nil
	}
	return 1, nil
}

func (c countdown) subject() Subject[engine.None, public, engine.None, int, int] {
	return Subject[engine.None, public, engine.None, int, int]{
		Rules:      c,
		RandomMove: func(_ view, random *rand.Rand) int { return random.IntN(3) },
		Reshuffle: func(s state, _ int, random *rand.Rand) state {
			if s.Secret = random.Int(); c.fault == "shows its secret" {
				s.Public.Leak = s.Secret
			}
			return s
		},
		Invariant: func(s state) error {
			if c.fault == "breaks its invariant" && len(s.Public.Moves) == 2 {
				return errors.New("two moves")
			}
			return nil
		},
	}
}

func TestASoundGamePasses(t *testing.T) { Run(t, countdown{}.subject()) }

func TestEachFaultIsCaught(t *testing.T) {
	for fault, complaint := range map[string]string{
		"draws from elsewhere":        "the same seed and moves gave both",
		"refuses without a code":      "playing 0: no",
		"tells in a refusal":          "depends on what seat 1 cannot see",
		"shows its secret":            "changed its view",
		"writes to its input":         "modified the state",
		"keeps what it does not save": "a save and load changed the view",
		"never ends":                  "does not end",
		"ignores a forfeit":           "has not lost",
		"ends without a result":       "has no result",
		"has a bot that cheats":       "bot chose 0",
		"breaks its invariant":        "two moves",
	} {
		if err := (countdown{fault}).subject().check(); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("a game that %s: got %v", fault, err)
		}
	}
}
