package tournaments

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	tournamentrow "github.com/parlor/parlor/ent/tournament"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	maxTitle = 60
	// maxRounds is those of the largest round robin.
	maxRounds = 63
	// maxUnfinished is for each organiser. Requests that race may pass it by a few.
	maxUnfinished = 20
)

// Plan describes a new tournament.
type Plan struct {
	Title   string
	Pairing Pairing
	// Rounds is how many a Swiss has, or nil for as many as the organiser starts.
	Rounds *int
	Game   play.Settings
}

// Create makes a tournament that the caller organises. With an idempotency key, it is safe to repeat.
func (s *Service) Create(ctx context.Context, callerID string, plan Plan, key *string) (*Tournament, error) {
	title, err := names.Clean("title", plan.Title, maxTitle)
	lastRound, errRounds := plan.lastRound()
	if err := cmp.Or(err, errRounds, play.CheckKey(key)); err != nil {
		return nil, err
	}
	template, err := s.opts.Play.TemplateForTwo(plan.Game)
	if err != nil {
		return nil, err
	}
	gameHash, err := plan.Game.Hash()
	if err != nil {
		return nil, err
	}
	id, hash := names.NewID(), sha256.Sum256(fmt.Appendf(gameHash, "%s %d %s", plan.Pairing, lastRound, title))
	if err = s.checkQuota(ctx, callerID); err == nil {
		err = s.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			return tx.Tournament.Create().SetCode(id).SetTitle(title).SetPairing(string(plan.Pairing)).SetTemplate(template).
				SetStatus(string(play.Waiting)).SetVersion(1).SetRound(0).SetLastRound(lastRound).SetOrganiserID(callerID).
				SetNillableCreateKey(key).SetCreateHash(hash[:]).SetCreatedAt(s.opts.Now().UnixMilli()).Exec(ctx)
		})
	}
	if err == nil {
		return s.Get(ctx, id)
	}
	earlier, err := play.CreatedBefore(key, err, func(key string) (*ent.Tournament, error) {
		return s.opts.Store.Read.Tournament.Query().Where(tournamentrow.OrganiserID(callerID), tournamentrow.CreateKey(key)).Only(ctx)
	}, func(row *ent.Tournament) bool { return bytes.Equal(row.CreateHash, hash[:]) })
	if err != nil {
		return nil, unlessDeleted(err)
	}
	return s.Get(ctx, earlier.Code)
}

func (p Plan) lastRound() (int, error) {
	switch {
	case p.Rounds == nil:
		return 0, nil
	case p.Pairing != Swiss:
		return 0, engine.Invalid("rounds", "A round robin has as many rounds as its entrants need.").Because(engine.BadRequest)
	case *p.Rounds < 1 || *p.Rounds > maxRounds:
		return 0, engine.Invalid("rounds", "Choose 1 to {max} rounds.").Because("ROUNDS_OUT_OF_RANGE", "max", maxRounds)
	}
	return *p.Rounds, nil
}

func (s *Service) checkQuota(ctx context.Context, organiserID string) error {
	count, err := s.opts.Store.Read.Tournament.Query().
		Where(tournamentrow.OrganiserID(organiserID), tournamentrow.StatusNEQ(string(play.Finished))).Count(ctx)
	if count >= maxUnfinished {
		return refusal.OverLimit("unfinishedTournaments", "You can organise {max} tournaments at once. Finish or delete one first.").
			Because("TOO_MANY_TOURNAMENTS", "max", maxUnfinished)
	}
	return err
}

// unlessDeleted explains the failure of a row that names the caller, whose account has just been deleted.
func unlessDeleted(err error) error {
	if ent.IsConstraintError(err) {
		return auth.BadToken()
	}
	return err
}

// Delete removes a tournament that has had no round.
func (s *Service) Delete(ctx context.Context, callerID, id string) error {
	return s.run(ctx, id, asOrganiser(callerID, func(t *Tournament) error { return s.remove(ctx, t) }))
}

func (s *Service) remove(ctx context.Context, t *Tournament) error {
	if len(t.Rounds) > 0 {
		return engine.Refuse(refusal.Forbidden, "This tournament has begun, so its results are its players' too. You can finish it early.").
			Because("DELETE_BEGUN_TOURNAMENT")
	}
	return s.opts.Store.Write(ctx, t.guarded(func(ctx context.Context, tx *ent.Client) error { return tx.Tournament.DeleteOneID(t.row).Exec(ctx) }))
}
