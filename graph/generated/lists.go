// Package generated is gqlgen's executor for the schema.
package generated

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

// marshalInOrder takes the place of graphql.MarshalSliceConcurrently, by a rewrite that follows
// gqlgen in go:generate. That starts a goroutine for every item of every list, hundreds for one game
// of Scrabble, and has no setting to stop it. No field below the root waits for anything, so they
// would gain nothing. A panic is caught by the field that holds the list.
func marshalInOrder(ctx context.Context, length int, _ int64, _ bool, item func(context.Context, int) graphql.Marshaler) graphql.Array {
	items := make(graphql.Array, length)
	for i := range items {
		items[i] = item(graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: &i}), i)
	}
	return items
}
