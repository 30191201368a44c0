package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"entgo.io/ent/dialect/sql/schema"
	"entgo.io/ent/schema/field"

	models "github.com/parlor/parlor/ent/migrate"
)

// Progress is told how many rows have been copied between the two kinds of database, after each one.
type Progress func(done, total int64)

// parentsFirst lists every table of ent/schema, each after those that it refers to.
func parentsFirst() []*schema.Table {
	var ordered []*schema.Table
	seen := map[*schema.Table]bool{}
	var visit func(*schema.Table)
	visit = func(table *schema.Table) {
		if seen[table] {
			return
		}
		seen[table] = true
		for _, key := range table.ForeignKeys {
			visit(key.RefTable)
		}
		ordered = append(ordered, table)
	}
	for _, table := range models.Tables {
		visit(table)
	}
	return ordered
}

func columnNames(table *schema.Table) []string {
	names := make([]string, len(table.Columns))
	for i, column := range table.Columns {
		names[i] = column.Name
	}
	return names
}

// quoted joins names from ent/schema for a statement of either dialect.
func quoted(names ...string) string { return `"` + strings.Join(names, `", "`) + `"` }

// copyTables hands every table to write, as it is at one moment of source.
func copyTables(ctx context.Context, source *sql.DB, progress Progress, write func(*tableRows) error) error {
	snapshot, err := source.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer snapshot.Rollback() //nolint:errcheck // The transaction wrote nothing.
	var done, total int64
	for _, table := range models.Tables {
		var count int64
		if err := snapshot.QueryRowContext(ctx, "SELECT count(*) FROM "+quoted(table.Name)).Scan(&count); err != nil {
			return err
		}
		total += count
	}
	counted := func() {
		done++
		progress(done, total)
	}
	for _, table := range parentsFirst() {
		if err := copyTable(ctx, snapshot, &tableRows{table: table, counted: counted}, write); err != nil {
			return fmt.Errorf("copying %s: %w", table.Name, err)
		}
	}
	return nil
}

func copyTable(ctx context.Context, snapshot *sql.Tx, r *tableRows, write func(*tableRows) error) error {
	rows, err := snapshot.QueryContext(ctx, "SELECT "+quoted(columnNames(r.table)...)+" FROM "+quoted(r.table.Name))
	if err != nil {
		return err
	}
	defer rows.Close()
	r.Rows = rows
	if err := write(r); err != nil {
		return err
	}
	return rows.Err()
}

// tableRows is a [pgx.CopyFromSource] whose values either database takes.
type tableRows struct {
	*sql.Rows

	table   *schema.Table
	counted func()
}

func (r *tableRows) Values() ([]any, error) {
	values, into := make([]any, len(r.table.Columns)), make([]any, len(r.table.Columns))
	for i := range values {
		into[i] = &values[i]
	}
	if err := r.Scan(into...); err != nil {
		return nil, err
	}
	for i, column := range r.table.Columns {
		// SQLite has no type for truth values.
		if number, ok := values[i].(int64); ok && column.Type == field.TypeBool {
			values[i] = number != 0
		}
	}
	r.counted()
	return values, nil
}
