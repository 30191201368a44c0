package play

import (
	"context"
	"errors"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/ent/predicate"
	seatrow "github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/auth"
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

// Renamed shows a player's new name in their unfinished games, as a change to each. The name comes
// from the database, so of two renames at once the one that was stored last is shown.
func (s *Service) Renamed(ctx context.Context, playerID string) {
	gameIDs, err := s.games.gameIDs(ctx, withSeat(seatrow.Or(unfinishedSeats(playerID), seatrow.DeclinedBy(playerID))))
	s.logUnlessGone(ctx, "could not find a renamed player's games", err)
	for _, gameID := range gameIDs {
		_, err := s.update(ctx, gameID, func(current *game, fresh bool) (*edit, error) {
			// Seats get their names when a game is loaded, so all that is stored is a new version of a fresh load.
			if !fresh {
				return nil, nil
			}
			e, _ := s.edit(current, Amended, 0)
			return e, nil
		})
		s.logUnlessGone(ctx, "could not show a new name in a game", err)
	}
}

// Withdraw takes a player who is about to be deleted out of all their games. Those that nobody else
// played in are deleted, running ones are resigned, and opponents keep the rest.
func (s *Service) Withdraw(ctx context.Context, playerID string) error {
	return s.unseat(ctx, playerID, func(current *game, _ bool) (*edit, error) { return s.withdrawal(current, playerID) })
}

// Transfer gives all of a guest's games to another player, who is the same person.
//
// Where the two have played each other, the game goes on at one screen, so nothing is lost. Where
// others sit too, one person must not get two hands against them, so the guest withdraws.
func (s *Service) Transfer(ctx context.Context, guest, heir auth.Player) error {
	unfinished, err := s.countUnfinished(ctx, guest.ID)
	if err == nil {
		err = s.checkQuota(ctx, heir.ID, unfinished)
	}
	if err == nil {
		// The guest's retry keys end with their token, and could clash with the heir's.
		err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			_, err := tx.ExecContext(ctx, `UPDATE games SET create_key = NULL WHERE creator_id = $1 AND create_key IS NOT NULL`, guest.ID)
			return err
		})
	}
	if err != nil {
		return err
	}
	return s.unseat(ctx, guest.ID, func(current *game, _ bool) (*edit, error) { return s.inheritance(current, guest, heir) })
}

func (s *Service) inheritance(current *game, guest, heir auth.Player) (*edit, error) {
	both := current.seatOf(heir.ID) != engine.Spectator
	withOthers := slices.ContainsFunc(current.seats, func(s seat) bool {
		return s.occupant != computer && s.player.ID != guest.ID && s.player.ID != heir.ID
	})
	if current.seatOf(guest.ID) == engine.Spectator || both && (withOthers || current.Status == Waiting) {
		return s.withdrawal(current, guest.ID)
	}
	e, next := s.edit(current, Amended, 0)
	if next.CreatorID == guest.ID {
		next.CreatorID = heir.ID
	}
	next.reseat(guest.ID, func(held seat) seat {
		if both {
			held.name = held.player.Name
		}
		held.player = heir
		return held
	})
	return e, nil
}

// unseat applies to each game that names a player a decision that takes them out of it.
func (s *Service) unseat(ctx context.Context, playerID string, decide decision) error {
	gameIDs, err := s.games.gameIDs(ctx, withSeat(seatrow.Or(seatrow.PlayerID(playerID), seatrow.DeclinedBy(playerID))))
	if err != nil {
		return err
	}
	for _, gameID := range gameIDs {
		_, err := s.update(ctx, gameID, decide)
		if errors.Is(err, errUnreadable) {
			s.logUnlessGone(ctx, "leaving an unreadable game as it is", err)
			err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
				return tx.Seat.Update().Where(seatrow.PlayerID(playerID), seatrow.HasGameWith(gamerow.Code(gameID))).ClearPlayerID().Exec(ctx)
			})
		}
		if unlessGone(err) != nil {
			return err
		}
	}
	return nil
}

func (s *Service) withdrawal(current *game, playerID string) (e *edit, err error) {
	number := current.seatOf(playerID)
	switch {
	case number == engine.Spectator:
		e, _ = s.edit(current, Amended, 0)
	case current.Status == Waiting || !current.hasOtherPlayer(playerID):
		e = s.vacate(current, playerID, func(seat) seat { return seat{occupant: free} })
	case current.match.Standing().Seats[number-1].Result == "":
		entry := logEntry{seat: number, action: string(engine.Resigned)}
		if e, err = s.apply(current, entry, forfeit(engine.Resigned)); err != nil {
			return nil, err
		}
	default:
		e, _ = s.edit(current, Amended, number)
	}
	next := e.After.game
	next.reseat(playerID, func(seat) seat { return seat{occupant: taken, player: DeletedPlayer} })
	for i := range next.seats {
		if next.seats[i].decliner.ID == playerID {
			next.seats[i] = seat{occupant: free}
		}
	}
	return e, nil
}
