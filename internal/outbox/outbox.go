// Package outbox keeps jobs that are stored in the same transaction as their cause, and done after it.
//
// One node at a time works on a job. A job is done at least once: a node that dies between doing it
// and saying so leaves it to be done again.
package outbox

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/parlor/parlor/ent"
	jobrow "github.com/parlor/parlor/ent/job"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/store"
)

const (
	// maxJobs is how many jobs [Box.Tidy] leaves.
	maxJobs = 200_000
	// maxOverdue is how long a job is kept while no node takes it up.
	maxOverdue = 7 * 24 * time.Hour
)

// Job is work to be done at or after a time.
type Job struct {
	// Key says what the job is about. A job replaces any other with its key.
	Key     string
	Payload []byte
	Due     time.Time
}

// addSQL is written out because it runs inside a move's transaction.
const addSQL = `INSERT INTO jobs (id, payload, due_at, tries, stamp) VALUES ($1, $2, $3, 0, $4)
	ON CONFLICT (id) DO UPDATE SET payload = excluded.payload, due_at = excluded.due_at, tries = 0, stamp = excluded.stamp`

// Add stores a job as part of a transaction.
func Add(ctx context.Context, tx *ent.Client, job Job) error {
	_, err := tx.ExecContext(ctx, addSQL, job.Key, job.Payload, job.Due.UnixMilli(), names.NewID())
	return err
}

// Options is what a Box needs.
type Options struct {
	Store *store.Store
	Log   *slog.Logger
	Now   func() time.Time
	// Do does a job before its context ends. After an error the job is tried again, later each time.
	// See also [Postponed] and [Busy].
	Do func(ctx context.Context, payload []byte) error
}

// Box is one node's share in doing the jobs.
type Box struct {
	opts Options
	// working holds a value for each job under way here.
	working chan struct{}
}

// New returns a box. It does nothing until [Box.Sweep] is called.
func New(opts Options) *Box { return &Box{opts: opts, working: make(chan struct{}, workers)} }

// Tidy drops the jobs that are long overdue, and past the most that are kept, those due first.
func (b *Box) Tidy(ctx context.Context) error { return b.trim(ctx, maxJobs) }

func (b *Box) trim(ctx context.Context, most int) error {
	cutoff := b.opts.Now().Add(-maxOverdue).UnixMilli()
	surplus, err := b.opts.Store.Read.Job.Query().Order(ent.Desc(jobrow.FieldDueAt)).Offset(most).Limit(1).Select(jobrow.FieldDueAt).Ints(ctx)
	if len(surplus) > 0 {
		cutoff = max(cutoff, int64(surplus[0]))
	}
	old := jobrow.DueAtLTE(cutoff)
	return errors.Join(err, store.DeleteInBatches(ctx, b.opts.Store, b.opts.Store.Read.Job.Query().Where(old).IDs,
		func(ctx context.Context, tx *ent.Client, ids []string) (int, error) {
			return tx.Job.Delete().Where(jobrow.IDIn(ids...), old).Exec(ctx)
		}))
}
