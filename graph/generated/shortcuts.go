// Package generated is gqlgen's executor for the schema.
package generated

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// gqlgen has no setting for either of these, so go:generate rewrites its calls after it has run.
// They rely on this schema: below the root, no field waits for anything and no scalar has a resolver.

// marshalInOrder takes the place of graphql.MarshalSliceConcurrently, which starts a goroutine for
// every item of every list: hundreds for one game of Scrabble. A panic is caught by the field that
// holds the list.
func marshalInOrder(ctx context.Context, length int, _ int64, _ bool, item func(context.Context, int) graphql.Marshaler) graphql.Array {
	items := make(graphql.Array, length)
	for i := range items {
		items[i] = item(graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: &i}), i)
	}
	return items
}

// resolveField takes the place of graphql.ResolveField. A scalar below the root is only read from a
// struct, so it does without the context that would give an error its path.
func resolveField[T any](
	ctx context.Context, operation *graphql.OperationContext, field graphql.CollectedField,
	describe func(context.Context, graphql.CollectedField) (*graphql.FieldContext, error),
	read func(context.Context) (any, error),
	middleware func(context.Context, graphql.Resolver) graphql.Resolver,
	marshal func(context.Context, ast.SelectionSet, T) graphql.Marshaler,
	recoverPanics, nonNull bool,
) graphql.Marshaler {
	parent := field.ObjectDefinition.Name
	if len(field.Selections) == 0 && len(field.Definition.Arguments) == 0 && middleware == nil && parent != "Query" && parent != "Mutation" {
		if value, err := read(ctx); err == nil {
			if typed, ok := value.(T); ok {
				return marshal(ctx, nil, typed)
			}
		}
	}
	return graphql.ResolveField(ctx, operation, field, describe, read, middleware, marshal, recoverPanics, nonNull)
}
