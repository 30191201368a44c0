package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// WordList keeps every lexicon that games may have begun with.
type WordList struct{ ent.Schema }

// Fields lists the columns.
func (WordList) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.Bytes("words").Immutable(),
	}
}
