package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// Setting is a named value that all nodes share, such as the signing key.
type Setting struct{ ent.Schema }

// Fields lists the columns.
func (Setting) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.Bytes("value").Sensitive(),
	}
}
