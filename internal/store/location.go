package store

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5/pgconn"
)

// IsPostgres reports whether a --database value is a PostgreSQL URL and not a file.
func IsPostgres(database string) bool {
	return strings.HasPrefix(database, "postgres://") || strings.HasPrefix(database, "postgresql://")
}

// notAFile matches other URLs, mistyped ones and libpq's key=value form, any of which may hold a password.
var notAFile = regexp.MustCompile(`(?i)^$|://|^\s*postgres(ql)?:|(^|\s)(host|dbname|user|password)\s*=|:[^/\\]*@`)

func checkLocation(database string) error {
	switch {
	case IsPostgres(database):
		_, err := postgresConfig(database)
		return err
	case strings.HasPrefix(strings.TrimPrefix(database, "file:"), ":memory:"):
		return errors.New("the database cannot be in memory, since every move is stored: name a file, in a temporary folder for a trial")
	case notAFile.MatchString(database):
		return errors.New("the database must be a file or a postgres:// URL")
	}
	return nil
}

// Describe names a database for its host: a file by its whole path, and PostgreSQL by its address
// and name, without the password.
func Describe(database string) string {
	if !IsPostgres(database) {
		path, _ := filepath.Abs(database) // empty if the current folder is gone
		return cmp.Or(path, database)
	}
	config, err := postgresConfig(database)
	if err != nil {
		return "PostgreSQL"
	}
	_, address := pgconn.NetworkAddress(config.Host, config.Port)
	return "PostgreSQL " + address + "/" + cmp.Or(config.Database, config.User)
}

// about says which database an error is about, without quoting a URL.
func about(database string, err error) error {
	switch {
	case err == nil:
		return nil
	case lostItsSession(err):
		return fmt.Errorf("%s: a pooler in front of it must be in session mode: %w", Describe(database), err)
	case IsPostgres(database):
		return fmt.Errorf("%s: %w", Describe(database), connectionCause(err))
	}
	return fmt.Errorf("database %s: %w", Describe(database), err)
}

// lostItsSession reports whether a prepared statement was missing or was there already, which
// means that the connection does not always lead to the same session.
func lostItsSession(err error) bool {
	cause, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (cause.Code == "26000" || cause.Code == "42P05")
}

// connectionCause picks the cause out of pgx's account of every attempt, which begins with TLS
// being refused even when that was no obstacle.
func connectionCause(err error) error {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); !ok {
		return err
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal
	}
	if unreachable, ok := errors.AsType[*net.OpError](err); ok {
		return unreachable
	}
	if errors.Is(err, errNoAnswer) {
		return errNoAnswer
	}
	return err
}

// openExisting opens a database that a server has set up, to read it as it is, and returns its format.
func openExisting(ctx context.Context, database string) (db *sql.DB, format int, err error) {
	name := dialect.SQLite
	if IsPostgres(database) {
		config, err := postgresConfig(database)
		if err != nil {
			return nil, 0, err
		}
		db, name = postgresPool(whileCopying.on(config), 1), dialect.Postgres
	} else if db, _, err = existingSQLite(database); err != nil {
		return nil, 0, err
	}
	if format, err = readFormat(ctx, db, name, builtInFormat); err == nil && format == 0 {
		err = errNotSetUp
	}
	if err != nil {
		return nil, 0, errors.Join(explainDamage(err), db.Close())
	}
	return db, format, nil
}

// CheckCurrent refuses a database that [Open] would create or migrate.
func CheckCurrent(ctx context.Context, database string) error {
	if err := checkLocation(database); err != nil {
		return err
	}
	db, format, err := openExisting(ctx, database)
	if err != nil {
		return about(database, err)
	}
	defer db.Close()
	if format < builtInFormat {
		return about(database, errOlder)
	}
	return nil
}

// IsLeftBehind reports whether a SQLite file is one that database was restored from, by way of any
// backup, and that no server has open. The two then have the same signing key.
func IsLeftBehind(ctx context.Context, file, database string) bool {
	old, err := holdSQLite(ctx, file)
	if err != nil {
		return false
	}
	defer old.Close()
	current, _, err := openExisting(ctx, database)
	if err != nil {
		return false
	}
	defer current.Close()
	const query = "SELECT value FROM settings WHERE id = 'signing_key'"
	var oldKey, currentKey []byte
	return old.QueryRowContext(ctx, query).Scan(&oldKey) == nil &&
		current.QueryRowContext(ctx, query).Scan(&currentKey) == nil && bytes.Equal(oldKey, currentKey)
}

var errInUse = errors.New("a server or another program has it open: stop that first")

// inUseWait outlasts a server that has just been told to stop, or that is setting the database up.
const inUseWait = time.Second

// whileInUse repeats try for a moment if it fails with errInUse.
func whileInUse(ctx context.Context, try func() error) error {
	for deadline := time.Now().Add(inUseWait); ; time.Sleep(rand.N(20 * time.Millisecond)) {
		if err := try(); !errors.Is(err, errInUse) || ctx.Err() != nil || time.Now().After(deadline) {
			return err
		}
	}
}
