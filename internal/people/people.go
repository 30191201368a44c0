// Package people knows who has played with whom, who has blocked whom, and so who may invite whom.
package people

import (
	"context"
	"slices"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/scores"
	"github.com/parlor/parlor/internal/store"
)

// Options is what a Service needs.
type Options struct {
	Store *store.Store
	Play  *play.Service
	Rates *limit.Rates
	// Rules gives the kinds of game that a record has.
	Rules []engine.Game
	// BlocksChanged is told of a player who has blocked or unblocked someone, and must not wait.
	BlocksChanged func(playerID string)
}

// Service answers questions about the people around a player. Its acquaintances are stored by [Recording].
type Service struct{ opts Options }

// New returns a service.
func New(opts Options) *Service { return &Service{opts} }

// Acquaintance is someone a player has shared a game with.
type Acquaintance struct {
	Player auth.Player
	// Records are the results of the player who asked, with an entry for each kind of game.
	Records   []scores.Record
	IsBlocked bool
	PlayedAt  time.Time
}

// knownSQL has a row for each kind of game that a player has shared with each of their latest people.
//
// PostgreSQL plans it for the average player, who knows so few people that reading them all is
// cheapest. Two things keep it to a page for one who knows thousands: a limit that it cannot see makes
// it walk the index in order, and the join finds each pair by both of its ids.
const knownSQL = `SELECT p.id, p.name, p.username_key IS NULL AS is_guest, known.latest, a.kind, a.won, a.lost, a.drawn
	FROM (SELECT player_id, other_id, max(played_at) AS latest, max(id) AS newest
		FROM (SELECT * FROM acquaintances WHERE player_id = $1 ORDER BY played_at DESC LIMIT (SELECT CAST($2 AS bigint))) AS recent
		GROUP BY player_id, other_id ORDER BY latest DESC, newest DESC LIMIT CAST($3 AS integer)) AS known
	JOIN acquaintances a ON a.player_id = known.player_id AND a.other_id = known.other_id
	JOIN players p ON p.id = known.other_id
	ORDER BY known.latest DESC, known.newest DESC`

type knownRow struct {
	ID, Name, Kind   string
	IsGuest          bool `sql:"is_guest"`
	Latest           int64
	Won, Lost, Drawn int
}

// Of returns a player's acquaintances, most recently played first.
func (s *Service) Of(ctx context.Context, playerID string, first int) (known []Acquaintance, err error) {
	var rows []knownRow
	var blocked []string
	err = s.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		// Each person has at most a row for each kind, so this many rows hold enough people.
		if rows, err = store.Select[knownRow](ctx, tx, knownSQL, playerID, first*len(s.opts.Rules), first); err != nil || len(rows) == 0 {
			return err
		}
		blocked, err = BlockedBy(ctx, tx, playerID)
		return err
	})
	if err != nil {
		return nil, err
	}
	for i, row := range rows {
		if i == 0 || row.ID != rows[i-1].ID {
			known = append(known, Acquaintance{
				Player: auth.Player{ID: row.ID, Name: row.Name, IsGuest: row.IsGuest}, Records: s.emptyRecords(),
				IsBlocked: slices.Contains(blocked, row.ID), PlayedAt: time.UnixMilli(row.Latest),
			})
		}
		records := known[len(known)-1].Records
		if at := slices.IndexFunc(records, func(record scores.Record) bool { return record.Kind == row.Kind }); at >= 0 {
			records[at].Won, records[at].Lost, records[at].Drawn = row.Won, row.Lost, row.Drawn
		}
	}
	return known, nil
}

func (s *Service) emptyRecords() []scores.Record {
	records := make([]scores.Record, len(s.opts.Rules))
	for i, rules := range s.opts.Rules {
		records[i].Kind = rules.Kind()
	}
	return records
}
