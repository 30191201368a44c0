package tournaments

import (
	"context"
	"slices"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	entrantrow "github.com/parlor/parlor/ent/entrant"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/tournaments/pairing"
)

// maxEntrants includes those who have withdrawn, and latecomers who are waiting for an answer.
const maxEntrants = pairing.MaxPlayers

// IsOpen reports whether an id is that of a tournament which a newcomer can join, or ask to.
func (s *Service) IsOpen(ctx context.Context, id string) (bool, error) {
	rows, err := store.Select[door](ctx, s.opts.Store.Read,
		`SELECT status, pairing, (SELECT count(*) `+peopleSQL+`) AS people FROM tournaments WHERE code = $1`, store.AsText(id))
	return len(rows) > 0 && rows[0].check(true) == nil, err
}

// IsOpen reports whether a newcomer can join, or ask to.
func (t *Tournament) IsOpen() bool { return t.door().check(true) == nil }

// door is what decides whether a newcomer gets in.
type door struct {
	Status  play.Status
	Pairing Pairing
	People  int
}

func (t *Tournament) door() door { return door{t.Status, t.Pairing, len(t.people)} }

func (d door) check(mayAsk bool) error {
	switch {
	case d.Status == play.Finished:
		return over()
	case d.Status == play.InProgress && (!mayAsk || d.Pairing != Swiss):
		return engine.Refuse(refusal.Forbidden, "This tournament has begun, but you can follow it.").Because("TOURNAMENT_BEGUN")
	case d.People >= maxEntrants:
		return engine.Refuse(refusal.GameFull, "This tournament has its {max} players, but you can follow it.").Because("TOURNAMENT_FULL", "max", maxEntrants)
	}
	return nil
}

// Join enters the caller before round 1. After that, and with mayAsk, it asks the organiser of a Swiss
// to admit them. Joining twice is harmless.
func (s *Service) Join(ctx context.Context, callerID, id string, mayAsk bool) (*Tournament, error) {
	return s.change(ctx, id, func(t *Tournament) error {
		switch t.EntrantOf(callerID).Entry {
		case Playing, Asking:
			return nil
		case Withdrawn:
			return engine.Refuse(refusal.Forbidden, "You have withdrawn from this tournament. Its organiser can bring you back.").Because("ENTRANT_WITHDRAWN")
		}
		if err := t.door().check(mayAsk); err != nil {
			return err
		}
		entry := Playing
		if t.Status == play.InProgress && callerID != t.Organiser.ID {
			entry = Asking
		}
		return unlessDeleted(s.opts.Store.Write(ctx, t.guarded(func(ctx context.Context, tx *ent.Client) error {
			// The version only rises, so a number never passes to someone else when its holder has left.
			return tx.Entrant.Create().SetTournamentID(t.row).SetNumber(t.version).SetPlayerID(callerID).SetState(string(entry)).Exec(ctx)
		})))
	})
}

// Admit lets a latecomer play from the next round on, or brings back someone who was withdrawn.
func (s *Service) Admit(ctx context.Context, callerID, id string, number int) (*Tournament, error) {
	return s.organise(ctx, callerID, id, func(t *Tournament) error {
		entrant := t.entrant(number)
		switch {
		case entrant.Entry == Playing:
			return nil
		case t.Status == play.Finished:
			return over()
		case entrant.Entry == "" || entrant.Player == play.DeletedPlayer:
			return engine.Invalid("entrant", "That player is no longer here.").Because("ENTRANT_GONE")
		}
		return s.opts.Store.Write(ctx, t.guarded(t.settingEntry(entrant, Playing)))
	})
}

// Withdraw takes an entrant out, for the organiser or the entrant. Someone who has yet to be paired
// leaves no trace. Others keep their results, and lose a bout that is still open.
func (s *Service) Withdraw(ctx context.Context, callerID, id string, number int) (*Tournament, error) {
	return s.change(ctx, id, func(t *Tournament) error {
		entrant := t.entrant(number)
		if entrant.Entry != "" && callerID != t.Organiser.ID && callerID != entrant.Player.ID {
			return notOrganiser()
		}
		return s.withdraw(ctx, t, entrant)
	})
}

func (s *Service) withdraw(ctx context.Context, t *Tournament, entrant Entrant) error {
	switch {
	case entrant.Entry == "" || entrant.Entry == Withdrawn:
		return nil
	case entrant.Entry == Asking || len(t.Rounds) == 0:
		return s.opts.Store.Write(ctx, t.guarded(func(ctx context.Context, tx *ent.Client) error {
			_, err := tx.Entrant.Delete().Where(entrantrow.TournamentID(t.row), entrantrow.Number(entrant.Number)).Exec(ctx)
			return err
		}))
	case t.Status == play.Finished:
		return over()
	}
	for _, bout := range t.openBouts() {
		if side := slices.Index(bout.Sides[:], entrant); side >= 0 {
			return s.award(ctx, t, bout, lostBy(side), t.settingEntry(entrant, Withdrawn))
		}
	}
	return s.opts.Store.Write(ctx, t.guarded(t.settingEntry(entrant, Withdrawn)))
}

func (t *Tournament) settingEntry(entrant Entrant, entry Entry) store.Work {
	return func(ctx context.Context, tx *ent.Client) error {
		return tx.Entrant.Update().Where(entrantrow.TournamentID(t.row), entrantrow.Number(entrant.Number)).SetState(string(entry)).Exec(ctx)
	}
}
