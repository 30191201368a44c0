// Package host is what the hosts of a server do, from their page or the command line, and who gets
// into a private one.
package host

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/hostaction"
	"github.com/parlor/parlor/ent/invitation"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/scores"
	"github.com/parlor/parlor/internal/store"
)

// Options is what a Service needs.
type Options struct {
	Store *store.Store
	// Database is where Store is, for backups.
	Database string
	Auth     *auth.Service
	Play     *play.Service
	Games    *play.Reader
	Scores   *scores.Service
	Rates    *limit.Rates
	Log      *slog.Logger
	Now      func() time.Time
	// Private lets in only the invited.
	Private bool
	// Openings has one entry for each kind of thing whose id is an invitation while it is open.
	Openings []func(ctx context.Context, id string) (bool, error)
}

// Service admits newcomers, and gives hosts their [Desk].
type Service struct {
	opts      Options
	downloads downloads
}

// New returns a service.
func New(opts Options) *Service { return &Service{opts: opts} }

// IsPrivate reports whether only the invited get in.
func (s *Service) IsPrivate() bool { return s.opts.Private }

// Desk has everything that only a host may do, so none of it can be reached without the check that makes one.
type Desk struct {
	s *Service
	// host is the zero value on the command line.
	host auth.Player
}

// CommandLine returns the desk of whoever has the database itself.
func (s *Service) CommandLine() Desk { return Desk{s: s} }

// Desk returns the caller's desk. It refuses all but a host's session.
func (s *Service) Desk(ctx context.Context) (Desk, error) {
	playerID, _, err := auth.SessionOf(ctx)
	if err != nil {
		return Desk{}, err
	}
	return s.deskOf(ctx, playerID)
}

func (s *Service) deskOf(ctx context.Context, playerID string) (Desk, error) {
	row, err := s.opts.Store.Read.Player.Query().Where(player.ID(playerID), player.IsHost(true)).Only(ctx)
	if ent.IsNotFound(err) {
		return Desk{}, engine.Refuse(refusal.Forbidden, "Only a host of this server can do this.").Because("HOSTS_ONLY")
	}
	if err != nil {
		return Desk{}, err
	}
	return Desk{s: s, host: auth.PlayerOf(row)}, nil
}

// IsHost reports whether the caller has a desk.
func (s *Service) IsHost(ctx context.Context) (bool, error) {
	_, err := s.Desk(ctx)
	if engine.CodeOf(err) != "" {
		return false, nil
	}
	return err == nil, err
}

// Page is a part of a list.
type Page struct{ First, Offset int }

// ErrGone refuses an id that names nothing, as in a repeat whose first reply was lost.
var ErrGone = engine.Invalid("id", "There is no such thing here. It may have been removed already.").Because("ALREADY_GONE")

func goneIfMissing(err error) error {
	if ent.IsNotFound(err) {
		return ErrGone
	}
	return err
}

// keepLog is how long a line of the log is kept.
const keepLog = 365 * day

// Tidy clears away expired invitations and the old lines of the log.
func (s *Service) Tidy(ctx context.Context) error {
	db, now := s.opts.Store, s.opts.Now()
	errInvitations := store.DeleteInBatches(ctx, db, db.Read.Invitation.Query().Where(invitation.ExpiresAtLTE(now.UnixMilli())).IDs,
		func(ctx context.Context, tx *ent.Client, ids []string) (int, error) {
			return tx.Invitation.Delete().Where(invitation.IDIn(ids...)).Exec(ctx)
		})
	errLog := store.DeleteInBatches(ctx, db, db.Read.HostAction.Query().Where(hostaction.CreatedAtLT(now.Add(-keepLog).UnixMilli())).IDs,
		func(ctx context.Context, tx *ent.Client, ids []int) (int, error) {
			return tx.HostAction.Delete().Where(hostaction.IDIn(ids...)).Exec(ctx)
		})
	return errors.Join(errInvitations, errLog)
}
