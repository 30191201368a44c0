package play

import (
	"context"
	"errors"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/ent/predicate"
	seatrow "github.com/parlor/parlor/ent/seat"
)

func unfinishedSeats(playerIDs ...string) predicate.Seat {
	return seatrow.And(seatrow.PlayerIDIn(playerIDs...), seatrow.StatusIn(string(Waiting), string(InProgress)))
}

// withSeat matches the games that have such a seat. Unlike ent's HasSeatsWith, it starts from the
// index of seats and does not visit every game.
func withSeat(where predicate.Seat) predicate.Game {
	return func(games *entsql.Selector) {
		seats := entsql.Dialect(games.Dialect()).Select(seatrow.FieldGameID).From(entsql.Table(seatrow.Table))
		where(seats)
		games.Where(entsql.In(games.C(gamerow.FieldID), seats))
	}
}

func (s *Service) gameIDs(ctx context.Context, where ...predicate.Game) ([]string, error) {
	return s.opts.Store.Read.Game.Query().Where(where...).Select(gamerow.FieldCode).Strings(ctx)
}

// Record is a player's results in one kind of game.
type Record struct {
	Kind             string
	Won, Lost, Drawn int
}

// Records returns a player's results, with an entry for each kind of game.
func (s *Service) Records(ctx context.Context, playerID string) ([]Record, error) {
	var counts []struct {
		Kind   string `json:"kind"`
		Result string `json:"result"`
		Count  int    `json:"count"`
	}
	err := s.opts.Store.Read.Seat.Query().Where(seatrow.PlayerID(playerID), seatrow.Status(string(Finished))).
		GroupBy(seatrow.FieldKind, seatrow.FieldResult).Aggregate(ent.Count()).Scan(ctx, &counts)
	records := make([]Record, len(s.opts.Games))
	for i, rules := range s.opts.Games {
		results := map[engine.Result]int{}
		for _, row := range counts {
			if row.Kind == rules.Kind() {
				results[engine.Result(row.Result)] = row.Count
			}
		}
		records[i] = Record{Kind: rules.Kind(), Won: results[engine.Won], Lost: results[engine.Lost], Drawn: results[engine.Drawn]}
	}
	return records, err
}

// Renamed shows a player's new name in their unfinished games, as a change to each.
func (s *Service) Renamed(ctx context.Context, who Player) {
	gameIDs, err := s.gameIDs(ctx, withSeat(unfinishedSeats(who.ID)))
	s.logUnlessGone(ctx, "could not find a renamed player's games", err)
	for _, gameID := range gameIDs {
		_, err := s.update(ctx, gameID, func(current *game, _ bool) (*change, error) {
			next := current.next(s.now())
			next.reseat(who.ID, func(held seat) seat { return seat{occupant: held.occupant, player: who} })
			return &change{next: next}, nil
		})
		s.logUnlessGone(ctx, "could not show a new name in a game", err)
	}
}

// Withdraw takes a player who is about to be deleted out of all their games. Those that nobody else
// played in are deleted, running ones are resigned, and opponents keep the rest.
func (s *Service) Withdraw(ctx context.Context, playerID string) error {
	gameIDs, err := s.gameIDs(ctx, withSeat(seatrow.PlayerID(playerID)))
	if err != nil {
		return err
	}
	for _, gameID := range gameIDs {
		_, err := s.update(ctx, gameID, func(current *game, _ bool) (*change, error) { return s.withdrawal(current, playerID) })
		if errors.Is(err, errUnreadable) {
			s.logUnlessGone(ctx, "leaving an unreadable game as it is", err)
		} else if unlessGone(err) != nil {
			return err
		}
	}
	return nil
}

func (s *Service) withdrawal(current *game, playerID string) (c *change, err error) {
	number := current.seatOf(playerID)
	switch {
	case number == engine.Spectator:
		return nil, nil
	case current.Status == Waiting || !current.hasOtherPlayer(playerID):
		return s.vacate(current, playerID), nil
	case current.match.Standing().Seats[number-1].Result == "":
		entry := logEntry{seat: number, action: string(engine.Resigned)}
		if c, err = s.apply(current, entry, forfeit(engine.Resigned)); err != nil {
			return nil, err
		}
	default:
		c = &change{next: current.next(s.now())}
	}
	c.next.reseat(playerID, func(seat) seat { return seat{occupant: taken, player: deletedPlayer} })
	return c, nil
}
