package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Game is the authoritative state of one game of any kind. Its integer id orders games by age.
type Game struct{ ent.Schema }

// Fields lists the columns.
func (Game) Fields() []ent.Field {
	return []ent.Field{
		field.String("code").Unique().Immutable().Comment("The id that clients see."),
		field.String("kind").Immutable(),
		field.String("status"),
		field.Int("version"),
		field.Bool("listed").Immutable().Comment("Visibility is PUBLIC."),
		field.Bool("open_table").Immutable(),
		field.Bool("joinable").Comment("In the lobby: listed, with a free seat, and its players are not long gone."),
		field.Bool("scored").Comment("The win has been submitted."),
		field.Int("turn_seconds").Immutable().Comment("0 without a limit for each turn."),
		field.Int("clock_seconds").Immutable().Default(0).Comment("0 without a clock for the whole game."),
		field.Int("increment_seconds").Immutable().Default(0),
		field.Int("overtime_seconds").Immutable().Default(0),
		field.String("times_left").Optional().Comment("With a clock, each seat's milliseconds as the present turn began."),
		field.Bool("free_first_turn").Immutable().Default(false),
		field.Int("free_turns").Default(0).Comment("A bit for each seat whose clock has not yet started, from the lowest."),
		field.Int64("due_at").Optional().Comment("1 on a computer's turn; otherwise the deadline, by the clock of package uptime."),
		field.String("creator_id").Comment("Empty for an open table."),
		field.String("create_key").Optional().Nillable().Immutable().Comment("The idempotency key of createGame."),
		field.Bytes("create_hash").Optional().Immutable().Comment("SHA-256 of the request made with that key."),
		field.String("rematch_code").Comment("Empty until a rematch is offered."),
		field.String("rematch_of").Immutable().Comment("The code of the game that this is a rematch of."),
		field.String("event_kind").Optional().Immutable().Comment("What the game was arranged for, if anything."),
		field.String("event_code").Optional().Immutable(),
		field.Int64("created_at").Immutable(),
		field.Int64("updated_at"),
		field.Int64("played_at").Default(0).Comment("The last move, join or ending."),
		field.Int64("played_minute").Default(0).Comment("played_at in minutes. Indexing this spares a fast game an index write at each move."),
		field.Bytes("snapshot").Sensitive(),
	}
}

// Edges lists the relations.
func (Game) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("seats", Seat.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
		edge.To("moves", Move.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
	}
}

// Indexes lists the indexes.
func (Game) Indexes() []ent.Index {
	return []ent.Index{
		// All are partial, so that a game pays only for the lists it is on.
		index.Fields("status", "kind", "id").StorageKey("game_listed").Annotations(entsql.IndexWhere("listed")),
		index.Fields("status", "kind", "played_minute").StorageKey("game_played").Annotations(entsql.IndexWhere("listed")),
		index.Fields("kind", "status", "id").StorageKey("game_open_table").Annotations(entsql.IndexWhere("open_table")),
		index.Fields("id").StorageKey("game_joinable").Annotations(entsql.IndexWhere("joinable")),
		index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
		index.Fields("creator_id", "create_key").Unique().Annotations(entsql.IndexWhere("create_key IS NOT NULL")),
	}
}
