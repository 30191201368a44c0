package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/parlor/parlor/ent"
)

// script is the statements of a write, noted down without the database so that they can be sent all at once.
type script struct {
	rehearsedAt time.Time
	statements  []*statement
	hasQuery    bool
}

// statement stands in for its own result, and says that it changed one row.
type statement struct {
	sql  string
	args []any
	// isCounted is set once the write has relied on that.
	isCounted bool
	// read takes the rows of a query whose answer the write did not wait for.
	read func(pgx.Rows) error
}

type scriptKey struct{}

var errRehearsal = errors.New("a rehearsal has no answers")

// rehearse returns work's script. There is none if work fails, or needs an answer to go on.
func rehearse(ctx context.Context, work Work) (*script, bool) {
	s := &script{rehearsedAt: time.Now()}
	err := work.runSafely(context.WithValue(ctx, scriptKey{}, s), newClient(dialect.Postgres, s))
	return s, err == nil && !s.hasQuery
}

// Fetch runs a query for one row, or returns [sql.ErrNoRows]. It does not keep a short write out of
// its group, because the row may be scanned as late as the commit. So the write must not use it.
func Fetch(ctx context.Context, tx *ent.Client, query string, args []any, into ...any) error {
	if s, ok := ctx.Value(scriptKey{}).(*script); ok {
		s.statements = append(s.statements, &statement{sql: query, args: args, read: func(rows pgx.Rows) error { return scanOne(rows, into) }})
		return nil
	}
	return Scan(ctx, tx, query, args, func(rows *sql.Rows) error { return scanOne(rows, into) })
}

// anyRows are those of pgx or of database/sql.
type anyRows interface {
	Next() bool
	Scan(into ...any) error
	Err() error
}

func scanOne(rows anyRows, into []any) error {
	if !rows.Next() {
		return cmp.Or(rows.Err(), sql.ErrNoRows)
	}
	err := rows.Scan(into...)
	// A statement that writes is only done once it has no more rows.
	rows.Next()
	return err
}

// SelectRare is [Select] for a query that seldom has a row. It does not keep a short write out of its
// group, which is undone if there is one after all.
func SelectRare[Row any](ctx context.Context, tx *ent.Client, query string, args ...any) ([]Row, error) {
	s, ok := ctx.Value(scriptKey{}).(*script)
	if !ok {
		return Select[Row](ctx, tx, query, args...)
	}
	s.statements = append(s.statements, &statement{sql: query, args: args, read: func(rows pgx.Rows) error {
		if rows.Next() {
			return errOneFailed
		}
		return nil
	}})
	return nil, nil
}

// addTo makes a batch run the script, and fail unless it goes as rehearsed.
func (s *script) addTo(batch *pgx.Batch) {
	for _, each := range s.statements {
		queued := batch.Queue(each.sql, each.args...)
		if each.read != nil {
			queued.Query(each.read)
			continue
		}
		queued.Exec(func(tag pgconn.CommandTag) error {
			if each.isCounted && tag.RowsAffected() != 1 {
				return errOneFailed
			}
			return nil
		})
	}
}

func (s *script) ExecContext(_ context.Context, query string, args ...any) (sql.Result, error) {
	noted := &statement{sql: query, args: args}
	s.statements = append(s.statements, noted)
	return noted, nil
}

func (s *script) QueryContext(context.Context, string, ...any) (*sql.Rows, error) {
	s.hasQuery = true
	return nil, errRehearsal
}

func (s *statement) RowsAffected() (int64, error) {
	s.isCounted = true
	return 1, nil
}

func (s *statement) LastInsertId() (int64, error) { return 0, errRehearsal }
