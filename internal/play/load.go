package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/ent/predicate"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

var errUnreadable = errors.New("is unreadable")

func notFound() error {
	return engine.Refuse(refusal.GameNotFound, "There is no such game. It may have been deleted.")
}

// Get returns a game as it is stored now.
func (s *Service) Get(ctx context.Context, viewerID, gameID string) (View, error) {
	current, err := s.current(ctx, gameID)
	return View{current, viewerID}, err
}

// current is load, but reads only the version when the cache may have the rest.
func (s *Service) current(ctx context.Context, gameID string) (*game, error) {
	if cached, ok := s.cache.Get(gameID); ok {
		stored, err := store.Select[int](ctx, s.opts.Store.Read, `SELECT version FROM games WHERE code = $1`, gameID)
		if err != nil {
			return nil, err
		}
		if slices.Contains(stored, cached.Version) {
			return cached, nil
		}
	}
	return s.load(ctx, gameID)
}

func (s *Service) load(ctx context.Context, gameID string) (*game, error) {
	if !names.IsID(gameID) {
		return nil, notFound()
	}
	rows, err := s.readRows(ctx, gamerow.Code(gameID))
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		s.cache.Remove(gameID)
		return nil, notFound()
	}
	loaded, err := s.decode(rows[0])
	if err == nil {
		s.remember(loaded)
	}
	return loaded, err
}

// remember keeps unfinished games only: a rename does not raise the version of a finished one.
func (s *Service) remember(g *game) {
	if g.Status == Finished {
		s.cache.Remove(g.ID)
	} else {
		s.cache.Add(g.ID, g)
	}
}

func (s *Service) readRows(ctx context.Context, where predicate.Game) (rows []*ent.Game, err error) {
	err = s.opts.Store.View(ctx, func(ctx context.Context, tx *ent.Client) error {
		rows, err = withSeats(tx).Where(where).All(ctx)
		return err
	})
	return rows, err
}

// withSeats reads any number of games, newest first, in three queries. Run it in a Store.View.
func withSeats(tx *ent.Client) *ent.GameQuery {
	return tx.Game.Query().WithSeats(func(seats *ent.SeatQuery) { seats.WithPlayer() }).Order(ent.Desc(gamerow.FieldID))
}

// decodeAll logs and leaves out a game that cannot be read, so that it does not break a list.
func (s *Service) decodeAll(ctx context.Context, rows []*ent.Game) []*game {
	games := make([]*game, 0, len(rows))
	for _, row := range rows {
		decoded, err := s.decode(row)
		if err != nil {
			s.opts.Log.ErrorContext(ctx, "skipping an unreadable game", "error", err)
			continue
		}
		games = append(games, decoded)
	}
	return games
}

func (s *Service) decode(row *ent.Game) (*game, error) {
	rules, ok := s.rules[row.Kind]
	if !ok {
		return nil, fmt.Errorf("game %s %w: its kind is %q", row.Code, errUnreadable, row.Kind)
	}
	s.opts.Metrics.GameLoads.Inc()
	match, err := rules.Load(row.Snapshot)
	if err != nil {
		return nil, fmt.Errorf("game %s %w: %w", row.Code, errUnreadable, err)
	}
	if standing := match.Standing(); len(standing.Seats) != len(row.Edges.Seats) || standing.Turn < 0 || standing.Turn > len(standing.Seats) {
		return nil, fmt.Errorf("game %s %w: its snapshot does not fit its %d seats", row.Code, errUnreadable, len(row.Edges.Seats))
	}
	g := &game{
		Facts: Facts{
			ID: row.Code, Kind: row.Kind, Status: Status(row.Status), Version: row.Version, Listed: row.Listed,
			OpenTable: row.OpenTable, TurnSeconds: row.TurnSeconds, RematchID: row.RematchCode,
			CreatedAt: time.UnixMilli(row.CreatedAt), UpdatedAt: time.UnixMilli(row.UpdatedAt),
		},
		row: row.ID, creatorID: row.CreatorID, rematchOf: row.RematchOf, scored: row.Scored, match: match,
	}
	if row.DueAt != 0 {
		g.dueAt = time.UnixMilli(row.DueAt)
	}
	slices.SortFunc(row.Edges.Seats, func(a, b *ent.Seat) int { return a.Number - b.Number })
	for _, stored := range row.Edges.Seats {
		g.seats = append(g.seats, decodeSeat(stored))
	}
	return g, nil
}

func decodeSeat(row *ent.Seat) seat {
	decoded := seat{occupant: occupant(row.Occupant)}
	if who := row.Edges.Player; who != nil {
		decoded.player = Player{ID: who.ID, Name: who.Name, IsGuest: who.UsernameKey == ""}
	} else if decoded.occupant == taken || decoded.occupant == reserved {
		decoded.player = deletedPlayer
	}
	return decoded
}
