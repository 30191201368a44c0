package play

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
)

// noKind is the kind in the seats of a hidden game. A player's lists and records are read from their
// seats kind by kind, so they pass over these at no cost.
const noKind = ""

func (f Facts) seatKind() string {
	if f.Hidden {
		return noKind
	}
	return f.Kind
}

func (g *game) hiddenFrom(viewerID string) bool {
	return g.Hidden && g.seatOf(viewerID) == engine.Spectator
}

// Discarding is a [store.Work] that also returns the ids of some games to delete. Those that are gone do no harm.
type Discarding func(ctx context.Context, tx *ent.Client) (gameIDs []string, err error)

// Discard deletes up to [store.BatchSize] hidden games, at whatever version they are, in the transaction
// of the work that names them. Nothing is recorded for them.
func (s *Service) Discard(ctx context.Context, work Discarding) error {
	var rows []*storedGame
	err := s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		rows = nil
		gameIDs, err := work(ctx, tx)
		if err != nil || len(gameIDs) == 0 {
			return err
		}
		if rows, err = readGames(ctx, tx, gamerow.FieldCode, gameIDs); err == nil {
			_, err = tx.Game.Delete().Where(gamerow.CodeIn(gameIDs...)).Exec(ctx)
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, gone := range s.games.decodeAll(ctx, rows) {
		s.announce(ctx, s.deletion(gone))
	}
	return nil
}
