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
	"runtime"

	"entgo.io/ent/dialect"
	"github.com/mattn/go-sqlite3"

	"github.com/parlor/parlor/internal/metrics"
)

// Settings go in the DSN so that every connection of a pool has them.
const (
	everyConnection = "_busy_timeout=5000&_stmt_cache_size=64&"
	durable         = "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate"
	forWriting      = durable + "&_foreign_keys=on&_cache_size=-8192"
	forReading      = "_query_only=on"
	forInspecting   = "mode=ro"
	// Rebuilding a table with foreign keys on would cascade away its children, and they cannot be
	// turned off inside the migration's transaction.
	forMigrating = durable + "&_foreign_keys=off"
)

// fullCheckLimit is the largest file whose every page is checked at each start, at about 2 ms a MB.
// A larger one is checked before it is migrated, and by backup and restore.
const fullCheckLimit = 64 << 20

func openSQLite(ctx context.Context, path string, instruments *metrics.Metrics) (*Store, error) {
	if err := prepareSQLite(ctx, path); err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	w, err := newGroupWriter(ctx, sqlitePool(path, forWriting), instruments)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	readers := sqlitePool(path, forReading)
	size := max(4, runtime.GOMAXPROCS(0))
	readers.SetMaxOpenConns(size)
	readers.SetMaxIdleConns(size)
	return newStore(dialect.SQLite, readers, w), nil
}

// prepareSQLite creates or inspects the file, and migrates it if it is behind.
func prepareSQLite(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		// It will hold the signing key, so only its owner may read it.
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			return err
		}
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder, not a file")
	case info.Size() > 0:
		if current, err := inspectSQLite(ctx, path, info.Size() <= fullCheckLimit); err != nil || current {
			return err
		}
	}
	db := sqlitePool(path, forMigrating)
	defer db.Close()
	return migrateSQLite(ctx, db, migrationsFor(dialect.SQLite))
}

// inspectSQLite reads a file without changing it, and reports whether it is in the newest format.
func inspectSQLite(ctx context.Context, path string, everyPage bool) (current bool, err error) {
	db := sqlitePool(path, forInspecting)
	defer db.Close()
	current, err = checkFormat(ctx, db, dialect.SQLite)
	if err == nil && (everyPage || !current) {
		var verdict string
		if err = db.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&verdict); err == nil && verdict != "ok" {
			return false, damaged(verdict)
		}
	}
	if cause, ok := errors.AsType[sqlite3.Error](err); ok && (cause.Code == sqlite3.ErrCorrupt || cause.Code == sqlite3.ErrNotADB) {
		return false, damaged(cause.Error())
	}
	return current, err
}

func damaged(detail string) error {
	return fmt.Errorf("it is damaged or is not a Parlor database (%q), and was left as it is", detail)
}

func migrateSQLite(ctx context.Context, db *sql.DB, migrations fs.FS) error {
	if err := migrate(ctx, db, dialect.SQLite, migrations); err != nil {
		return err
	}
	var orphans int
	if err := db.QueryRowContext(ctx, "SELECT count(*) FROM pragma_foreign_key_check").Scan(&orphans); err != nil {
		return err
	}
	if orphans > 0 {
		return fmt.Errorf("%d rows refer to rows that are missing", orphans)
	}
	return nil
}

func sqlitePool(path, settings string) *sql.DB {
	file := url.URL{Path: path}
	return sql.OpenDB(sqliteConnector("file:" + file.EscapedPath() + "?" + everyConnection + settings))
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
		_, err := conn.Exec("PRAGMA journal_size_limit = 33554432; PRAGMA fullfsync = on; PRAGMA temp_store = memory", nil)
		return err
	}}
}
