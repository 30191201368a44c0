package store

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"entgo.io/ent/dialect"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/metrics"
)

// sqliteWriter is SQLite's one writer. Every write goes through its queue.
type sqliteWriter struct {
	pool        *sql.DB
	conn        *sql.Conn
	client      *ent.Client
	queue       *queue[Work]
	dataVersion atomic.Int64
}

func newSQLiteWriter(ctx context.Context, pool *sql.DB, instruments *metrics.Metrics) (*sqliteWriter, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	w := &sqliteWriter{pool: pool, conn: conn, client: newClient(dialect.SQLite, conn)}
	ctx = context.WithoutCancel(ctx)
	w.queue = newQueue(func(group []*pending[Work]) error {
		defer observeCommit(instruments, len(group), time.Now())
		// Writes seldom fail, so savepoints are paid for only on a second try.
		err := w.commit(ctx, group, w.applyOrAbort)
		if errors.Is(err, errOneFailed) {
			err = w.commit(ctx, group, w.applyOrSkip)
		}
		return err
	})
	return w, nil
}

func (w *sqliteWriter) write(_ context.Context, work Work) error { return w.queue.join(work) }

func (w *sqliteWriter) writeShort(ctx context.Context, work Work) error { return w.write(ctx, work) }

func (w *sqliteWriter) commit(ctx context.Context, group []*pending[Work], apply func(context.Context, *pending[Work]) error) (err error) {
	defer func() {
		if err != nil {
			// After an I/O error SQLite may have rolled back already.
			_ = w.exec(ctx, "ROLLBACK")
		}
	}()
	if err := w.exec(ctx, "BEGIN IMMEDIATE"); err != nil {
		return err
	}
	for _, each := range group {
		if err := apply(ctx, each); err != nil {
			return err
		}
	}
	return w.exec(ctx, "COMMIT")
}

func (w *sqliteWriter) applyOrAbort(ctx context.Context, one *pending[Work]) error {
	if one.write.runSafely(ctx, w.client) != nil {
		return errOneFailed
	}
	return nil
}

// applyOrSkip undoes a failed write alone. It returns an error only if the whole group is lost.
func (w *sqliteWriter) applyOrSkip(ctx context.Context, one *pending[Work]) error {
	if err := w.exec(ctx, "SAVEPOINT one_write"); err != nil {
		return err
	}
	if one.err = one.write.runSafely(ctx, w.client); one.err != nil {
		if IsUnavailable(one.err) {
			return one.err
		}
		if err := w.exec(ctx, "ROLLBACK TO one_write"); err != nil {
			return err
		}
	}
	return w.exec(ctx, "RELEASE one_write")
}

func (w *sqliteWriter) exec(ctx context.Context, statement string) error {
	_, err := w.conn.ExecContext(ctx, statement)
	return err
}

// writtenByOthers relies on data_version, which changes only when another connection commits.
func (w *sqliteWriter) writtenByOthers(ctx context.Context) (bool, error) {
	var version int64
	err := w.conn.QueryRowContext(context.WithoutCancel(ctx), "PRAGMA data_version").Scan(&version)
	return err == nil && w.dataVersion.Swap(version) != version, err
}

func (w *sqliteWriter) close() error {
	w.queue.close()
	return errors.Join(w.conn.Close(), w.pool.Close())
}
