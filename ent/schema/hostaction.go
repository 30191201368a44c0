package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// HostAction is a line of the hosts' log. It outlives the players that it names.
type HostAction struct{ ent.Schema }

// Fields lists the columns.
func (HostAction) Fields() []ent.Field {
	return []ent.Field{
		field.String("kind").Immutable(),
		field.String("host_id").Immutable().Comment("Empty for a command."),
		field.String("host_name").Immutable(),
		field.String("subject_id").Immutable().Comment("The player, invitation, score or game."),
		field.String("subject").Immutable().Comment("What that was called."),
		field.String("new_name").Immutable(),
		field.Int64("created_at").Immutable(),
	}
}

// Indexes lists the indexes.
func (HostAction) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("subject_id"),
	}
}
