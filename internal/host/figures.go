package host

import (
	"context"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/store"
)

// Figures says how much a server is used.
type Figures struct {
	Players         int `sql:"players"`
	Accounts        int `sql:"accounts"`
	PlayersThisWeek int `sql:"recent"`
	// Games is the number of the newest game, since counting them would visit every one.
	Games     int `sql:"games"`
	CanBackUp bool
}

// Figures counts the players and the games.
func (d Desk) Figures(ctx context.Context) (figures Figures, err error) {
	err = d.s.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		rows, err := store.Select[Figures](ctx, tx, `SELECT count(*) AS players, count(username_key) AS accounts,
			count(*) FILTER (WHERE seen_at > $1) AS recent, (SELECT coalesce(max(id), 0) FROM games) AS games FROM players`,
			d.s.opts.Now().Add(-7*day).UnixMilli())
		if err == nil {
			figures = rows[0]
		}
		return err
	})
	figures.CanBackUp = d.s.canBackUp()
	return figures, err
}
