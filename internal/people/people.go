// Package people knows who has played with whom, who has blocked whom, and so who may invite whom.
package people

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/acquaintance"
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

// Of returns a player's acquaintances, most recently played first.
func (s *Service) Of(ctx context.Context, playerID string, first int) (known []Acquaintance, err error) {
	if first == 0 {
		return nil, nil
	}
	var ids, blocked []string
	var rows []*ent.Acquaintance
	err = s.opts.Store.Browse(ctx, func(ctx context.Context, tx *ent.Client) error {
		// Each person has at most a row for each kind, so this many rows hold enough people.
		recent, err := tx.Acquaintance.Query().Where(acquaintance.PlayerID(playerID)).Order(ent.Desc(acquaintance.FieldPlayedAt)).
			Limit(first * len(s.opts.Rules)).Select(acquaintance.FieldOtherID).Strings(ctx)
		if err != nil || len(recent) == 0 {
			return err
		}
		for _, id := range recent {
			if len(ids) < first && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
		if rows, err = tx.Acquaintance.Query().Where(acquaintance.PlayerID(playerID), acquaintance.OtherIDIn(ids...)).WithOther().All(ctx); err != nil {
			return err
		}
		blocked, err = BlockedBy(ctx, tx, playerID)
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		shared := slices.DeleteFunc(slices.Clone(rows), func(row *ent.Acquaintance) bool { return row.OtherID != id })
		known = append(known, s.sum(shared, slices.Contains(blocked, id)))
	}
	return known, nil
}

// sum joins the rows of one pair of players.
func (s *Service) sum(rows []*ent.Acquaintance, isBlocked bool) Acquaintance {
	latest := slices.MaxFunc(rows, func(a, b *ent.Acquaintance) int { return cmp.Compare(a.PlayedAt, b.PlayedAt) })
	known := Acquaintance{Player: auth.PlayerOf(latest.Edges.Other), IsBlocked: isBlocked, PlayedAt: time.UnixMilli(latest.PlayedAt)}
	for _, rules := range s.opts.Rules {
		record := scores.Record{Kind: rules.Kind()}
		for _, row := range rows {
			if row.Kind == record.Kind {
				record.Won, record.Lost, record.Drawn = row.Won, row.Lost, row.Drawn
			}
		}
		known.Records = append(known.Records, record)
	}
	return known
}
