package store

import (
	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
)

// ForUpdate is a condition for a query in a write. It keeps the rows from being changed or newly
// referred to until the write ends. SQLite needs no lock, since its writes take turns.
func ForUpdate(rows *entsql.Selector) {
	if rows.Dialect() == dialect.Postgres {
		rows.ForUpdate()
	}
}

// ForShare is like [ForUpdate], but lets other writes read the rows in the same way and refer to them.
func ForShare(rows *entsql.Selector) {
	if rows.Dialect() == dialect.Postgres {
		rows.ForShare()
	}
}

// ForKeyShare only keeps its rows from being deleted, so a write that changes them does not wait.
func ForKeyShare(rows *entsql.Selector) {
	if rows.Dialect() == dialect.Postgres {
		rows.For(entsql.LockKeyShare)
	}
}

// ForShareSQL is [ForShare] for the end of a query that is written out.
func (s *Store) ForShareSQL() string {
	if s.dialect == dialect.Postgres {
		return " FOR SHARE"
	}
	return ""
}
