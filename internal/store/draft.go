package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"entgo.io/ent/dialect"
)

// companions are the endings of the files that SQLite keeps beside a database.
var companions = []string{"-wal", "-shm", "-journal"}

// forDrafting leaves durability to install, since a draft that fails is thrown away.
const forDrafting = "mode=rw&_journal_mode=MEMORY&_synchronous=OFF&_foreign_keys=off"

// draft is the path of a SQLite file that has a temporary name until it is whole.
type draft string

// newDraft makes an empty file, which only its owner may read, in the folder of path.
func newDraft(path string) (draft, error) {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".partial-*")
	if err != nil {
		return "", fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), withoutPath(err))
	}
	return draft(file.Name()), file.Close()
}

func (d draft) open() *sql.DB { return sqlitePool(string(d), forDrafting) }

// discard does nothing once the draft is installed.
func (d draft) discard() { _ = os.Remove(string(d)) }

// copySQLite fills the draft from one moment of a SQLite database. That includes what is still in
// its WAL, which a copy of the file would miss, and does not hold up its writer.
func (d draft) copySQLite(ctx context.Context, source *sql.DB) error {
	// A relative path could begin with "file:" and be taken for a URI.
	path, err := filepath.Abs(string(d))
	if err == nil {
		_, err = source.ExecContext(ctx, "VACUUM INTO ?", path)
	}
	return explainDamage(err)
}

// verify checks every page, index and reference.
func (d draft) verify(ctx context.Context) error {
	db := d.open()
	defer db.Close()
	if err := checkPages(ctx, db, "integrity_check"); err != nil {
		return explainDamage(err)
	}
	return checkReferences(ctx, db)
}

// upgrade brings the draft to the newest format.
func (d draft) upgrade(ctx context.Context, migrations fs.FS) error {
	db := d.open()
	defer db.Close()
	if err := migrate(ctx, db, dialect.SQLite, migrations); err != nil {
		return err
	}
	return checkReferences(ctx, db)
}

// install gives the draft its name. A crash leaves either the old file or the new one, whole.
func (d draft) install(ctx context.Context, path string) error {
	if err := flush(string(d), os.O_RDWR); err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil {
		release, err := holdForReplacing(ctx, path)
		if err != nil {
			return err
		}
		defer release()
	}
	// SQLite would replay the old file's WAL into the new one.
	for _, ending := range companions {
		if err := os.Remove(path + ending); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.Rename(string(d), path); err != nil {
		return err
	}
	// Some network file systems cannot flush a folder.
	if err := flush(filepath.Dir(path), os.O_RDONLY); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}

// holdForReplacing keeps servers out of a file, and folds its WAL into it. A damaged file is no obstacle.
func holdForReplacing(ctx context.Context, path string) (release func(), err error) {
	var db *sql.DB
	err = whileInUse(ctx, func() error {
		db, err = holdSQLite(ctx, path)
		return err
	})
	if isDamage(err) {
		return func() {}, nil
	}
	if err != nil {
		return nil, err
	}
	if _, err := db.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)"); err != nil && !isDamage(err) {
		return nil, errors.Join(err, db.Close())
	}
	return func() { _ = db.Close() }, nil
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// resolve follows a symbolic link, so that the file it leads to is replaced and not the link.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// isPartOf reports whether path is, by any name, a SQLite database or one of its companions.
func isPartOf(path, database string) bool {
	same := func(a, b string) bool {
		first, firstErr := os.Stat(a)
		second, secondErr := os.Stat(b)
		return firstErr == nil && secondErr == nil && os.SameFile(first, second)
	}
	path, database = resolve(path), resolve(database)
	for _, ending := range companions {
		if filepath.Base(path) == filepath.Base(database)+ending && same(filepath.Dir(path), filepath.Dir(database)) {
			return true
		}
	}
	return same(path, database)
}
