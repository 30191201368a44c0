package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/uptime"
)

var errUnreadable = errors.New("is unreadable")

// withSeats reads any number of games, newest first, in three queries, or four if a seat
// was declined. Run it in a transaction.
func withSeats(tx *ent.Client) *ent.GameQuery {
	return tx.Game.Query().WithSeats(func(seats *ent.SeatQuery) { seats.WithPlayer().WithDecliner() }).Order(ent.Desc(gamerow.FieldID))
}

// decodeAll logs and leaves out a game that cannot be read, so that it does not break a list.
func (r *Reader) decodeAll(ctx context.Context, rows []*ent.Game) []*game {
	games := make([]*game, 0, len(rows))
	for _, row := range rows {
		decoded, err := r.decode(row)
		if err != nil {
			r.opts.Log.ErrorContext(ctx, "skipping an unreadable game", "error", err)
			continue
		}
		games = append(games, decoded)
	}
	return games
}

func (r *Reader) decode(row *ent.Game) (*game, error) {
	rules, ok := r.rules[row.Kind]
	if !ok {
		return nil, fmt.Errorf("game %s %w: its kind is %q", row.Code, errUnreadable, row.Kind)
	}
	r.opts.Metrics.GameLoads.Inc()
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
			OpenTable: row.OpenTable, TurnSeconds: row.TurnSeconds, FreeFirstTurn: row.FreeFirstTurn,
			Clock:     GameClock{Seconds: row.ClockSeconds, IncrementSeconds: row.IncrementSeconds, OvertimeSeconds: row.OvertimeSeconds},
			CreatorID: row.CreatorID, RematchOf: row.RematchOf, RematchID: row.RematchCode, Event: Event{Kind: row.EventKind, ID: row.EventCode},
			CreatedAt: time.UnixMilli(row.CreatedAt), UpdatedAt: time.UnixMilli(row.UpdatedAt), PlayedAt: time.UnixMilli(row.PlayedAt),
		},
		row: row.ID, scored: row.Scored, match: match,
		timing: timing{server: r.opts.Clock, due: uptime.Instant(row.DueAt), freeTurns: row.FreeTurns},
	}
	if g.left, ok = g.Clock.decode(row.TimesLeft, len(row.Edges.Seats)); !ok {
		return nil, fmt.Errorf("game %s %w: its clocks read %q", row.Code, errUnreadable, row.TimesLeft)
	}
	slices.SortFunc(row.Edges.Seats, func(a, b *ent.Seat) int { return a.Number - b.Number })
	for _, stored := range row.Edges.Seats {
		g.seats = append(g.seats, decodeSeat(stored))
		g.Hidden = stored.Kind == noKind
	}
	g.unattended = g.joinable() && !row.Joinable
	return g, nil
}
