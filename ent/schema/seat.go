package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Seat is a place at a game. It repeats the game's kind and status so that one index lists a player's games.
type Seat struct{ ent.Schema }

// Fields lists the columns.
func (Seat) Fields() []ent.Field {
	return []ent.Field{
		field.Int("game_id").Immutable(),
		field.Int("number").Immutable(),
		field.String("occupant").Comment("FREE, RESERVED, PLAYER, ANYONE or a bot level."),
		field.String("player_id").Optional().Nillable().Comment("Null in a PLAYER seat once the player is deleted."),
		field.String("declined_by").Optional().Nillable().Comment("Who turned down this seat, while it is free."),
		field.String("name").Optional().Comment("Who plays this seat in a game at one screen."),
		field.String("kind").Immutable().Comment("Empty in a hidden game."),
		field.String("status"),
		field.String("result").Comment("Set when the game ends, if it counts toward the record of the player."),
		field.Int64("ended_at").Optional().Comment("When the game ended."),
	}
}

// Edges lists the relations.
func (Seat) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("game", Game.Type).Ref("seats").Field("game_id").Unique().Required().Immutable(),
		edge.From("player", Player.Type).Ref("seats").Field("player_id").Unique(),
		edge.From("decliner", Player.Type).Ref("declined_seats").Field("declined_by").Unique(),
	}
}

// Indexes lists the indexes.
func (Seat) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("game_id", "number").Unique(),
		index.Fields("player_id", "status", "kind", "game_id"),
		index.Fields("player_id", "kind", "ended_at", "game_id").StorageKey("seat_ended").Annotations(entsql.IndexWhere("ended_at IS NOT NULL")),
		index.Fields("declined_by").Annotations(entsql.IndexWhere("declined_by IS NOT NULL")),
	}
}
