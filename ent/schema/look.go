package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Look is a session's last word on having a game on its screen, which spares its player alerts.
type Look struct{ ent.Schema }

// Fields lists the columns.
func (Look) Fields() []ent.Field {
	return []ent.Field{
		field.String("session_id").Immutable(),
		field.String("game_code").Immutable(),
		field.Int64("seen_at").Comment("The game was on the screen at this time."),
		field.Bool("ongoing").Comment("It stayed there."),
	}
}

// Edges lists the relations.
func (Look) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("session", Session.Type).Ref("looks").Field("session_id").Unique().Required().Immutable(),
	}
}

// Indexes lists the indexes.
func (Look) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("session_id", "game_code").Unique(),
	}
}
