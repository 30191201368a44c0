package store

import (
	"context"
	"database/sql"
	"math/bits"
	"strconv"
	"strings"
	"time"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"

	"github.com/parlor/parlor/ent"
)

// patience is how long a request waits for the database before it is told UNAVAILABLE.
const patience = 5 * time.Second

// statementContext bounds the wait for PostgreSQL. For SQLite it drops cancellation, which would
// cost go-sqlite3 a goroutine for every statement, and its queries are short.
func statementContext(ctx context.Context, name string) (context.Context, context.CancelFunc) {
	if name == dialect.Postgres {
		return context.WithTimeout(ctx, patience)
	}
	return context.WithoutCancel(ctx), func() {}
}

// newClient returns an ent client on a pool, a connection or a transaction.
func newClient(name string, on entsql.ExecQuerier) *ent.Client {
	return ent.NewClient(ent.Driver(driver{Conn: entsql.Conn{ExecQuerier: on}, name: name}))
}

// driver leaves transactions to the store: those that ent starts around its own statements do nothing.
type driver struct {
	entsql.Conn
	name string
}

func (d driver) Dialect() string { return d.name }

func (d driver) Close() error { return nil }

func (d driver) Tx(context.Context) (dialect.Tx, error) { return dialect.NopTx(d), nil }

func (d driver) Query(ctx context.Context, query string, args, into any) error {
	ctx, cancel := statementContext(ctx, d.name)
	if err := d.Conn.Query(ctx, query, args, into); err != nil {
		cancel()
		return err
	}
	if rows, ok := into.(*entsql.Rows); ok {
		rows.ColumnScanner = cancellingRows{ColumnScanner: rows.ColumnScanner, cancel: cancel}
	}
	return nil
}

// QueryContext is what [Select] calls. It has bounded the wait itself, so only SQLite's context changes.
func (d driver) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if d.name == dialect.SQLite {
		ctx = context.WithoutCancel(ctx)
	}
	return d.Conn.QueryContext(ctx, query, args...)
}

type cancellingRows struct {
	entsql.ColumnScanner
	cancel context.CancelFunc
}

func (r cancellingRows) Close() error {
	defer r.cancel()
	return r.ColumnScanner.Close()
}

// ExecAll runs statements that take the same arguments, until one fails.
func ExecAll(ctx context.Context, tx *ent.Client, args []any, statements ...string) error {
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// Select runs a query that ent's models cannot express or would be slow to build, and returns its
// rows. Both databases read the placeholders $1, $2 and so on if they first appear in order. Put a
// CAST around one that is a LIMIT, or SQLite compiles the query again each time.
func Select[Row any](ctx context.Context, tx *ent.Client, query string, args ...any) (scanned []Row, err error) {
	err = Scan(ctx, tx, query, args, func(rows *sql.Rows) error { return entsql.ScanSlice(rows, &scanned) })
	return scanned, err
}

// List returns "($1, $2)" or the like to follow IN, with its arguments, for a query that has no others. It needs at
// least one value, and repeats the last up to a power of two, since each length is a statement to prepare and plan.
func List[Value any](values []Value) (list string, args []any) {
	places := make([]string, 1<<bits.Len(uint(len(values)-1)))
	for i := range places {
		places[i], args = "$"+strconv.Itoa(i+1), append(args, values[min(i, len(values)-1)])
	}
	return "(" + strings.Join(places, ", ") + ")", args
}

// Scan is [Select] for a caller who reads the rows itself.
func Scan(ctx context.Context, tx *ent.Client, query string, args []any, read func(*sql.Rows) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	if err := read(rows); err != nil {
		return err
	}
	return rows.Err()
}
