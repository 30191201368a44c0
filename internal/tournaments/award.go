package tournaments

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// Award decides an open bout without its game, or corrects an award. Rounds and tables count from 1.
// The empty outcome takes an award of the newest round back, so that the bout is played after all.
func (s *Service) Award(ctx context.Context, callerID, id string, round, table int, outcome Outcome) (*Tournament, error) {
	return s.organise(ctx, callerID, id, func(t *Tournament) error {
		if round < 1 || round > len(t.Rounds) {
			return engine.Invalid("round", "This tournament has no round %d.", round).Because(engine.BadRequest)
		}
		bouts := t.Rounds[round-1]
		if table < 1 || table > len(bouts) || bouts[table-1].IsBye() {
			return engine.Invalid("table", "That round has no table %d.", table).Because(engine.BadRequest)
		}
		switch bout := bouts[table-1]; {
		case !bout.isOpen() && !bout.Awarded:
			return engine.Refuse(engine.GameOver, "This game was played to its end, so its result stands.").Because("BOUT_WAS_PLAYED")
		case bout.Outcome == outcome:
			return nil
		case outcome != "":
			return s.award(ctx, t, bout, outcome)
		case !t.CanReplay(round, bout):
			return engine.Refuse(refusal.Forbidden, "A game can be played after all only in the present round, and if both its players are still in.").
				Because("BOUT_CANNOT_BE_REPLAYED")
		default:
			return s.replay(ctx, t, bout)
		}
	})
}

// award calls the bout's game off, in the same transaction as the outcome and any further work.
func (s *Service) award(ctx context.Context, t *Tournament, bout Bout, outcome Outcome, more ...store.Work) error {
	results := outcome.Results()
	return s.opts.Play.CallOff(ctx, bout.GameID, slices.Index(results[:], engine.Lost)+1,
		t.guarded(append(more, func(ctx context.Context, tx *ent.Client) error {
			return tx.Bout.UpdateOneID(bout.row).SetOutcome(string(outcome)).SetAwarded(true).Exec(ctx)
		})...))
}

// CanReplay reports whether a bout's award can be taken back. That reopens a tournament which the award ended.
func (t *Tournament) CanReplay(round int, bout Bout) bool {
	return bout.Awarded && bout.Sides[0].Entry == Playing && bout.Sides[1].Entry == Playing &&
		round == len(t.Rounds) && (t.Status == play.InProgress || round == t.LastRound)
}

// replay lets a game that went on count again, or else makes a new one.
func (s *Service) replay(ctx context.Context, t *Tournament, bout Bout) error {
	reopening := func(bouts []Bout) store.Work {
		return func(ctx context.Context, tx *ent.Client) error {
			if err := tx.Bout.UpdateOneID(bout.row).SetOutcome("").SetAwarded(false).SetGameCode(bouts[0].GameID).Exec(ctx); err != nil {
				return err
			}
			return tx.Tournament.UpdateOneID(t.row).SetStatus(string(play.InProgress)).Exec(ctx)
		}
	}
	bout.Outcome = ""
	bouts := []Bout{bout}
	games, err := s.GamesOf(ctx, bouts)
	if game, found := games[bout.GameID]; found && game.Facts().Status != play.Finished {
		return s.opts.Store.Write(ctx, t.guarded(reopening(bouts)))
	} else if err != nil {
		return err
	}
	// Each new game alerts its players, and an award can be taken back without end.
	if err := s.opts.Rates.Invitation(ctx, t.Organiser.ID, nil); err != nil {
		return err
	}
	return s.arrange(ctx, t, bouts, reopening)
}

// Finish ends a tournament early. Its open bouts count for nobody.
func (s *Service) Finish(ctx context.Context, callerID, id string) (*Tournament, error) {
	return s.organise(ctx, callerID, id, func(t *Tournament) error { return s.finish(ctx, t) })
}

// finish takes one step, and asks to be run again while bouts are open. A crash between two steps
// leaves a tournament that plainly still needs finishing.
func (s *Service) finish(ctx context.Context, t *Tournament) error {
	if open := t.openBouts(); len(open) > 0 {
		return cmp.Or(s.award(ctx, t, open[0], Void), errConflict)
	}
	if t.Status == play.Finished {
		return nil
	}
	return s.opts.Store.Write(ctx, t.guarded(func(ctx context.Context, tx *ent.Client) error {
		return tx.Tournament.UpdateOneID(t.row).SetStatus(string(play.Finished)).Exec(ctx)
	}))
}
