// Package enginetest checks that a game keeps the contract of [engine.Rules], by playing it at random
// from fixed seeds.
package enginetest

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/engine"
)

// Subject is a game under test, with what the suite cannot know about it.
type Subject[O, P, H, S, M any] struct {
	// Rules is the game. If it is also an [engine.Bot], its bots make some of the moves.
	Rules engine.Rules[O, P, H, S, M]
	// Options are played in turn, each with every number of seats it allows. None means the zero value.
	Options []O
	// RandomMove proposes a move for the seat on turn. It may be illegal, and should be at times.
	RandomMove func(engine.View[P, H], *rand.Rand) M
	// Reshuffle returns a state that differs only in what the viewer cannot see. It may modify its
	// argument, and is nil for a game that hides nothing.
	Reshuffle func(state engine.State[P, H, S], viewer int, random *rand.Rand) engine.State[P, H, S]
	// Invariant, if set, must accept every state from the start of play on.
	Invariant func(engine.State[P, H, S]) error
	// Restored, if set, must accept the state after a takeback, given the one before the move that came off.
	Restored func(before, after engine.State[P, H, S]) error
	// Games is how many games to play. Zero means 100.
	Games int
}

// Run plays the subject's games, with illegal moves and forfeits among them, and checks that:
//   - games end, and the standing always makes sense;
//   - no method modifies its arguments, and a refusal is an [*engine.Error];
//   - the same seed and moves give the same game, even if it is saved and loaded at every move;
//   - what a viewer cannot see changes neither their view nor how their move is refused;
//   - a takeback puts its seat on turn with the scores as they were, and a hint changes neither;
//   - a bot's move is legal, and a rematch has valid options.
func Run[O, P, H, S, M any](t *testing.T, subject Subject[O, P, H, S, M]) {
	t.Helper()
	if err := subject.check(); err != nil {
		t.Fatal(err)
	}
}

const defaultGames = 100

func (s Subject[O, P, H, S, M]) check() error {
	if len(s.Options) == 0 {
		s.Options = make([]O, 1)
	}
	game := engine.Define("SUBJECT", s.Rules)
	for number := range cmp.Or(s.Games, defaultGames) {
		options, round := s.Options[number%len(s.Options)], number/len(s.Options)
		seating, err := game.Seating(options)
		if err != nil {
			return fmt.Errorf("options %+v are refused: %w", options, err)
		}
		if seating.Min < 1 || seating.Max < seating.Min {
			return fmt.Errorf("options %+v have the impossible seating %+v", options, seating)
		}
		play := &playout[O, P, H, S, M]{
			Subject: s,
			game:    game,
			random:  rand.New(rand.NewPCG(uint64(number), 0)),
			seats:   seating.Min + round%(seating.Max-seating.Min+1),
			// Five has no factor in common with the usual counts of seats, so each count sees forfeits.
			forfeits: round%5 == 1,
		}
		var seed engine.Seed
		binary.LittleEndian.PutUint64(seed[:], uint64(number))
		if err := play.run(options, seed); err != nil {
			return fmt.Errorf("game %d with %d seats, move %d: %w\nstate: %s", number, play.seats, play.moves, err, play.saved)
		}
	}
	return nil
}
