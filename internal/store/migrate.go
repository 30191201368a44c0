package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"time"

	"entgo.io/ent/dialect"
	"github.com/pressly/goose/v3"

	models "github.com/parlor/parlor/ent/migrate"
)

//go:embed migrations/*/*.sql
var migrationFiles embed.FS

const versionTable = "parlor_migrations"

// migrationsFor returns a dialect's goose files. Both dialects have the same numbers, from 1.
func migrationsFor(name string) fs.FS {
	files, _ := fs.Sub(migrationFiles, "migrations/"+name) // fails only for a malformed path
	return files
}

// builtInFormat is the format that this version writes.
var builtInFormat = newestFormat(migrationsFor(dialect.SQLite))

// newestFormat is the number of migrations. A database's format is the number that it has had.
func newestFormat(migrations fs.FS) int {
	files, _ := fs.Glob(migrations, "*.sql") // fails only for a malformed pattern
	return len(files)
}

// readFormat returns 0 for a database that has not been set up, and refuses one that this version must not touch.
func readFormat(ctx context.Context, db *sql.DB, name string, newest int) (format int, err error) {
	query := "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if name == dialect.Postgres {
		query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
	}
	present, err := Select[string](ctx, newClient(name, db), query)
	if err != nil || len(present) == 0 {
		return 0, err
	}
	if !slices.Contains(present, versionTable) {
		return 0, errors.New("it holds another program's tables, and was left as it is")
	}
	if err := db.QueryRowContext(ctx, "SELECT coalesce(max(version_id), 0) FROM "+versionTable).Scan(&format); err != nil {
		return 0, err
	}
	if format > newest {
		return 0, fmt.Errorf("it is from a newer Parlor (format %d; this one reads up to %d), and was left as it is", format, newest)
	}
	for _, table := range models.Tables {
		if format == newest && !slices.Contains(present, table.Name) {
			return 0, damaged("the table " + table.Name + " is missing")
		}
	}
	return format, nil
}

func damaged(detail string) error {
	return fmt.Errorf("it is damaged or is not a Parlor database (%q), and was left as it is", detail)
}

var errNotSetUp = errors.New("there is no Parlor database there")

var errOlder = errors.New("it is in an older format: use the Parlor that last served it, or upgrade it with parlor serve")

func migrate(ctx context.Context, db *sql.DB, name string, migrations fs.FS) error {
	provider, err := goose.NewProvider(goose.Dialect(name), db, migrations,
		goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	from, err := provider.GetDBVersion(ctx)
	steps := newestFormat(migrations) - int(from)
	for step := 1; step <= steps && err == nil; step++ {
		stop := func() {}
		if log, ok := ctx.Value(upgradeLogKey{}).(*slog.Logger); ok && from > 0 {
			stop = reportStep(ctx, log, step, steps)
		}
		_, err = provider.UpByOne(ctx)
		stop()
	}
	if err != nil {
		return fmt.Errorf("migrating: %w", err)
	}
	return nil
}

type upgradeLogKey struct{}

// WithUpgradeLog makes [Open] say how far it has come, if it has to upgrade an older database.
func WithUpgradeLog(ctx context.Context, log *slog.Logger) context.Context {
	return context.WithValue(ctx, upgradeLogKey{}, log)
}

const reportEvery = 5 * time.Second

// reportStep logs a step as it begins, and again and again while it lasts.
func reportStep(ctx context.Context, log *slog.Logger, step, steps int) (stop func()) {
	report := func() { log.InfoContext(ctx, "upgrading the database", "step", step, "of", steps) }
	report()
	running, stop := context.WithCancel(ctx)
	go func() {
		for ticks := time.Tick(reportEvery); ; report() {
			select {
			case <-running.Done():
				return
			case <-ticks:
			}
		}
	}()
	return stop
}
