package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// WordFile is what came of reading the host's file that last gave a WordList, whose id it shares.
type WordFile struct{ ent.Schema }

// Fields lists the columns.
func (WordFile) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.Bytes("fingerprint"),
		field.Int("size"),
		field.String("report"),
		field.String("warning"),
		// Last, so that SQLite reads the others without passing it.
		field.Bytes("definitions"),
	}
}
