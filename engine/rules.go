// Package engine says what a game is. A game implements [Rules] on its own types, and [Define]
// turns that into a [Game] which a server can run without knowing which game it is.
//
// Nothing here or in the game packages does I/O or reads a clock. Seats count from 1.
package engine

import (
	"context"
	"math/rand/v2"
)

// State is a game at one moment, split by who may see it. All three parts are stored as JSON.
type State[Public, Hand, Secret any] struct {
	// Public is what everybody sees.
	Public Public `json:"public"`
	// Hands holds what each seat alone sees, in seat order. It is empty if nothing has been dealt.
	Hands []Hand `json:"hands,omitempty"`
	// Secret is what nobody sees.
	Secret Secret `json:"secret"`
}

// View is what one viewer knows. It has no field that leads to the secret or to another seat's hand.
type View[Public, Hand any] struct {
	Public Public
	// Seat is the viewer's seat, or [Spectator].
	Seat int
	// Hand is nil for a spectator, and if nothing has been dealt.
	Hand *Hand
	// Own is the part of the secret that the viewer wrote, if the secret is [Authored].
	Own string
}

// Authored is implemented by a secret that a player may have written, and so already knows.
type Authored[Public any] interface {
	// WrittenBy returns what a seat wrote, or "". It is never asked about a spectator.
	WrittenBy(seat int, public Public) string
}

// Spectator is the seat number of a viewer without a seat.
const Spectator = 0

// None stands for options, a hand or a secret that a game does not have.
type None struct{}

// Rules is the contract of a game. Its methods never modify their arguments, and take all their
// randomness from the generator they are given. A refusal is an [*Error].
type Rules[Options, Public, Hand, Secret, Move any] interface {
	// Seating checks the options and says who can play with them.
	Seating(options Options) (Seating, error)
	// Setup lays the table, as it looks while seats are still free.
	Setup(options Options, seats int, random *rand.Rand) State[Public, Hand, Secret]
	// Start begins play once every seat is taken.
	Start(state State[Public, Hand, Secret], random *rand.Rand) State[Public, Hand, Secret]
	// Play makes a move for the seat on turn in a game that is not over.
	Play(state State[Public, Hand, Secret], move Move, random *rand.Rand) (State[Public, Hand, Secret], error)
	// Forfeit takes a seat that is still playing out of the game, on turn or not.
	Forfeit(state State[Public, Hand, Secret], seat int, reason EndReason, random *rand.Rand) State[Public, Hand, Secret]
	// Standing says whose turn it is and how each seat is doing.
	Standing(public Public) Standing
	// Rematch returns the options for another game like this one.
	Rematch(public Public) (Options, error)
}

// Bot is implemented by the [Rules] of a game that has computer opponents.
type Bot[Public, Hand, Move any] interface {
	// Choose returns a legal move for the viewer, whose turn it is.
	Choose(ctx context.Context, view View[Public, Hand], level Level, random *rand.Rand) (Move, error)
}

// Seating says who can play a game.
type Seating struct {
	// Min and Max bound the number of seats.
	Min, Max int
	// Shared reports whether one person may move for every seat, because none hides anything from
	// another. Such a game can be played at one screen, and without signing in.
	Shared bool
	// PassAround reports whether, though the seats hide their hands, one device may be passed between them.
	PassAround bool
}

// Level is the strength of a computer opponent.
type Level string

// The levels of a computer opponent, weakest first.
const (
	Beginner Level = "BEGINNER"
	Easy     Level = "EASY"
	Medium   Level = "MEDIUM"
	Hard     Level = "HARD"
)
