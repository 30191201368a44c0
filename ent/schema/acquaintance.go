package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Acquaintance is what one player has played with another, in one kind of game. It saves reading
// all of their games.
type Acquaintance struct{ ent.Schema }

// Fields lists the columns.
func (Acquaintance) Fields() []ent.Field {
	return []ent.Field{
		field.String("player_id").Immutable(),
		field.String("other_id").Immutable(),
		field.String("kind").Immutable(),
		field.Int("won"),
		field.Int("lost"),
		field.Int("drawn"),
		field.Int64("played_at").Comment("When such a game last began or ended."),
	}
}

// Edges lists the relations.
func (Acquaintance) Edges() []ent.Edge {
	return []ent.Edge{
		toPlayer("player", "player_id"),
		toPlayer("other", "other_id"),
	}
}

// Indexes lists the indexes.
func (Acquaintance) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("player_id", "other_id", "kind").Unique(),
		index.Fields("player_id", "played_at"),
		index.Fields("other_id"),
	}
}
