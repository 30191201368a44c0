// Package tournaments runs series of games between entrants, and adds up the results.
//
// A bout's result is stored in the transaction that ends its game, and the standings are worked out
// from the bouts. Every change raises the tournament's version, and a command is stored only if that
// is still the version it was decided from.
package tournaments

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	tournamentrow "github.com/parlor/parlor/ent/tournament"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
)

// eventKind marks a tournament's games.
const eventKind = "TOURNAMENT"

// IDOf returns the tournament that a game belongs to, or "".
func IDOf(game play.Facts) string {
	if game.Event.Kind != eventKind {
		return ""
	}
	return game.Event.ID
}

// Options is what a Service needs.
type Options struct {
	Store *store.Store
	Play  *play.Service
	Games *play.Reader
	Relay *live.Relay
	Rates *limit.Rates
	Log   *slog.Logger
	Now   func() time.Time
}

// Service runs tournaments.
type Service struct {
	live.Receiver

	opts     Options
	followed *live.Shared[*Tournament, stamp]
}

// New returns a service. Its results are stored by [Recording], which games must call.
func New(opts Options) *Service {
	s := &Service{opts: opts}
	s.followed = live.NewShared(opts.Relay, opts.Log, live.Source[*Tournament, stamp]{Read: s.readStamped, Stamps: s.readStamps, Failure: "could not read a tournament"})
	s.Receiver = s.followed
	return s
}

// maxTries lets a full field join at once, since each conflict means that another write succeeded.
const maxTries = 200

var errConflict = errors.New("the tournament has changed")

// command decides from one version of a tournament, and writes through [Tournament.guarded].
type command func(*Tournament) error

// run repeats a command until it meets no conflict, and tells the followers if any try has written.
func (s *Service) run(ctx context.Context, id string, do command) error {
	wrote := false
	for range maxTries {
		t, err := s.load(ctx, id)
		if t == nil {
			return cmp.Or(err, error(errNotFound))
		}
		err = do(t)
		if wrote = wrote || t.written; errors.Is(err, errConflict) {
			continue
		}
		if wrote {
			s.followed.Publish(id)
		}
		return err
	}
	return engine.Refuse(refusal.Unavailable, "This tournament is changing too fast. Try again.").Because("TOURNAMENT_CHANGING_TOO_FAST")
}

// change runs a command, and returns the tournament as it then is.
func (s *Service) change(ctx context.Context, id string, do command) (*Tournament, error) {
	if err := s.run(ctx, id, do); err != nil {
		return nil, err
	}
	return s.Get(ctx, id)
}

// asOrganiser refuses a command to any other caller.
func asOrganiser(callerID string, do command) command {
	return func(t *Tournament) error {
		if t.Organiser.ID != callerID {
			return notOrganiser()
		}
		return do(t)
	}
}

// organise is change for what only the organiser may do.
func (s *Service) organise(ctx context.Context, callerID, id string, do command) (*Tournament, error) {
	return s.change(ctx, id, asOrganiser(callerID, do))
}

// guarded does some work if the tournament is still at this version, and ends the tournament if that
// leaves nothing to play.
func (t *Tournament) guarded(works ...store.Work) store.Work {
	t.written = true
	return func(ctx context.Context, tx *ent.Client) error {
		count, err := tx.Tournament.Update().Where(tournamentrow.ID(t.row), tournamentrow.Version(t.version)).AddVersion(1).Save(ctx)
		if err == nil && count == 0 {
			err = errConflict
		}
		if err == nil {
			err = store.InOrder(works...)(ctx, tx)
		}
		if err != nil {
			return err
		}
		return finishIfPlayedOut(ctx, tx, t.ID)
	}
}

func finishIfPlayedOut(ctx context.Context, tx *ent.Client, id string) error {
	_, err := tx.ExecContext(ctx, `UPDATE tournaments SET status = 'FINISHED' WHERE code = $1 AND status = 'IN_PROGRESS' AND round = last_round
		AND NOT EXISTS (SELECT 1 FROM bouts b WHERE b.tournament_id = tournaments.id AND b.round = tournaments.round AND b.outcome = '')`, id)
	return err
}

var errNotFound = engine.Invalid("id", "There is no such tournament. It may have been deleted.").Because("TOURNAMENT_NOT_FOUND")

func notOrganiser() error {
	return engine.Refuse(refusal.Forbidden, "Only the tournament's organiser can do that.").Because("NOT_THE_ORGANISER")
}

func over() error {
	return engine.Refuse(engine.GameOver, "This tournament is over.").Because("TOURNAMENT_OVER")
}
