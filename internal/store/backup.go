package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"strings"

	"entgo.io/ent/dialect"
)

// Transfer describes a backup or a restore.
type Transfer struct {
	// Database is a SQLite file or a PostgreSQL URL.
	Database string
	// File is the backup, which is always a SQLite file.
	File string
	// Force allows what is at the destination to be replaced.
	Force    bool
	Progress Progress
}

func (t Transfer) check() error {
	switch {
	case t.File == "" || strings.Contains(t.File, "://"):
		return errors.New("a backup must be a file; name the database with --database")
	case isPartOf(t.File, t.Database):
		return fmt.Errorf("%s is the database itself, or a part of it", t.File)
	}
	return checkLocation(t.Database)
}

// Backup writes one moment of a database to a file, and verifies it. It only reads the database,
// so a server may be running.
func Backup(ctx context.Context, t Transfer) error {
	if err := t.check(); err != nil {
		return err
	}
	if err := t.checkVacant(); err != nil {
		return err
	}
	source, format, err := openExisting(ctx, t.Database)
	if err != nil {
		return about(t.Database, err)
	}
	defer source.Close()
	path := resolve(t.File)
	copied, err := newDraft(path)
	if err != nil {
		return err
	}
	defer copied.discard()
	switch {
	case !IsPostgres(t.Database):
		err = copied.copySQLite(ctx, source)
	case format < builtInFormat:
		err = errOlder
	default:
		err = copied.copyPostgres(ctx, source, t.Progress)
	}
	if err == nil {
		err = copied.verify(ctx)
	}
	if err != nil {
		return fmt.Errorf("no backup was made: %w", about(t.Database, err))
	}
	// Another backup may have taken the name meanwhile.
	if err := t.checkVacant(); err != nil {
		return err
	}
	if err := copied.install(ctx, path); err != nil {
		return fmt.Errorf("%s: %w", t.File, err)
	}
	return nil
}

func (t Transfer) checkVacant() error {
	switch info, err := os.Stat(t.File); {
	case err == nil && !info.Mode().IsRegular():
		return fmt.Errorf("%s is a folder or a device, not a file", t.File)
	case err == nil && !t.Force:
		return fmt.Errorf("%s exists: choose another name, or replace it with --force", t.File)
	}
	return nil
}

func (d draft) copyPostgres(ctx context.Context, source *sql.DB, progress Progress) error {
	if err := d.upgrade(ctx, migrationsFor(dialect.SQLite)); err != nil {
		return err
	}
	db := d.open()
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing after the commit.
	// Reading notices a cancellation; a cancellable insert would cost a goroutine for each row.
	inserting := context.WithoutCancel(ctx)
	err = copyTables(ctx, source, progress, func(rows *tableRows) error {
		// A migration may have put rows there.
		if _, err := tx.ExecContext(inserting, "DELETE FROM "+quoted(rows.table.Name)); err != nil {
			return err
		}
		columns := columnNames(rows.table)
		insert := fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", quoted(rows.table.Name), quoted(columns...), strings.Repeat(", ?", len(columns)-1))
		for rows.Next() {
			values, err := rows.Values()
			if err != nil {
				return err
			}
			if _, err := tx.ExecContext(inserting, insert, values...); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return tx.Commit()
}
