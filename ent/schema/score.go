package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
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
		field.Bytes("sort_name").Comment("The name's sort key. Scores with the same key have the same name."),
		field.Bool("best").Optional().Comment("Whether this is its name's best on its table; null until sort_name is a sort key."),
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
		// The table with each name once; a name's best; and the score that follows it when it is removed.
		// The last two begin with different columns, or SQLite would look for a best among all of a name's scores.
		index.Fields("board", "rank", "sort_name", "id").StorageKey("score_best").Annotations(entsql.IndexWhere("best")),
		index.Fields("sort_name", "board").Unique().StorageKey("score_best_of_name").Annotations(entsql.IndexWhere("best")),
		index.Fields("board", "sort_name", "rank", "id").StorageKey("score_of_name"),
		index.Fields("id").StorageKey("score_without_key").Annotations(entsql.IndexWhere("best IS NULL")),
	}
}
