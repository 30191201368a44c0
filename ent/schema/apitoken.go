package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// APIToken is a named token that does not expire.
type APIToken struct{ ent.Schema }

// Fields lists the columns.
func (APIToken) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.String("player_id").Immutable(),
		field.String("name"),
		field.Bytes("hash").Unique().Sensitive().Comment("SHA-256 of the token."),
		field.Int64("created_at").Immutable(),
	}
}

// Edges lists the relations.
func (APIToken) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("player", Player.Type).Ref("api_tokens").Field("player_id").Unique().Required().Immutable(),
	}
}

// Indexes lists the indexes.
func (APIToken) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("player_id"),
	}
}
