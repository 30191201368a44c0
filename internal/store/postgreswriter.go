package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/parlor/parlor/internal/metrics"
)

// postgresWriter sends short writes in groups, and gives any other a transaction of its own.
type postgresWriter struct {
	pool        *sql.DB
	instruments *metrics.Metrics
	queue       *queue[*script]
}

func newPostgresWriter(ctx context.Context, pool *sql.DB, instruments *metrics.Metrics) *postgresWriter {
	w := &postgresWriter{pool: pool, instruments: instruments}
	ctx = context.WithoutCancel(ctx)
	w.queue = newQueue(func(group []*pending[*script]) error { return w.commitGroup(ctx, group) })
	return w
}

const deadlockTries = 3

func isDeadlock(err error) bool {
	cause, ok := errors.AsType[*pgconn.PgError](err)
	return ok && cause.Code == "40P01"
}

func (w *postgresWriter) write(ctx context.Context, work Work) (err error) {
	defer observeCommit(w.instruments, 1, time.Now())
	// Writes that lock the same players in another order can deadlock, and PostgreSQL then undoes one.
	for range deadlockTries {
		if err = transact(ctx, dialect.Postgres, w.pool, nil, work.runSafely); !isDeadlock(err) {
			break
		}
	}
	return err
}

func (w *postgresWriter) writeShort(ctx context.Context, work Work) error {
	if rehearsed, ok := rehearse(ctx, work); ok {
		if err := w.queue.join(rehearsed); !errors.Is(err, errOneFailed) {
			return err
		}
	}
	return w.write(ctx, work)
}

// commitGroup takes two round trips, whatever the group's size. If a write does not go as it was
// rehearsed, it stores nothing and returns errOneFailed.
func (w *postgresWriter) commitGroup(ctx context.Context, group []*pending[*script]) error {
	// The first write's time in the queue counts as waiting for the database.
	ctx, cancel := context.WithDeadline(ctx, group[0].write.rehearsedAt.Add(patience))
	defer cancel()
	batch := &pgx.Batch{}
	batch.Queue("BEGIN")
	// So one game that is held does not hold up the others, and the groups of two nodes cannot deadlock.
	batch.Queue("SET LOCAL lock_timeout = '20ms'")
	for _, each := range group {
		each.write.addTo(batch)
	}
	started := time.Now()
	pooled, err := w.pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer pooled.Close()
	return pooled.Raw(func(raw any) error {
		conn := raw.(*stdlib.Conn).Conn()
		if conn.SendBatch(ctx, batch).Close() != nil {
			if conn.PgConn().Exec(ctx, "ROLLBACK").Close() != nil {
				// The pool would keep it, with its locks, until it is next asked for.
				_ = conn.Close(ctx)
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return errOneFailed
		}
		defer observeCommit(w.instruments, len(group), started)
		// This is sent apart, so that nothing is stored for a node that has died meanwhile. Giving up on it
		// would not undo it, so it has time of its own.
		committing, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
		defer cancel()
		return conn.PgConn().Exec(committing, "COMMIT").Close()
	})
}

func (w *postgresWriter) writtenByOthers(context.Context) (bool, error) { return true, nil }

func (w *postgresWriter) close() error {
	w.queue.close()
	return nil
}
