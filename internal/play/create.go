package play

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

const (
	minTurnSeconds     = 5
	maxTurnSeconds     = 14 * 24 * 60 * 60
	maxUnfinishedGames = 500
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
	// Opponents is nil for the fewest that the game allows, all Human.
	Opponents     []Opponent
	Listed        bool
	TurnSeconds   *int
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
	if err = s.checkRoom(ctx, caller.ID); err == nil {
		err = s.commit(ctx, e)
	}
	if key != nil && (store.IsDuplicate(err) || engine.CodeOf(err) == refusal.LimitExceeded) {
		return s.createdBefore(ctx, caller.ID, e.receipt, err)
	}
	return e.After.For(caller.ID), err
}

// plan checks the settings and returns the game that they describe, not yet stored.
func (s *Service) plan(ctx context.Context, caller auth.Player, settings Settings) (*edit, error) {
	rules, ok := s.games.rules[settings.Kind]
	if !ok {
		return nil, engine.Invalid("kind", "This server has no such kind of game.")
	}
	facts := Facts{Kind: settings.Kind, Listed: settings.Listed, OpenTable: caller.ID == "", FreeFirstTurn: settings.FreeFirstTurn}
	if seconds := settings.TurnSeconds; seconds != nil {
		if *seconds < minTurnSeconds || *seconds > maxTurnSeconds {
			return nil, engine.Invalid("turnSeconds", "A turn can be limited to between 5 seconds and 14 days.")
		}
		facts.TurnSeconds = *seconds
	}
	seats, err := arrangeSeats(rules, caller, settings)
	if err != nil {
		return nil, err
	}
	return s.creation(ctx, facts, caller.ID, settings.Options, seats)
}

func arrangeSeats(rules engine.Game, caller auth.Player, settings Settings) ([]seat, error) {
	seating, err := rules.Seating(settings.Options)
	if err != nil {
		return nil, err
	}
	own, vacant := seat{occupant: taken, player: caller}, seat{occupant: free}
	if caller.ID == "" {
		if !seating.Shared {
			return nil, engine.Refuse(refusal.Unauthenticated, "This game has secrets between its players, so sign in first. A guest will do.")
		}
		own, vacant = seat{occupant: anyone}, seat{occupant: anyone}
	}
	opponents := settings.Opponents
	if opponents == nil {
		opponents = slices.Repeat([]Opponent{Human}, seating.Min-1)
	}
	seats := []seat{own}
	for _, opponent := range opponents {
		switch {
		case opponent == Human:
			seats = append(seats, vacant)
		case opponent == Self && seating.Shared:
			seats = append(seats, own)
		case opponent == Self:
			return nil, engine.Invalid("opponents", "This game cannot be played at one screen.")
		case rules.HasBots():
			seats = append(seats, seat{occupant: computer, level: engine.Level(opponent)})
		default:
			return nil, engine.Invalid("opponents", "This game has no computer opponent.")
		}
	}
	return seats, nil
}

// creation lays a new game with these seats, and starts it if none is free or reserved.
func (s *Service) creation(ctx context.Context, facts Facts, creatorID string, options any, seats []seat) (*edit, error) {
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
	created := &game{Facts: facts, creatorID: creatorID, seats: seats, match: match, timing: timing{clock: s.opts.Clock}}
	if facts.FreeFirstTurn {
		created.freeTurns = seatBit(len(seats)+1) - 1
	}
	created.startIfFull()
	view := View{game: created}
	return &edit{Change: Change{Cause: Created, Before: view, After: view, Seat: created.seatOf(creatorID)}}, nil
}

const countUnfinishedSQL = `SELECT count(DISTINCT game_id) FROM seats WHERE player_id = $1 AND status IN ('WAITING', 'IN_PROGRESS')`

// checkRoom refuses a player another unfinished game, which requests that race may pass by a few.
// An open table has no player to count it against, so its address is charged.
func (s *Service) checkRoom(ctx context.Context, playerID string) error {
	if playerID == "" {
		return s.opts.Rates.OpenTable(ctx)
	}
	unfinished, err := store.Select[int](ctx, s.opts.Store.Read, countUnfinishedSQL, playerID)
	if err == nil && unfinished[0] >= maxUnfinishedGames {
		return refusal.OverLimit("unfinishedGames", "You have %d unfinished games. Finish or delete one first.", maxUnfinishedGames)
	}
	return err
}
