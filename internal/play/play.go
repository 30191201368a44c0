// Package play is the only writer of games. A [Service] carries out commands and deadlines, and
// yields a [Change] for each one that it stores. A [Reader] finds games.
//
// It knows no game's rules, and none of the features that follow its changes. What it hands out is
// a [View], which holds no secret.
package play

import (
	"context"
	"log/slog"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/uptime"
)

// Options is what a Service needs.
type Options struct {
	Store *store.Store
	Games *Reader
	Clock *uptime.Clock
	Rates *limit.Rates
	Log   *slog.Logger
	Now   func() time.Time
	// Inviting may refuse to let the creator of a new game reserve seats for others.
	Inviting func(ctx context.Context, created Facts, invitedIDs []string) error
	// Recording returns what to write in the same transaction as a change; nil entries are skipped.
	// The change may yet fail, and the work may run more than once.
	Recording func(Change) []store.Work
	// Committed is told of a stored change, and must not block. A crash can come between the commit
	// and the call, so nothing that has to last may depend on it.
	Committed func(context.Context, Change)
}

// Service changes games.
type Service struct {
	opts   Options
	games  *Reader
	broken *quarantine
}

// New returns a service. Deadlines need [Service.Sweep] to be called as well.
func New(opts Options) *Service {
	return &Service{opts: opts, games: opts.Games, broken: newQuarantine(opts.Now)}
}

// now is as precise as the database, so that a game reads the same from the cache and from there.
func (s *Service) now() time.Time { return time.UnixMilli(s.opts.Now().UnixMilli()) }

// logUnlessGone logs the failure of work that no caller waits for. A deleted game is no failure.
func (s *Service) logUnlessGone(ctx context.Context, message string, err error) {
	if unlessGone(err) != nil && ctx.Err() == nil {
		s.opts.Log.ErrorContext(ctx, message, "error", err)
	}
}

func unlessGone(err error) error {
	if engine.CodeOf(err) == refusal.GameNotFound {
		return nil
	}
	return err
}
