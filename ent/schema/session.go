package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Session is a sign-in. Its tokens work only while this row exists.
type Session struct{ ent.Schema }

// Fields lists the columns.
func (Session) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.String("player_id").Immutable(),
		field.Int64("expires_at"),
	}
}

// Edges lists the relations.
func (Session) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("player", Player.Type).Ref("sessions").Field("player_id").Unique().Required().Immutable(),
		edge.To("push_subscriptions", PushSubscription.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
		edge.To("looks", Look.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
	}
}

// Indexes lists the indexes.
func (Session) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("player_id"),
	}
}
