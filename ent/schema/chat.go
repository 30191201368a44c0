package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Chat numbers the messages of a game that has had any. Senders take turns at its row, not the game's.
type Chat struct{ ent.Schema }

// Fields lists the columns.
func (Chat) Fields() []ent.Field {
	return []ent.Field{
		field.Int("game_id").Immutable(),
		field.Int("last_number").Comment("It outlives its message, so that no number is used twice."),
		field.Int("sealed_through").Comment("last_number when a seat was last given up. Newcomers read on from here."),
	}
}

// Edges lists the relations.
func (Chat) Edges() []ent.Edge { return []ent.Edge{toGame()} }

// Indexes lists the indexes.
func (Chat) Indexes() []ent.Index { return []ent.Index{index.Fields("game_id").Unique()} }

// ChatMember lets a player read a chat, and says how far they have. Each who has taken a seat has one.
type ChatMember struct{ ent.Schema }

// Fields lists the columns.
func (ChatMember) Fields() []ent.Field {
	return []ent.Field{
		field.Int("game_id").Immutable(),
		field.String("player_id").Immutable(),
		field.Int("hidden_through").Comment("The chat's sealed_through when the player sat down."),
		field.Int("read_through"),
		field.Int64("news_at").Comment("When another player last wrote, or 0 once that has been read."),
	}
}

// Edges lists the relations.
func (ChatMember) Edges() []ent.Edge { return []ent.Edge{toGame(), toPlayer("player", "player_id")} }

// Indexes lists the indexes.
func (ChatMember) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("game_id", "player_id").Unique(),
		index.Fields("player_id", "news_at"),
	}
}

// Message is a line of a game's chat.
type Message struct{ ent.Schema }

// Fields lists the columns.
func (Message) Fields() []ent.Field {
	return []ent.Field{
		field.Int("game_id").Immutable(),
		field.Int("number").Immutable(),
		field.Int("seat").Immutable(),
		field.String("sender_id").Immutable(),
		field.String("text").Immutable().Sensitive(),
		field.String("idempotency_key").Optional().Nillable(),
		field.Int64("sent_at").Immutable(),
	}
}

// Edges lists the relations.
func (Message) Edges() []ent.Edge { return []ent.Edge{toGame(), toPlayer("sender", "sender_id")} }

// Indexes lists the indexes.
func (Message) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("game_id", "number").Unique(),
		// Null keys are distinct, so this one index also finds all that a player wrote.
		index.Fields("sender_id", "game_id", "idempotency_key").Unique(),
	}
}

// toGame is the edge of a row that is deleted with a game.
func toGame() ent.Edge {
	return edge.To("game", Game.Type).Field("game_id").Unique().Required().Immutable().Annotations(entsql.OnDelete(entsql.Cascade))
}
