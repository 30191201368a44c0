package store

import (
	"context"
	"database/sql"
	sqldriver "database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"entgo.io/ent/dialect"
	"github.com/mattn/go-sqlite3"

	"github.com/parlor/parlor/internal/metrics"
)

// Settings go in the DSN so that every connection of a pool has them.
const (
	everyConnection = "_busy_timeout=5000&_stmt_cache_size=64&"
	forWriting      = "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_foreign_keys=on&_cache_size=-8192"
	forReading      = "_query_only=on"
	forInspecting   = "mode=ro"
	// A connection that works alone holds the whole file. It must not wait for it, or two would wait for each other.
	// Rebuilding a table with foreign keys on would cascade away its children, and they cannot be
	// turned off inside the migration's transaction.
	forWorkingAlone = "mode=rw&_locking_mode=EXCLUSIVE&_timeout=0&_synchronous=FULL&_foreign_keys=off"
)

// fullCheckLimit is the largest file whose every page is checked at each start, at about 2 ms a MB.
// A larger one is checked before it is migrated, and by backup and restore.
const fullCheckLimit = 64 << 20

// errUnfinishedJournal is SQLITE_READONLY_ROLLBACK.
var errUnfinishedJournal = sqlite3.ErrReadonly.Extend(3)

func openSQLite(ctx context.Context, path string, instruments *metrics.Metrics) (*Store, error) {
	found, err := prepareSQLite(ctx, path, migrationsFor(dialect.SQLite))
	if err != nil {
		return nil, about(path, err)
	}
	w, err := newSQLiteWriter(ctx, sqlitePool(path, forWriting), instruments)
	if err != nil {
		return nil, about(path, err)
	}
	readers := sqlitePool(path, forReading)
	size := max(4, runtime.GOMAXPROCS(0))
	readers.SetMaxOpenConns(size)
	readers.SetMaxIdleConns(size)
	s := newStore(dialect.SQLite, readers, w)
	s.IsNew = found == 0
	return s, nil
}

// prepareSQLite creates or inspects the file, migrates it if it is behind, and returns the format that it had.
func prepareSQLite(ctx context.Context, path string, migrations fs.FS) (format int, err error) {
	// It will hold the signing key, so only its owner may read it.
	created, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = created.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return 0, withoutPath(err)
	}
	// Whoever has the file may be migrating it, so each try looks again.
	err = whileInUse(ctx, func() (err error) {
		newest := newestFormat(migrations)
		format, err = inspectSQLite(ctx, path, newest)
		if cause, ok := errors.AsType[sqlite3.Error](err); ok && cause.ExtendedCode == errUnfinishedJournal {
			// A crash came while the file was being switched to WAL mode. Only a writer can undo that.
			if db, holdErr := holdSQLite(ctx, path); holdErr == nil && db.Close() == nil {
				format, err = inspectSQLite(ctx, path, newest)
			}
		}
		if err != nil || format == newest {
			return err
		}
		return migrateSQLite(ctx, path, migrations)
	})
	return format, err
}

// existingSQLite opens a file for reading only, and returns its size.
func existingSQLite(path string) (*sql.DB, int64, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, 0, withoutPath(err)
	case !info.Mode().IsRegular():
		return nil, 0, errors.New("it is a folder or a device, not a file")
	}
	return sqlitePool(path, forInspecting), info.Size(), nil
}

// withoutPath is for an error whose caller names the file.
func withoutPath(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Err
	}
	return err
}

// inspectSQLite checks a file without changing it, and returns its format.
func inspectSQLite(ctx context.Context, path string, newest int) (format int, err error) {
	db, size, err := existingSQLite(path)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	format, err = readFormat(ctx, db, dialect.SQLite, newest)
	if err == nil && (size <= fullCheckLimit || format < newest) {
		err = checkPages(ctx, db, "quick_check")
	}
	return format, explainDamage(err)
}

// checkPages runs quick_check, or integrity_check, which also compares every index with its table.
func checkPages(ctx context.Context, db *sql.DB, pragma string) error {
	var verdict string
	err := db.QueryRowContext(ctx, "PRAGMA "+pragma+"(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		return damaged(verdict)
	}
	return err
}

func checkReferences(ctx context.Context, db *sql.DB) error {
	var orphans int
	err := db.QueryRowContext(ctx, "SELECT count(*) FROM pragma_foreign_key_check").Scan(&orphans)
	if err == nil && orphans > 0 {
		return fmt.Errorf("%d rows refer to rows that are missing", orphans)
	}
	return err
}

func hasCode(err error, codes ...sqlite3.ErrNo) bool {
	cause, ok := errors.AsType[sqlite3.Error](err)
	return ok && slices.Contains(codes, cause.Code)
}

func isDamage(err error) bool { return hasCode(err, sqlite3.ErrCorrupt, sqlite3.ErrNotADB) }

func explainDamage(err error) error {
	if isDamage(err) {
		return damaged(err.Error())
	}
	return err
}

// holdSQLite returns the only connection to a file, which keeps all others out until it is closed.
// In WAL mode even an idle connection has a lock, so this fails with errInUse beside a server.
func holdSQLite(ctx context.Context, path string) (*sql.DB, error) {
	db := sqlitePool(path, forWorkingAlone)
	db.SetMaxOpenConns(1)
	_, err := db.ExecContext(ctx, "BEGIN EXCLUSIVE; COMMIT")
	if err == nil {
		return db, nil
	}
	if hasCode(err, sqlite3.ErrBusy) {
		err = errInUse
	}
	return nil, errors.Join(err, db.Close())
}

func migrateSQLite(ctx context.Context, path string, migrations fs.FS) error {
	db, err := holdSQLite(ctx, path)
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	if err := migrate(ctx, db, dialect.SQLite, migrations); err != nil {
		return err
	}
	return checkReferences(ctx, db)
}

func sqlitePool(path, settings string) *sql.DB {
	// Without these beginnings, SQLite would take //folder for a host and :memory: for no file at all.
	scheme, file := "file:./", url.URL{Path: path}
	if filepath.IsAbs(path) {
		scheme = "file://"
	}
	return sql.OpenDB(sqliteConnector(scheme + file.EscapedPath() + "?" + everyConnection + settings))
}

// sqliteConnector is a DSN. It adds the pragmas for which the DSN has no syntax.
type sqliteConnector string

func (c sqliteConnector) Connect(context.Context) (sqldriver.Conn, error) {
	return c.Driver().Open(string(c))
}

func (sqliteConnector) Driver() sqldriver.Driver {
	return &sqlite3.SQLiteDriver{ConnectHook: func(conn *sqlite3.SQLiteConn) error {
		// The size limit gives back the disk that the WAL took during a long read, such as a backup.
		// Without fullfsync, macOS leaves a commit in the drive's cache.
		// Moves write the same pages again and again, so a checkpoint every 16 MB copies few more than one every 4 MB.
		_, err := conn.Exec("PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432; PRAGMA fullfsync = on; PRAGMA temp_store = memory", nil)
		return err
	}}
}
