package outbox

import (
	"context"
	"errors"
	"time"

	"github.com/parlor/parlor/ent"
	jobrow "github.com/parlor/parlor/ent/job"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	// workers jobs run at once on a node, so that one slow receiver does not hold up the rest.
	workers = 32
	// patience is how long one try may take.
	patience = 10 * time.Second
	// claimFor is how long a job is left to the node that took it.
	claimFor = 3 * patience
)

// Sweep starts every job that is due, and returns without waiting for the last of them. Call it
// often, from one goroutine on each node.
func (b *Box) Sweep(ctx context.Context) error {
	for {
		due, err := b.opts.Store.Read.Job.Query().Where(jobrow.DueAtLTE(b.opts.Now().UnixMilli())).
			Order(ent.Asc(jobrow.FieldDueAt)).Limit(workers).All(ctx)
		for _, job := range due {
			if err := b.start(ctx, job); err != nil {
				return err
			}
		}
		if len(due) < workers {
			return err
		}
	}
}

// Wait returns once the jobs under way have ended. Call it after the last sweep.
func (b *Box) Wait() {
	for range workers {
		b.working <- struct{}{}
	}
}

// start claims a job and sets it going, unless it has been claimed or replaced since it was read.
func (b *Box) start(ctx context.Context, job *ent.Job) error {
	b.working <- struct{}{}
	// Counting the try now also ends a job that kills its node each time.
	job.Tries++
	claimed, err := b.reschedule(ctx, job, b.opts.Now().Add(claimFor))
	if !claimed {
		<-b.working
		return err
	}
	go func() {
		defer func() { <-b.working }()
		outcome := b.try(ctx, job)
		if err := b.settle(context.WithoutCancel(ctx), job, outcome); err != nil {
			b.opts.Log.WarnContext(ctx, "could not store how a job went, so it will be done again", "error", err)
		}
	}()
	return nil
}

func (b *Box) try(ctx context.Context, job *ent.Job) (err error) {
	if job.Tries > maxTries {
		return errors.New("its last try never ended")
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = refusal.Panicked(cause)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return b.opts.Do(ctx, job.Payload)
}

// settle deletes a job or sets its next try. It leaves alone one that has been replaced meanwhile.
func (b *Box) settle(ctx context.Context, job *ent.Job, outcome error) (err error) {
	if later, ok := errors.AsType[postponedError](outcome); ok {
		job.Tries--
		_, err = b.reschedule(ctx, job, later.until)
		return err
	}
	if outcome != nil && job.Tries < maxTries {
		if job.Tries == 1 && !errors.Is(outcome, context.Canceled) {
			b.opts.Log.WarnContext(ctx, "a job failed and will be tried again", "error", outcome)
		}
		_, err = b.reschedule(ctx, job, b.opts.Now().Add(backoff(job.Tries, outcome)))
		return err
	}
	if outcome != nil {
		b.opts.Log.WarnContext(ctx, "gave up on a job", "error", outcome)
	}
	return b.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
		_, err := tx.Job.Delete().Where(jobrow.ID(job.ID), jobrow.Stamp(job.Stamp)).Exec(ctx)
		return err
	})
}

// reschedule stores a job's tries and when it is due, if nobody else has written to it.
func (b *Box) reschedule(ctx context.Context, job *ent.Job, due time.Time) (stored bool, err error) {
	stamp, rows := names.NewID(), 0
	err = b.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
		rows, err = tx.Job.Update().Where(jobrow.ID(job.ID), jobrow.Stamp(job.Stamp)).
			SetStamp(stamp).SetTries(job.Tries).SetDueAt(due.UnixMilli()).Save(ctx)
		return err
	})
	job.Stamp = stamp
	return err == nil && rows == 1, err
}
