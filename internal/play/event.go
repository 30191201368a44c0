package play

import (
	"context"
	"errors"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Event is what a game was arranged for, such as a tournament. The zero value is none. The game is
// the event's, so its players cannot leave it, delete it or have a rematch.
type Event struct {
	// Kind is chosen by the feature that runs the event, and is stored.
	Kind string
	ID   string
}

// IsArranged reports whether the game belongs to an [Event].
func (f Facts) IsArranged() bool { return f.Event != Event{} }

// Arrangement is some games for an event.
type Arrangement struct {
	Event Event
	// Settings names no opponent and invites nobody.
	Settings Settings
	// Tables has the ids of each game's players in seat order, and seat 1 moves first. Someone who
	// plays alone is seated at once. Otherwise the seats are reserved, and each player joins.
	Tables [][]string
	// Hidden is as in [Facts]. The event removes such games with [Service.Discard].
	Hidden bool
	// Record returns the event's own rows for the games, which are in the order of Tables.
	Record func(games []View) store.Work
}

// Arrange stores the games and the event's rows in one transaction, and returns the games as a
// spectator sees them. The event's own limits apply, and not those on a player's games.
func (s *Service) Arrange(ctx context.Context, wanted Arrangement) ([]View, error) {
	_, facts, err := s.factsOf(wanted.Settings)
	if err != nil {
		return nil, err
	}
	facts.Event, facts.Hidden = wanted.Event, wanted.Hidden
	edits, games := make([]*edit, len(wanted.Tables)), make([]View, len(wanted.Tables))
	for i, playerIDs := range wanted.Tables {
		if edits[i], err = s.creationLedBySeatOne(ctx, facts, wanted.Settings.Options, playerIDs); err != nil {
			return nil, err
		}
		games[i] = edits[i].After
		if i > 0 {
			edits[i-1].along = edits[i]
		}
	}
	if len(edits) == 0 {
		return games, s.opts.Store.Write(ctx, wanted.Record(games))
	}
	edits[len(edits)-1].with = wanted.Record(games)
	return games, s.commit(ctx, edits[0])
}

// maxDeals leaves rules that draw lots between four seats one chance in 10^12 of never choosing the first.
const maxDeals = 100

// creationLedBySeatOne takes new seeds until one lets seat 1 begin, which works whatever the rules.
func (s *Service) creationLedBySeatOne(ctx context.Context, facts Facts, options any, playerIDs []string) (*edit, error) {
	seats := make([]seat, len(playerIDs))
	for i, id := range playerIDs {
		seats[i] = seat{occupant: reserved, player: auth.Player{ID: id}}
	}
	if len(seats) == 1 {
		seats[0].occupant = taken
		return s.creation(ctx, facts, options, seats)
	}
	for range maxDeals {
		e, err := s.creation(ctx, facts, options, seats)
		if err != nil || e.After.game.match.Start().Standing().Turn == 1 {
			return e, err
		}
	}
	return nil, errors.New("the rules never let seat 1 begin")
}

// CallOff ends an event's game for its organiser, and does some work in the same transaction. A game
// that has not begun is deleted. In a running one the seat loser resigns, or with 0 play goes on.
// The work is done even if the game is over or gone.
func (s *Service) CallOff(ctx context.Context, gameID string, loser int, with store.Work) error {
	var ending *edit
	_, err := s.update(ctx, gameID, func(current *game, _ bool) (_ *edit, err error) {
		switch {
		case current.Status == Waiting:
			ending = s.deletion(current)
		case current.Status == InProgress && loser != 0:
			ending, err = s.apply(current, logEntry{seat: loser, action: string(engine.Resigned)}, forfeit(engine.Resigned))
		default:
			ending = nil
		}
		if ending != nil {
			ending.with = with
		}
		return ending, err
	})
	if err == nil && ending != nil || unlessGone(err) != nil {
		return err
	}
	return s.opts.Store.Write(ctx, with)
}

func arranged() error {
	return engine.Refuse(refusal.Forbidden, "This game is part of a tournament or a lesson, so its players cannot do that.").Because("GAME_IS_ARRANGED")
}
