package outbox

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

// rig is a database and a clock that only the test moves.
type rig struct {
	t     *testing.T
	store *store.Store
	clock atomic.Int64

	mu   sync.Mutex
	done []string
}

func each(t *testing.T, test func(*testing.T, *rig)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, database string) {
		db, err := store.Open(t.Context(), database, metrics.New())
		apitest.Must(t, err)
		t.Cleanup(func() { apitest.Must(t, db.Close()) })
		test(t, &rig{t: t, store: db})
	})
}

func (r *rig) now() time.Time { return time.UnixMilli(r.clock.Load()) }

func (r *rig) wait(d time.Duration) { r.clock.Add(d.Milliseconds()) }

func (r *rig) add(key, payload string) {
	apitest.Must(r.t, r.store.Write(r.t.Context(), func(ctx context.Context, tx *ent.Client) error {
		return Add(ctx, tx, Job{Key: key, Payload: []byte(payload), Due: r.now()})
	}))
}

func (r *rig) box(outcome func() error) *Box {
	return New(Options{Store: r.store, Log: slog.New(slog.DiscardHandler), Now: r.now, Do: func(_ context.Context, payload []byte) error {
		r.mu.Lock()
		r.done = append(r.done, string(payload))
		r.mu.Unlock()
		return outcome()
	}})
}

// sweep has a new node do all that is due.
func (r *rig) sweep(outcome func() error) {
	box := r.box(outcome)
	if err := box.Sweep(r.t.Context()); err != nil {
		r.t.Error(err)
	}
	box.Wait()
}

func (r *rig) jobs() []*ent.Job { return r.store.Read.Job.Query().AllX(r.t.Context()) }

func succeed() error { return nil }

func TestOfTwoNodesOneDoesEachJob(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		var want []string
		for i := range 3 * workers {
			want = append(want, fmt.Sprintf("%03d", i))
			r.add(want[i], want[i])
		}
		apitest.Together(2, func(int) string { r.sweep(succeed); return "" })
		apitest.Same(t, "the jobs done", slices.Sorted(slices.Values(r.done)), want)
		apitest.Same(t, "the jobs left", len(r.jobs()), 0)
	})
}

func TestANewerJobReplacesAnOlderEvenWhileThatRuns(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		r.add("key", "first")
		r.add("key", "second")
		r.sweep(func() error { r.add("key", "third"); return nil })
		r.sweep(func() error { r.add("key", "fourth"); return errors.New("failed") })
		r.sweep(succeed)
		apitest.Same(t, "the jobs done", r.done, []string{"second", "third", "fourth"})
	})
}

func TestAFailingJobIsTriedEverMoreRarelyForADay(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		r.add("key", "job")
		var waits []time.Duration
		for r.sweep(func() error { panic("broken") }); len(r.jobs()) > 0; r.sweep(func() error { return errors.New("failed") }) {
			waits = append(waits, time.UnixMilli(r.jobs()[0].DueAt).Sub(r.now()))
			r.wait(waits[len(waits)-1])
		}
		apitest.Same(t, "the first waits", waits[:3], []time.Duration{5 * time.Second, 10 * time.Second, 20 * time.Second})
		apitest.Same(t, "the longest wait", slices.Max(waits), time.Hour)
		apitest.Same(t, "the days in all", r.now().Sub(time.UnixMilli(0)).Round(12*time.Hour), 24*time.Hour)
	})
}

func TestAReceiverMayAskForALongerWaitWithinBounds(t *testing.T) {
	busy := func(wait time.Duration) error { return Busy(errors.New("busy"), wait) }
	apitest.Same(t, "the waits",
		[]time.Duration{backoff(1, busy(time.Hour)), backoff(2, busy(time.Minute)), backoff(2, busy(99*time.Hour)), backoff(2, busy(-time.Hour))},
		[]time.Duration{45 * time.Second, time.Minute, time.Hour, 10 * time.Second})
}

func TestAPostponedJobWaitsAndKeepsItsTries(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		r.add("key", "job")
		r.sweep(func() error { return Postponed(r.now().Add(time.Hour)) })
		r.wait(time.Hour - time.Second)
		r.sweep(succeed)
		apitest.Same(t, "the tries before its time", r.jobs()[0].Tries, 0)
		r.wait(time.Second)
		r.sweep(succeed)
		apitest.Same(t, "the runs", r.done, []string{"job", "job"})
	})
}

func TestTheJobOfASilentNodeIsTakenOver(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		r.add("key", "job")
		r.sweep(func() error {
			r.wait(claimFor - time.Second)
			r.sweep(func() error { t.Error("a claimed job was done again"); return nil })
			r.wait(time.Second)
			r.sweep(succeed)
			return errors.New("too late")
		})
		apitest.Same(t, "the runs and the jobs left", []int{len(r.done), len(r.jobs())}, []int{2, 0})
	})
}

func TestTidyingBoundsTheAgeAndNumberOfJobs(t *testing.T) {
	each(t, func(t *testing.T, r *rig) {
		left := func(most int) (keys []string) {
			apitest.Must(t, r.box(succeed).trim(t.Context(), most))
			for _, job := range r.jobs() {
				keys = append(keys, job.ID)
			}
			return slices.Sorted(slices.Values(keys))
		}
		for _, key := range []string{"a", "b", "c", "d"} {
			r.add(key, "job")
			r.wait(maxOverdue / 4)
		}
		apitest.Same(t, "the jobs that are recent", left(10), []string{"b", "c", "d"})
		apitest.Same(t, "the jobs that fit", left(2), []string{"c", "d"})
	})
}
