package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"entgo.io/ent/dialect"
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
}

var errRehearsal = errors.New("a rehearsal has no answers")

// rehearse returns work's script. There is none if work fails, or needs an answer to go on.
func rehearse(ctx context.Context, work Work) (*script, bool) {
	s := &script{rehearsedAt: time.Now()}
	err := work.runSafely(ctx, newClient(dialect.Postgres, s))
	return s, err == nil && !s.hasQuery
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
