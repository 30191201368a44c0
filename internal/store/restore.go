package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	models "github.com/parlor/parlor/ent/migrate"
)

// Restore verifies a backup and makes it the database, all at once or not at all. It refuses a
// database that a server is using and, unless forced, one that holds data.
func Restore(ctx context.Context, t Transfer) error {
	return t.restore(ctx, migrationsFor)
}

func (t Transfer) restore(ctx context.Context, migrations func(dialect string) fs.FS) error {
	if err := t.check(); err != nil {
		return err
	}
	path := resolve(t.Database)
	if IsPostgres(t.Database) {
		path = filepath.Join(os.TempDir(), "parlor")
	}
	copied, err := newDraft(path)
	if err != nil {
		return err
	}
	defer copied.discard()
	if err := copied.copyBackup(ctx, t.File, migrations(dialect.SQLite)); err != nil {
		return fmt.Errorf("backup %s: %w", t.File, err)
	}
	if IsPostgres(t.Database) {
		return about(t.Database, t.restorePostgres(ctx, copied, migrations(dialect.Postgres)))
	}
	if err := t.checkReplaceable(ctx, path); err != nil {
		return about(t.Database, err)
	}
	return about(t.Database, copied.install(ctx, path))
}

// copyBackup fills the draft from a backup, verifies it and brings it to the newest format.
func (d draft) copyBackup(ctx context.Context, file string, migrations fs.FS) error {
	source, format, err := openExisting(ctx, file)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := d.copySQLite(ctx, source); err != nil {
		return err
	}
	if err := d.verify(ctx); err != nil || format == newestFormat(migrations) {
		return err
	}
	return d.upgrade(ctx, migrations)
}

func (t Transfer) checkReplaceable(ctx context.Context, path string) error {
	db, _, err := existingSQLite(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer db.Close()
	if t.Force {
		return nil
	}
	format, err := readFormat(ctx, db, dialect.SQLite, builtInFormat)
	if err != nil {
		return fmt.Errorf("%w; replace it with --force", explainDamage(err))
	}
	return checkEmpty(ctx, db, format)
}

// checkEmpty passes a database that has only what a server's start puts there: a key and word lists.
func checkEmpty(ctx context.Context, db *sql.DB, format int) error {
	if format == 0 {
		return nil
	}
	var players, games, scores int
	err := db.QueryRowContext(ctx, "SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM games), (SELECT count(*) FROM scores)").
		Scan(&players, &games, &scores)
	if err == nil && players+games+scores > 0 {
		return fmt.Errorf("it holds data (players: %d, games: %d, scores: %d); replace it with --force", players, games, scores)
	}
	return err
}

func (t Transfer) restorePostgres(ctx context.Context, from draft, migrations fs.FS) error {
	config, err := postgresConfig(t.Database)
	if err != nil {
		return err
	}
	servers := config.RuntimeParams["application_name"]
	config.RuntimeParams["application_name"] = "restoring " + servers
	return underMigrationLock(ctx, config, whileCopying, func(pool *sql.DB) error {
		// Even --force leaves a foreign or newer database alone: there is more in it than these tables.
		format, err := readFormat(ctx, pool, dialect.Postgres, newestFormat(migrations))
		if err != nil {
			return err
		}
		// A server would go on with its old signing key and cached games.
		if err := whileInUse(ctx, func() error { return checkDisconnected(ctx, pool, servers) }); err != nil {
			return err
		}
		if !t.Force {
			if err := checkEmpty(ctx, pool, format); err != nil {
				return err
			}
		}
		if err := migrate(ctx, pool, dialect.Postgres, migrations); err != nil {
			return err
		}
		conn, err := pool.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close()
		// Only pgx's own connection has COPY.
		return conn.Raw(func(raw any) error {
			return pgx.BeginFunc(ctx, raw.(*stdlib.Conn).Conn(), func(tx pgx.Tx) error { return from.load(ctx, tx, t.Progress) })
		})
	})
}

func checkDisconnected(ctx context.Context, pool *sql.DB, application string) error {
	var connected bool
	err := pool.QueryRowContext(ctx,
		"SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1)", application).Scan(&connected)
	if err == nil && connected {
		return errInUse
	}
	return err
}

// load replaces every row in PostgreSQL with those of the draft.
func (d draft) load(ctx context.Context, tx pgx.Tx, progress Progress) error {
	var names []string
	for _, table := range models.Tables {
		names = append(names, table.Name)
	}
	if _, err := tx.Exec(ctx, "TRUNCATE "+quoted(names...)+" RESTART IDENTITY"); err != nil {
		return err
	}
	source := d.open()
	defer source.Close()
	err := copyTables(ctx, source, progress, func(rows *tableRows) error {
		table := rows.table
		if _, err := tx.CopyFrom(ctx, pgx.Identifier{table.Name}, columnNames(table), rows); err != nil || !table.PrimaryKey[0].Increment {
			return err
		}
		// RESTART IDENTITY gave this transaction its own sequence, so a rollback undoes this too.
		id := table.PrimaryKey[0].Name
		_, err := tx.Exec(ctx, "SELECT setval(pg_get_serial_sequence($1, $2), max("+quoted(id)+")) FROM "+quoted(table.Name), table.Name, id)
		return err
	})
	if err != nil {
		return err
	}
	// Until it has statistics, the planner takes the tables for empty.
	_, err = tx.Exec(ctx, "ANALYZE "+quoted(names...))
	return err
}
