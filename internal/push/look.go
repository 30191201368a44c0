package push

import (
	"context"
	"time"

	"entgo.io/ent/dialect/sql/sqlgraph"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	lookrow "github.com/parlor/parlor/ent/look"
	sessionrow "github.com/parlor/parlor/ent/session"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/outbox"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

const (
	// lookLasts is how long a look holds alerts back, unless it is renewed or ended.
	lookLasts = 45 * time.Second
	// lookRecheck is how soon a held alert is judged again.
	lookRecheck = 15 * time.Second
	// lookKept outlasts the retries of any alert from before the look.
	lookKept = 48 * time.Hour
)

// Look notes that the caller has a game on their screen, or had until now.
func (s *Service) Look(ctx context.Context, gameID string, ongoing bool) error {
	playerID, sessionID, err := auth.SessionOf(ctx)
	if err != nil {
		return err
	}
	game, err := s.opts.Games.Get(ctx, playerID, gameID)
	if err == nil && !game.IsSeated() {
		return engine.Refuse(refusal.Forbidden, "You have no seat in this game, so it sends you no alerts.").Because("ALERTS_NEED_SEAT")
	}
	if err != nil || !s.mayAlert(playerID) {
		return err
	}
	err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO looks (session_id, game_code, seen_at, ongoing) VALUES ($1, $2, $3, $4)
			ON CONFLICT (session_id, game_code) DO UPDATE SET seen_at = excluded.seen_at, ongoing = excluded.ongoing`,
			sessionID, gameID, s.opts.Now().UnixMilli(), ongoing)
		return err
	})
	if sqlgraph.IsForeignKeyConstraintError(err) {
		return auth.BadToken()
	}
	return err
}

// hasSeen reports whether a player has had an alert's game on a screen since its cause. While they may
// have it there but have not said so since, it postpones the alert: a phone can go dark without a word.
func (s *Service) hasSeen(ctx context.Context, playerID string, a alert, game play.Facts) (bool, error) {
	gameIDs := []string{a.Game}
	if a.Reason == invited && game.IsRematch() {
		// A rematch is offered at the table of the game before it.
		gameIDs = append(gameIDs, game.RematchOf)
	}
	looks, err := s.opts.Store.Read.Look.Query().Where(lookrow.HasSessionWith(sessionrow.PlayerID(playerID)), lookrow.GameCodeIn(gameIDs...)).All(ctx)
	now := s.opts.Now()
	for _, look := range looks {
		if look.SeenAt > a.At {
			return true, nil
		}
		if look.Ongoing && now.Sub(time.UnixMilli(look.SeenAt)) < lookLasts {
			err = outbox.Postponed(now.Add(lookRecheck))
		}
	}
	return false, err
}

func (s *Service) forgetLooks(ctx context.Context) error {
	old := lookrow.SeenAtLT(s.opts.Now().Add(-lookKept).UnixMilli())
	return store.DeleteInBatches(ctx, s.opts.Store, s.opts.Store.Read.Look.Query().Where(old).IDs,
		func(ctx context.Context, tx *ent.Client, ids []int) (int, error) {
			return tx.Look.Delete().Where(lookrow.IDIn(ids...), old).Exec(ctx)
		})
}
