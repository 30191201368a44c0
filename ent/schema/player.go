// Package schema declares the tables. Times are Unix milliseconds, which compare and copy the same
// way in SQLite and PostgreSQL. A change here needs a migration: see CONTRIBUTING.md.
package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Player is a guest or an account.
type Player struct{ ent.Schema }

// Fields lists the columns.
func (Player) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.String("name"),
		field.String("username_key").Optional().Unique().Comment("The folded username; null for a guest."),
		field.String("likeness").Optional().Comment("What the username looks like; null for a guest."),
		field.String("likeness_tie").Default("").Comment("Empty, or the id of an account from when look-alikes were let in."),
		field.String("password_hash").Optional().Sensitive(),
		field.Int64("created_at").Immutable(),
		field.Int64("seen_at").Comment("When the player was last here, to within an hour."),
		field.Bool("is_host").Default(false),
	}
}

// Edges lists the relations.
func (Player) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("sessions", Session.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
		edge.To("api_tokens", APIToken.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
		edge.To("seats", Seat.Type).Annotations(entsql.OnDelete(entsql.SetNull)),
		edge.To("declined_seats", Seat.Type).Annotations(entsql.OnDelete(entsql.SetNull)),
		edge.To("scores", Score.Type).Annotations(entsql.OnDelete(entsql.SetNull)),
	}
}

// Indexes lists the indexes.
func (Player) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("likeness", "likeness_tie").Unique().Annotations(entsql.IndexWhere("likeness IS NOT NULL")),
		index.Fields("id").StorageKey("player_without_likeness").Annotations(entsql.IndexWhere("(username_key IS NOT NULL) AND (likeness IS NULL)")),
		index.Fields("seen_at", "id"),
		index.Fields("id").StorageKey("player_host").Annotations(entsql.IndexWhere("is_host")),
	}
}

// toPlayer is the edge of a row that is deleted with a player.
func toPlayer(name, column string) ent.Edge {
	return edge.To(name, Player.Type).Field(column).Unique().Required().Immutable().Annotations(entsql.OnDelete(entsql.Cascade))
}
