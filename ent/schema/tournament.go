package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Tournament is a series of rounds between its entrants.
type Tournament struct{ ent.Schema }

// Fields lists the columns.
func (Tournament) Fields() []ent.Field {
	return []ent.Field{
		field.String("code").Unique().Immutable().Comment("The id that clients see."),
		field.String("title").Immutable(),
		field.String("pairing").Immutable(),
		field.Bytes("template").Immutable().Comment("What each of its games is made from."),
		field.String("status"),
		field.Int("version").Comment("Rises with each change to the tournament, its entrants or its bouts."),
		field.Int("round").Comment("The newest round, or 0 before the first."),
		field.Int("last_round").Comment("The round that ends the tournament, or 0 if that is not known."),
		field.String("organiser_id").Optional().Comment("Null once the organiser is deleted."),
		field.String("create_key").Optional().Nillable().Comment("The idempotency key of createTournament."),
		field.Bytes("create_hash").Optional().Immutable().Comment("SHA-256 of the request made with that key."),
		field.Int64("created_at").Immutable(),
	}
}

// Edges lists the relations.
func (Tournament) Edges() []ent.Edge { return []ent.Edge{outlivingPlayer("organiser", "organiser_id")} }

// Indexes lists the indexes.
func (Tournament) Indexes() []ent.Index {
	// Null keys are distinct, so this one index also finds all that a player organises.
	return []ent.Index{index.Fields("organiser_id", "create_key").Unique()}
}

// Entrant is a player's place in a tournament.
type Entrant struct{ ent.Schema }

// Fields lists the columns.
func (Entrant) Fields() []ent.Field {
	return []ent.Field{
		field.Int("tournament_id").Immutable(),
		field.Int("number").Immutable().Comment("Rises in the order of joining, with gaps."),
		field.String("player_id").Optional().Comment("Null once the player is deleted."),
		field.String("state").Comment("ASKING, PLAYING or WITHDRAWN."),
	}
}

// Edges lists the relations.
func (Entrant) Edges() []ent.Edge {
	return []ent.Edge{toTournament(), outlivingPlayer("player", "player_id")}
}

// Indexes lists the indexes.
func (Entrant) Indexes() []ent.Index {
	return []ent.Index{index.Fields("tournament_id", "number").Unique(), index.Fields("player_id", "tournament_id").Unique()}
}

// Bout is two entrants who meet in a round, or one who has a bye. It keeps the result, so that the
// standings need no game.
type Bout struct{ ent.Schema }

// Fields lists the columns.
func (Bout) Fields() []ent.Field {
	return []ent.Field{
		field.Int("tournament_id").Immutable(),
		field.Int("round").Immutable(),
		field.Int("first_entrant").Immutable().Comment("The number of the entrant in seat 1."),
		field.Int("second_entrant").Immutable().Comment("0 for a bye."),
		field.String("game_code").Optional().Unique().Comment("Null without a game."),
		field.String("outcome").Comment("Empty until it is decided."),
		field.Bool("awarded").Comment("The outcome was given, and not played for."),
		field.Int("first_score").Optional().Nillable(),
		field.Int("second_score").Optional().Nillable(),
	}
}

// Edges lists the relations.
func (Bout) Edges() []ent.Edge { return []ent.Edge{toTournament()} }

// Indexes lists the indexes.
func (Bout) Indexes() []ent.Index {
	return []ent.Index{index.Fields("tournament_id", "round", "first_entrant").Unique()}
}

func toTournament() ent.Edge {
	return edge.To("tournament", Tournament.Type).Field("tournament_id").Unique().Required().Immutable().Annotations(entsql.OnDelete(entsql.Cascade))
}

// outlivingPlayer is the edge of a row that stays when its player is deleted.
func outlivingPlayer(name, column string) ent.Edge {
	return edge.To(name, Player.Type).Field(column).Unique().Annotations(entsql.OnDelete(entsql.SetNull))
}
