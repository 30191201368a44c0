package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/parlor/parlor/internal/metrics"
)

// poolSize lets five nodes fit in PostgreSQL's default of 100 connections.
const poolSize = 16

// migrationLock is the advisory lock under which one node migrates while the others wait.
const migrationLock = 0x7061726c6f72 // "parlor"

func openPostgres(ctx context.Context, url string, instruments *metrics.Metrics) (*Store, error) {
	pool, err := postgresPool(url)
	if err != nil {
		return nil, err
	}
	if err := preparePostgres(ctx, pool); err != nil {
		return nil, errors.Join(fmt.Errorf("PostgreSQL: %w", err), pool.Close())
	}
	return newStore(dialect.Postgres, pool, &postgresWriter{pool: pool, instruments: instruments}), nil
}

func postgresPool(url string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("the database URL is not valid: %w", err)
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(poolSize)
	pool.SetMaxIdleConns(poolSize)
	pool.SetConnMaxIdleTime(5 * time.Minute)
	return pool, nil
}

func preparePostgres(ctx context.Context, pool *sql.DB) error {
	// The lock is held by a transaction of its own, so it ends with it whatever happens.
	lock, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer lock.Rollback() //nolint:errcheck // The transaction wrote nothing.
	if _, err := lock.ExecContext(ctx, "SELECT pg_advisory_xact_lock($1)", migrationLock); err != nil {
		return err
	}
	if current, err := checkFormat(ctx, pool, dialect.Postgres); err != nil || current {
		return err
	}
	return migrate(ctx, pool, dialect.Postgres, migrationsFor(dialect.Postgres))
}

// postgresWriter gives each write its own transaction. PostgreSQL groups their flushes itself, and
// batches of several games would deadlock between nodes.
type postgresWriter struct {
	pool        *sql.DB
	instruments *metrics.Metrics
}

func (w *postgresWriter) write(ctx context.Context, work Work) error {
	started := time.Now()
	err := transact(ctx, dialect.Postgres, w.pool, nil, work)
	w.instruments.CommitWrites.Observe(1)
	w.instruments.CommitSeconds.Observe(time.Since(started).Seconds())
	return err
}

func (w *postgresWriter) writtenByOthers(context.Context) (bool, error) { return true, nil }

func (w *postgresWriter) close() error { return nil }
