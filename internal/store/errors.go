package store

import (
	"context"
	"database/sql"
	sqldriver "database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/mattn/go-sqlite3"
)

var (
	errClosed   = errors.New("the database is closed")
	errNoAnswer = errors.New("it took the connection but does not answer; a pooler in front of it may have no room left")
	// errOneFailed means that a group was undone, and that its writes need another try apart.
	errOneFailed = errors.New("a write in the group failed")
)

// IsUnavailable reports whether err means that the database cannot work just now, through no fault
// of the request: a full disk, a lost connection, a lock held elsewhere.
func IsUnavailable(err error) bool {
	if err == nil {
		return false
	}
	if cause, ok := errors.AsType[sqlite3.Error](err); ok {
		return slices.Contains([]sqlite3.ErrNo{
			sqlite3.ErrFull, sqlite3.ErrIoErr, sqlite3.ErrBusy, sqlite3.ErrLocked,
			sqlite3.ErrCantOpen, sqlite3.ErrReadonly, sqlite3.ErrNomem, sqlite3.ErrProtocol,
		}, cause.Code)
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Connection, read-only standby, idle too long, rollback, resources, lock timeout, shutdown and I/O.
		return slices.ContainsFunc([]string{"08", "25006", "25P03", "40", "53", "55P03", "57", "58"}, func(class string) bool {
			return strings.HasPrefix(cause.Code, class)
		})
	}
	if _, ok := errors.AsType[net.Error](err); ok {
		return true
	}
	return pgconn.SafeToRetry(err) || slices.ContainsFunc([]error{
		errClosed, context.DeadlineExceeded, io.ErrUnexpectedEOF, sqldriver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone,
	}, func(known error) bool { return errors.Is(err, known) })
}

// IsDuplicate reports whether err is a broken unique index. ent's own test reads the message, which
// PostgreSQL may have translated.
func IsDuplicate(err error) bool {
	if cause, ok := errors.AsType[sqlite3.Error](err); ok {
		return cause.ExtendedCode == sqlite3.ErrConstraintUnique
	}
	cause, ok := errors.AsType[*pgconn.PgError](err)
	return ok && cause.Code == "23505"
}
