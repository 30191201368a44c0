package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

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
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrating: %w", err)
	}
	return nil
}
