package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/metrics"
)

// The connections that a node may have to PostgreSQL. One is kept for [Store.Connect], and the rest are the pool.
const (
	// DefaultConnections lets two nodes and a command fit in PgBouncer's default of 20.
	DefaultConnections = 9
	MinConnections     = 2
)

func openPostgres(ctx context.Context, url string, connections int, instruments *metrics.Metrics) (*Store, error) {
	config, err := postgresConfig(url)
	if err != nil {
		return nil, err
	}
	serving := whileServing.on(config)
	pool := postgresPool(serving, connections-1)
	found, err := preparePostgres(ctx, config, pool, migrationsFor(dialect.Postgres))
	if err != nil {
		return nil, errors.Join(about(url, err), pool.Close())
	}
	s := newStore(dialect.Postgres, pool, newPostgresWriter(ctx, pool, instruments))
	s.IsNew, s.postgres = found == 0, serving
	return s, nil
}

// preparePostgres migrates the database if it is behind, and returns the format that it had.
func preparePostgres(ctx context.Context, config *pgx.ConnConfig, pool *sql.DB, migrations fs.FS) (format int, err error) {
	// From here on the pool has a connection, which keeps a restore from beginning.
	if err := awaitMigrationLock(ctx, pool); err != nil {
		return 0, err
	}
	// Another node may have begun to migrate since, so only a look under the lock can refuse the database.
	newest := newestFormat(migrations)
	if format, err = readFormat(ctx, pool, dialect.Postgres, newest); err == nil && format == newest {
		return format, nil
	}
	err = underMigrationLock(ctx, config, whileMigrating, func(locked *sql.DB) error {
		if format, err = readFormat(ctx, locked, dialect.Postgres, newest); err != nil || format == newest {
			return err
		}
		return migrate(ctx, locked, dialect.Postgres, migrations)
	})
	return format, err
}

// Connect opens the one connection to PostgreSQL that is outside the pool, for LISTEN. The caller closes it.
func (s *Store) Connect(ctx context.Context) (*pgx.Conn, error) {
	return pgx.ConnectConfig(ctx, s.postgres)
}
