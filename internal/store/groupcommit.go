package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"entgo.io/ent/dialect"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/metrics"
)

// maxGroup bounds how long the first write of a group waits for the last.
const maxGroup = 256

// groupWriter is SQLite's one writer. The writes that arrive during one commit share the next, and
// so share its fsync.
type groupWriter struct {
	pool        *sql.DB
	conn        *sql.Conn
	client      *ent.Client
	instruments *metrics.Metrics
	dataVersion atomic.Int64

	closing sync.RWMutex // held for reading while sending to queue
	closed  bool
	queue   chan *pendingWrite
	stopped chan struct{}
}

type pendingWrite struct {
	work Work
	err  error
	done sync.WaitGroup
}

func newGroupWriter(ctx context.Context, pool *sql.DB, instruments *metrics.Metrics) (*groupWriter, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	w := &groupWriter{
		pool: pool, conn: conn, client: newClient(dialect.SQLite, conn), instruments: instruments,
		queue: make(chan *pendingWrite, maxGroup), stopped: make(chan struct{}),
	}
	go w.run(context.WithoutCancel(ctx))
	return w, nil
}

func (w *groupWriter) write(_ context.Context, work Work) error {
	pending := &pendingWrite{work: work}
	pending.done.Add(1)
	w.closing.RLock()
	if w.closed {
		w.closing.RUnlock()
		return errClosed
	}
	w.queue <- pending
	w.closing.RUnlock()
	pending.done.Wait()
	return pending.err
}

func (w *groupWriter) run(ctx context.Context) {
	defer close(w.stopped)
	group := make([]*pendingWrite, 0, maxGroup)
	for first := range w.queue {
		group = append(group[:0], first)
		for len(group) < maxGroup && len(w.queue) > 0 {
			group = append(group, <-w.queue)
		}
		started := time.Now()
		// Writes seldom fail, so savepoints are paid for only on a second try.
		err := w.commit(ctx, group, w.applyOrAbort)
		if errors.Is(err, errOneFailed) {
			err = w.commit(ctx, group, w.applyOrSkip)
		}
		w.instruments.CommitWrites.Observe(float64(len(group)))
		w.instruments.CommitSeconds.Observe(time.Since(started).Seconds())
		for _, pending := range group {
			if err != nil {
				pending.err = err
			}
			pending.done.Done()
		}
		clear(group)
	}
}

var errOneFailed = errors.New("a write in the group failed")

func (w *groupWriter) commit(ctx context.Context, group []*pendingWrite, apply func(context.Context, *pendingWrite) error) (err error) {
	defer func() {
		if err != nil {
			// After an I/O error SQLite may have rolled back already.
			_ = w.exec(ctx, "ROLLBACK")
		}
	}()
	if err := w.exec(ctx, "BEGIN IMMEDIATE"); err != nil {
		return err
	}
	for _, pending := range group {
		if err := apply(ctx, pending); err != nil {
			return err
		}
	}
	return w.exec(ctx, "COMMIT")
}

func (w *groupWriter) applyOrAbort(ctx context.Context, pending *pendingWrite) error {
	if w.apply(ctx, pending.work) != nil {
		return errOneFailed
	}
	return nil
}

// applyOrSkip undoes a failed write alone. It returns an error only if the whole group is lost.
func (w *groupWriter) applyOrSkip(ctx context.Context, pending *pendingWrite) error {
	if err := w.exec(ctx, "SAVEPOINT one_write"); err != nil {
		return err
	}
	if pending.err = w.apply(ctx, pending.work); pending.err != nil {
		if IsUnavailable(pending.err) {
			return pending.err
		}
		if err := w.exec(ctx, "ROLLBACK TO one_write"); err != nil {
			return err
		}
	}
	return w.exec(ctx, "RELEASE one_write")
}

func (w *groupWriter) apply(ctx context.Context, work Work) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(ctx, w.client)
}

func (w *groupWriter) exec(ctx context.Context, statement string) error {
	_, err := w.conn.ExecContext(ctx, statement)
	return err
}

// writtenByOthers relies on data_version, which changes only when another connection commits.
func (w *groupWriter) writtenByOthers(ctx context.Context) (bool, error) {
	var version int64
	err := w.conn.QueryRowContext(context.WithoutCancel(ctx), "PRAGMA data_version").Scan(&version)
	return err == nil && w.dataVersion.Swap(version) != version, err
}

func (w *groupWriter) close() error {
	w.closing.Lock()
	if !w.closed {
		w.closed = true
		close(w.queue)
	}
	w.closing.Unlock()
	<-w.stopped
	return errors.Join(w.conn.Close(), w.pool.Close())
}
