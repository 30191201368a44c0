package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Block is one player not wanting to hear from another.
type Block struct{ ent.Schema }

// Fields lists the columns.
func (Block) Fields() []ent.Field {
	return []ent.Field{
		field.String("player_id").Immutable(),
		field.String("blocked_id").Immutable(),
	}
}

// Edges lists the relations.
func (Block) Edges() []ent.Edge {
	return []ent.Edge{
		toPlayer("player", "player_id"),
		toPlayer("blocked", "blocked_id"),
	}
}

// Indexes lists the indexes.
func (Block) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("player_id", "blocked_id").Unique(),
		index.Fields("blocked_id"),
	}
}
