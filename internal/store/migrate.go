package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"entgo.io/ent/dialect"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*/*.sql
var migrationFiles embed.FS

const versionTable = "parlor_migrations"

// migrationsFor returns a dialect's goose files. Both dialects have the same numbers, from 1.
func migrationsFor(name string) fs.FS {
	files, _ := fs.Sub(migrationFiles, "migrations/"+name) // fails only for a malformed path
	return files
}

// checkFormat refuses a database that this version must not touch, and reports whether it needs no migration.
func checkFormat(ctx context.Context, db *sql.DB, name string) (current bool, err error) {
	tables := "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if name == dialect.Postgres {
		tables = "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()"
	}
	var all, ours int
	count := "SELECT count(*), count(*) FILTER (WHERE name = '" + versionTable + "') FROM (" + tables + ") AS tables"
	if err := db.QueryRowContext(ctx, count).Scan(&all, &ours); err != nil || all == 0 {
		return false, err
	}
	if ours == 0 {
		return false, errors.New("it holds another program's tables, and was left as it is")
	}
	var format int
	if err := db.QueryRowContext(ctx, "SELECT coalesce(max(version_id), 0) FROM "+versionTable).Scan(&format); err != nil {
		return false, err
	}
	known, err := fs.ReadDir(migrationsFor(name), ".")
	if err != nil {
		return false, err
	}
	if format > len(known) {
		return false, fmt.Errorf("it is from a newer Parlor (format %d; this one reads up to %d), and was left as it is", format, len(known))
	}
	return format == len(known), nil
}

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
