package tournaments

import (
	"context"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	boutrow "github.com/parlor/parlor/ent/bout"
	tournamentrow "github.com/parlor/parlor/ent/tournament"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
)

// Recording is for [play.Options]. It decides the bout of a game that ends or is deleted, unless an
// award came first, and returns nil for any other change.
func Recording(change play.Change) store.Work {
	facts := change.After.Facts()
	id := IDOf(facts)
	if ended := facts.Status == play.Finished && change.Before.Facts().Status != play.Finished; id == "" || !ended && !facts.Deleted {
		return nil
	}
	return func(ctx context.Context, tx *ent.Client) error {
		// This locks the tournament, so of two last games that end at once, the second sees the first.
		if err := tx.Tournament.Update().Where(tournamentrow.Code(id)).AddVersion(1).Exec(ctx); err != nil {
			return err
		}
		if err := decide(tx.Bout.Update().Where(boutrow.GameCode(facts.ID), boutrow.Outcome("")), change).Exec(ctx); err != nil {
			return err
		}
		if facts.Deleted {
			if err := tx.Bout.Update().Where(boutrow.GameCode(facts.ID)).ClearGameCode().Exec(ctx); err != nil {
				return err
			}
		}
		return finishIfPlayedOut(ctx, tx, id)
	}
}

func decide(bout *ent.BoutUpdate, change play.Change) *ent.BoutUpdate {
	seats := change.After.Seats()
	if !change.After.Facts().Deleted {
		outcome := map[engine.Result]Outcome{engine.Won: FirstWins, engine.Lost: SecondWins, engine.Drawn: Draw}[seats[0].Result]
		return bout.SetOutcome(string(outcome)).SetNillableFirstScore(seats[0].Score).SetNillableSecondScore(seats[1].Score)
	}
	if change.Seat == 0 {
		return bout.SetOutcome(string(Void)).SetAwarded(true)
	}
	// That seat's player is being deleted.
	return bout.SetOutcome(string(lostBy(change.Seat - 1))).SetAwarded(true)
}
