package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Job is work that a change has left to be done after its commit.
type Job struct{ ent.Schema }

// Fields lists the columns.
func (Job) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable().Comment("Says what the job is about, so that a newer one replaces it."),
		field.Bytes("payload"),
		field.Int64("due_at").Comment("While a node works on the job, when another may take it over."),
		field.Int("tries"),
		field.String("stamp").Comment("New at each write, so that a node can tell that the job is still the one it read."),
	}
}

// Indexes lists the indexes.
func (Job) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("due_at"),
	}
}
