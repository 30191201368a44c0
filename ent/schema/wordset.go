package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// WordSet is a list of words that many people guess from one link.
type WordSet struct{ ent.Schema }

// Fields lists the columns.
func (WordSet) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.String("owner_id").Immutable(),
		field.String("title").Immutable(),
		field.Bytes("entries").Immutable().Sensitive().Comment("The phrases and clues, as JSON."),
		field.Int("size").Immutable(),
		field.Int("max_tries").Immutable(),
		field.Bool("gentle").Immutable(),
		field.Bool("open"),
		field.Int("version").Comment("It rises with each change to the set or its pupils."),
		field.String("create_key").Optional().Nillable().Comment("The idempotency key of createWordSet."),
		field.Int64("created_at").Immutable(),
	}
}

// Edges lists the relations.
func (WordSet) Edges() []ent.Edge { return []ent.Edge{toPlayer("owner", "owner_id")} }

// Indexes lists the indexes.
func (WordSet) Indexes() []ent.Index {
	// Null keys are distinct, so this one index also finds all that a player owns.
	return []ent.Index{index.Fields("owner_id", "create_key").Unique()}
}

// Pupil is a player's place in a word set, with all of their results.
type Pupil struct{ ent.Schema }

// Fields lists the columns.
func (Pupil) Fields() []ent.Field {
	return []ent.Field{
		field.String("set_id").Immutable(),
		field.String("player_id").Immutable(),
		field.String("name").Comment("What they are called in this set."),
		field.Bool("removed"),
		field.String("marks").Comment("One character for each entry, as the API's WordSetResult.marks."),
		field.String("game_code").Comment("Their latest game, which may since have been deleted; empty before the first."),
		field.Int("word").Comment("Which entry that game is about, from 0."),
	}
}

// Edges lists the relations.
func (Pupil) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("word_set", WordSet.Type).Field("set_id").Unique().Required().Immutable().Annotations(entsql.OnDelete(entsql.Cascade)),
		toPlayer("player", "player_id"),
	}
}

// Indexes lists the indexes.
func (Pupil) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("set_id", "player_id").Unique(),
		index.Fields("player_id"),
	}
}
