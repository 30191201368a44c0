// Package tictactoe is the rules of Tic-Tac-Toe and its computer opponents. Seat 1 plays X and moves first.
package tictactoe

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/engine"
)

// State is a game at one moment.
type State = engine.State[Public, engine.None, engine.None]

// View is what one viewer knows, which in this game is everything.
type View = engine.View[Public, engine.None]

// Rules implements [engine.Rules] and [engine.Bot].
type Rules struct{}

// Seating seats two, who may be one person.
func (Rules) Seating(engine.None) (engine.Seating, error) {
	return engine.Seating{Min: 2, Max: 2, Shared: true}, nil
}

// Setup returns an empty grid.
func (Rules) Setup(engine.None, int, *rand.Rand) State { return State{} }

// Start changes nothing, because there is nothing to deal.
func (Rules) Start(state State, _ *rand.Rand) State { return state }

// Play puts the mark of the seat on turn on an empty square.
func (Rules) Play(state State, square Square, _ *rand.Rand) (State, error) {
	switch {
	case square.Row < 1 || square.Row > side:
		return State{}, engine.Invalid("row", "Choose a row from 1 to %d.", side).Because(engine.BadRequest)
	case square.Column < 1 || square.Column > side:
		return State{}, engine.Invalid("column", "Choose a column from 1 to %d.", side).Because(engine.BadRequest)
	case slices.Contains(state.Public.Marks, square):
		return State{}, engine.Refuse(engine.OccupiedLocation, "That square is taken. Choose an empty one.").Because("SQUARE_TAKEN")
	}
	state.Public.Marks = append(slices.Clip(state.Public.Marks), square)
	return state, nil
}

// Forfeit ends the game as a win for the other seat.
func (Rules) Forfeit(state State, seat int, reason engine.EndReason, _ *rand.Rand) State {
	state.Public.Forfeiter, state.Public.Forfeit = seat, reason
	return state
}

// Standing says whose turn it is or who won. The game keeps no score.
func (Rules) Standing(public Public) engine.Standing {
	seats := make([]engine.SeatStanding, 2)
	turn := len(public.Marks)%2 + 1
	end, loser := engine.Completed, turn
	switch {
	case public.Forfeiter != 0:
		end, loser = public.Forfeit, public.Forfeiter
	case public.position().theirs.line() != 0:
	case len(public.Marks) == side*side:
		seats[0].Result, seats[1].Result = engine.Drawn, engine.Drawn
		return engine.Standing{End: end, Seats: seats}
	default:
		return engine.Standing{Turn: turn, Seats: seats}
	}
	seats[loser-1].Result, seats[2-loser].Result = engine.Lost, engine.Won
	return engine.Standing{End: end, Seats: seats}
}

// Rematch always allows another game.
func (Rules) Rematch(Public) (engine.None, error) { return engine.None{}, nil }
