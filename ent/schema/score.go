package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Score is an entry on a table of top scores. It outlives its game.
type Score struct{ ent.Schema }

// Fields lists the columns.
func (Score) Fields() []ent.Field {
	return []ent.Field{
		field.String("board").Immutable().Comment("The name of the table."),
		field.String("kind").Immutable(),
		field.Int("score").Immutable(),
		field.Int("rank").Immutable().Comment("The score, negated where higher is better."),
		field.String("name").Immutable(),
		field.Bytes("sort_name").Immutable().Comment("The folded name, as bytes so that no collation applies."),
		field.String("game_code").Unique().Immutable(),
		field.String("player_id").Optional().Nillable(),
		field.Int64("created_at").Immutable(),
	}
}

// Edges lists the relations.
func (Score) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("player", Player.Type).Ref("scores").Field("player_id").Unique(),
	}
}

// Indexes lists the indexes.
func (Score) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("board", "rank", "sort_name", "id"),
		index.Fields("player_id"),
	}
}
