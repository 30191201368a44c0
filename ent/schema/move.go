package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Move is a line of a game's append-only log.
type Move struct{ ent.Schema }

// Fields lists the columns.
func (Move) Fields() []ent.Field {
	return []ent.Field{
		field.Int("game_id").Immutable(),
		field.Int("version").Immutable().Comment("The version that the move led to."),
		field.Int("seat").Immutable(),
		field.String("action").Immutable().Comment("PLAY, TAKE_BACK, HINT, RESIGNED, TIMED_OUT or OVERTIME."),
		field.Bytes("payload").Optional().Immutable().Sensitive().Comment("The JSON of a PLAY, or the seconds of OVERTIME."),
		field.Bytes("hand").Optional().Immutable().Sensitive().Comment("The JSON of what the seat held before."),
		field.String("actor").Immutable().Comment("The id of the caller; empty without one."),
		field.String("idempotency_key").Optional().Nillable().Immutable(),
		field.Int64("created_at").Immutable(),
	}
}

// Edges lists the relations.
func (Move) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("game", Game.Type).Ref("moves").Field("game_id").Unique().Required().Immutable(),
	}
}

// Indexes lists the indexes.
func (Move) Indexes() []ent.Index {
	return []ent.Index{
		// Null keys are distinct, so this one index also finds a whole log.
		index.Fields("game_id", "actor", "idempotency_key").Unique(),
	}
}
