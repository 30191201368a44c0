package play

import (
	"bytes"
	"context"
	"crypto/rand"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
)

const (
	minTurnSeconds = 5
	maxTurnSeconds = 14 * 24 * 60 * 60
)

// Opponent is who takes a seat of a new game: Human, Self, or an [engine.Level].
type Opponent string

// The opponents that are people.
const (
	Human Opponent = "HUMAN"
	Self  Opponent = "SELF"
)

// Settings describes a new game.
type Settings struct {
	Kind string
	// Options is of the game's own type.
	Options any
	// OptionsChosen is false if the server filled Options in. They may then differ when a request is repeated.
	OptionsChosen bool
	// Opponents is nil for the fewest that the game and Invite allow, all Human.
	Opponents []Opponent
	// Invite has the ids of those to reserve the first Human seats for.
	Invite []string
	// SeatNames is empty, or names the creator's seat and each Self seat.
	SeatNames     []string
	Listed        bool
	TurnSeconds   *int
	Clock         *GameClock
	FreeFirstTurn bool
}

// Create makes a game with the caller in seat 1, or an open table for a caller without a token.
// With an idempotency key, it is safe to repeat.
func (s *Service) Create(ctx context.Context, caller auth.Player, settings Settings, key *string) (View, error) {
	e, err := s.plan(ctx, caller, settings)
	if err != nil {
		return View{}, err
	}
	if e.receipt, err = settings.receipt(caller, key); err != nil {
		return View{}, err
	}
	if err = s.admit(ctx, e.After.game); err == nil {
		err = s.commit(ctx, e)
	}
	if err == nil {
		return e.After.For(caller.ID), nil
	}
	earlier, err := CreatedBefore(key, err, func(key string) (*ent.Game, error) {
		return s.opts.Store.Read.Game.Query().Where(gamerow.CreatorID(caller.ID), gamerow.CreateKey(key)).Only(ctx)
	}, func(row *ent.Game) bool { return bytes.Equal(row.CreateHash, e.receipt.hash) })
	if err != nil {
		return View{}, err
	}
	return s.games.Get(ctx, caller.ID, earlier.Code)
}

// plan checks the settings and returns the game that they describe, not yet stored.
func (s *Service) plan(ctx context.Context, caller auth.Player, settings Settings) (*edit, error) {
	rules, facts, err := s.factsOf(settings)
	if err != nil {
		return nil, err
	}
	facts.CreatorID, facts.OpenTable = caller.ID, caller.ID == ""
	seats, err := arrangeSeats(rules, caller, settings)
	if err != nil {
		return nil, err
	}
	return s.creation(ctx, facts, settings.Options, seats)
}

// factsOf checks the settings that do not depend on who plays.
func (s *Service) factsOf(settings Settings) (engine.Game, Facts, error) {
	rules, ok := s.games.rules[settings.Kind]
	if !ok {
		return nil, Facts{}, engine.Invalid("kind", "This server has no such kind of game.").Because(engine.BadRequest)
	}
	facts := Facts{Kind: settings.Kind, Listed: settings.Listed, FreeFirstTurn: settings.FreeFirstTurn}
	if seconds := settings.TurnSeconds; seconds != nil {
		if *seconds < minTurnSeconds || *seconds > maxTurnSeconds {
			return nil, Facts{}, engine.Invalid("turnSeconds", "A turn can be limited to between 5 seconds and 14 days.").Because("TURN_TIME_OUT_OF_RANGE")
		}
		facts.TurnSeconds = *seconds
	}
	var err error
	facts.Clock, err = settings.gameClock(rules)
	return rules, facts, err
}

// creation lays a new game with these seats, and starts it if none is free or reserved.
func (s *Service) creation(ctx context.Context, facts Facts, options any, seats []seat) (*edit, error) {
	var seed engine.Seed
	_, _ = rand.Read(seed[:]) // never fails
	match, err := s.games.rules[facts.Kind].New(options, len(seats), seed)
	if err == nil {
		err = s.wind(ctx, facts)
	}
	if err != nil {
		return nil, err
	}
	now := s.now()
	facts.ID, facts.Status, facts.Version = names.NewID(), Waiting, 1
	facts.CreatedAt, facts.UpdatedAt, facts.PlayedAt = now, now, now
	created := &game{Facts: facts, seats: seats, match: match, timing: timing{server: s.opts.Clock, left: facts.Clock.start(len(seats))}}
	if facts.FreeFirstTurn {
		created.freeTurns = seatBit(len(seats)+1) - 1
	}
	created.startIfFull()
	view := View{game: created}
	return &edit{Change: Change{Cause: Created, Before: view, After: view, Seat: created.seatOf(facts.CreatorID)}}, nil
}
