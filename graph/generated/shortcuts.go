// Package generated is gqlgen's executor for the schema.
package generated

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

// marshalInOrder takes the place of graphql.MarshalSliceConcurrently, which starts a goroutine for
// every item of every list: hundreds for one game of Scrabble. gqlgen has no setting for this, so
// the calls are rewritten after it has run. A panic is caught by the field that holds the list.
//
// It assumes that no field of an item waits for anything, since the waits would add up and a
// dataloader would batch nothing. TestNoResolverUnderAListWaits holds the schema to that.
func marshalInOrder(ctx context.Context, length int, _ int64, _ bool, item func(context.Context, int) graphql.Marshaler) graphql.Array {
	items := make(graphql.Array, length)
	for i := range items {
		items[i] = item(graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: &i}), i)
	}
	return items
}
