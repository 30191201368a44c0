package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// Invitation is a host's code that lets people into a private server.
type Invitation struct{ ent.Schema }

// Fields lists the columns.
func (Invitation) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.Bytes("hash").Unique().Immutable().Sensitive().Comment("SHA-256 of the code."),
		field.String("note").Immutable(),
		field.Bool("makes_host").Immutable(),
		field.Int("uses"),
		field.Int("max_uses").Optional().Immutable().Comment("Null for any number."),
		field.Int64("created_at").Immutable(),
		field.Int64("expires_at").Optional().Immutable().Comment("Null for never."),
	}
}
