package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"runtime/debug"
	"strings"
	"time"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/parlor/parlor/internal/metrics"
)

// poolSize lets five nodes fit in PostgreSQL's default of 100 connections.
const poolSize = 16

// migrationLock is the advisory lock under which one node migrates while the others wait.
const migrationLock = 0x7061726c6f72 // "parlor"

// applicationName is how a server shows in pg_stat_activity, unless its URL gives another.
const applicationName = "parlor"

func openPostgres(ctx context.Context, url string, instruments *metrics.Metrics) (*Store, error) {
	config, err := postgresConfig(url)
	if err != nil {
		return nil, err
	}
	pool := postgresPool(config)
	if err := preparePostgres(ctx, pool, migrationsFor(dialect.Postgres)); err != nil {
		return nil, errors.Join(about(url, err), pool.Close())
	}
	return newStore(dialect.Postgres, pool, &postgresWriter{pool: pool, instruments: instruments}), nil
}

// plainUserinfo matches a URL with at most one @ before its options, and none in an option's name.
// In any other, part of the password may be taken for the host or the database, which errors quote.
var plainUserinfo = regexp.MustCompile(`^\w+://([^@/?]*@)?[^@?]*(\?[^@&=]*(=[^&]*)?(&[^@&=]*(=[^&]*)?)*)?$`)

func postgresConfig(url string) (*pgx.ConnConfig, error) {
	if !plainUserinfo.MatchString(url) {
		return nil, errors.New("the database URL is not valid: in a password, write @ as %40, / as %2F and ? as %3F")
	}
	config, err := pgx.ParseConfig(url)
	if cause, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
		// pgx quotes the URL, and cannot always find the password in a malformed one.
		cause.ConnString = ""
		err = errors.New(strings.TrimPrefix(cause.Error(), "cannot parse ``: "))
	}
	if err != nil {
		return nil, fmt.Errorf("the database URL is not valid: %w", err)
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, patience)
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], applicationName)
	return config, nil
}

func postgresPool(config *pgx.ConnConfig) *sql.DB {
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(poolSize)
	pool.SetMaxIdleConns(poolSize)
	pool.SetConnMaxIdleTime(5 * time.Minute)
	return pool
}

// underMigrationLock keeps servers from starting while work runs.
func underMigrationLock(ctx context.Context, pool *sql.DB, work func() error) error {
	// The lock is held by a transaction of its own, so it ends with it whatever happens.
	lock, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer lock.Rollback() //nolint:errcheck // The transaction wrote nothing.
	if _, err := lock.ExecContext(ctx, "SELECT pg_advisory_xact_lock($1)", migrationLock); err != nil {
		return err
	}
	return work()
}

func preparePostgres(ctx context.Context, pool *sql.DB, migrations fs.FS) error {
	return underMigrationLock(ctx, pool, func() error {
		newest := newestFormat(migrations)
		if format, err := readFormat(ctx, pool, dialect.Postgres, newest); err != nil || format == newest {
			return err
		}
		return migrate(ctx, pool, dialect.Postgres, migrations)
	})
}

// postgresWriter gives each write its own transaction. PostgreSQL groups their flushes itself, and
// batches of several games would deadlock between nodes.
type postgresWriter struct {
	pool        *sql.DB
	instruments *metrics.Metrics
}

func (w *postgresWriter) write(ctx context.Context, work Work) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
	}()
	started := time.Now()
	err = transact(ctx, dialect.Postgres, w.pool, nil, work)
	w.instruments.CommitWrites.Observe(1)
	w.instruments.CommitSeconds.Observe(time.Since(started).Seconds())
	return err
}

func (w *postgresWriter) writtenByOthers(context.Context) (bool, error) { return true, nil }

func (w *postgresWriter) close() error { return nil }
