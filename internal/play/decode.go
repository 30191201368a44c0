package play

import (
	"context"
	"errors"
	"fmt"
)

var errUnreadable = errors.New("is unreadable")

// decodeAll logs and leaves out a game that cannot be read, so that it does not break a list.
func (r *Reader) decodeAll(ctx context.Context, rows []*storedGame) []*game {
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

func (r *Reader) decode(row *storedGame) (*game, error) {
	rules, ok := r.rules[row.Kind]
	if !ok {
		return nil, fmt.Errorf("game %s %w: its kind is %q", row.ID, errUnreadable, row.Kind)
	}
	r.opts.Metrics.GameLoads.Inc()
	match, err := rules.Load(row.snapshot)
	if err != nil {
		return nil, fmt.Errorf("game %s %w: %w", row.ID, errUnreadable, err)
	}
	if standing := match.Standing(); len(standing.Seats) != len(row.seats) || standing.Turn < 0 || standing.Turn > len(standing.Seats) {
		return nil, fmt.Errorf("game %s %w: its snapshot does not fit its %d seats", row.ID, errUnreadable, len(row.seats))
	}
	// A copy, so that the snapshot is not kept with it.
	g := new(row.game)
	g.match, g.server = match, r.opts.Clock
	if g.left, ok = g.Clock.decode(row.timesLeft, len(g.seats)); !ok {
		return nil, fmt.Errorf("game %s %w: its clocks read %q", g.ID, errUnreadable, row.timesLeft)
	}
	g.unattended = g.joinable() && !row.isJoinable
	return g, nil
}
