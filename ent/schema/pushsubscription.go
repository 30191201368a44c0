package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// PushSubscription is a browser that wants alerts for as long as its session lasts.
type PushSubscription struct{ ent.Schema }

// Fields lists the columns.
func (PushSubscription) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable().Comment("New whenever the endpoint passes to another player."),
		field.String("session_id"),
		field.String("endpoint").Unique().Immutable().Sensitive(),
		field.String("public_key").Comment("The browser's p256dh, in base64url."),
		field.String("secret").Sensitive().Comment("The browser's auth, in base64url."),
		field.String("origin").Comment("The https origin of the page that subscribed, or empty."),
		field.String("language").Comment("What its alerts are written in, such as de."),
		field.Int64("added_at"),
	}
}

// Edges lists the relations.
func (PushSubscription) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("session", Session.Type).Ref("push_subscriptions").Field("session_id").Unique().Required(),
	}
}

// Indexes lists the indexes.
func (PushSubscription) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("session_id"),
	}
}
