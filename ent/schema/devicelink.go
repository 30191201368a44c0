package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// DeviceLink is a code that signs one more device in, once.
type DeviceLink struct{ ent.Schema }

// Fields lists the columns.
func (DeviceLink) Fields() []ent.Field {
	return []ent.Field{
		field.Bytes("hash").Unique().Sensitive().Comment("SHA-256 of the code, or of the code and the guest who has claimed it."),
		field.String("player_id").Immutable(),
		field.Int64("expires_at").Immutable(),
	}
}

// Edges lists the relations.
func (DeviceLink) Edges() []ent.Edge {
	return []ent.Edge{
		toPlayer("player", "player_id"),
	}
}

// Indexes lists the indexes.
func (DeviceLink) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("player_id"),
	}
}
