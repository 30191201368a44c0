package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// Uptime has one row, which the migration makes: the state of the clock that deadlines are set by.
type Uptime struct{ ent.Schema }

// Fields lists the columns.
func (Uptime) Fields() []ent.Field {
	return []ent.Field{
		field.Int64("beat_at").Comment("When a node last showed that it could store a move; 0 if none has."),
		field.Int64("lost").Comment("How far the clock is behind the time of day, in milliseconds."),
	}
}
