package store

import (
	"strings"

	entsql "entgo.io/ent/dialect/sql"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// AsText replaces the bytes that PostgreSQL rejects, so that looking for them finds nothing.
func AsText(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\x00", "\ufffd")
}

// Containing matches the rows in which a column contains text, in any case. SQLite folds only ASCII,
// so other letters are looked for as typed, in small letters, in capitals, and with the first a capital.
func Containing(column, text string) func(*entsql.Selector) {
	text = AsText(strings.TrimSpace(text))
	return entsql.OrPredicates(
		entsql.FieldContainsFold(column, text), entsql.FieldContains(column, text),
		entsql.FieldContains(column, strings.ToUpper(text)), entsql.FieldContains(column, cases.Title(language.Und).String(text)),
	)
}
