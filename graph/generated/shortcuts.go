// Package generated is gqlgen's executor for the schema. gqlgen has no settings for the shortcuts in
// this file, so shortcuts.sh rewrites its calls after it has run.
package generated

import (
	"context"
	"io"
	"reflect"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// marshalInOrder takes the place of graphql.MarshalSliceConcurrently, which starts a goroutine for
// every item of every list: hundreds for one game of Scrabble. A panic is caught by the field that holds the list.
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

// longText is a length in bytes that ids and most names stay under.
const longText = 32

// plainField takes the place of graphql.ResolveField for a field that is only read from a struct. A small
// value cannot fail and adds little to a reply, so it is written without a context of its own and without middleware.
func plainField[T any](
	ctx context.Context, operation *graphql.OperationContext, field graphql.CollectedField,
	describe func(context.Context, graphql.CollectedField) (*graphql.FieldContext, error),
	value T, marshal func(context.Context, ast.SelectionSet, T) graphql.Marshaler, nonNull bool,
) graphql.Marshaler {
	if isSmall(reflect.ValueOf(&value).Elem(), nonNull) {
		return marshal(ctx, nil, value)
	}
	// A copy, so that only this path puts the value on the heap.
	kept := value
	return graphql.ResolveField(ctx, operation, field, describe, func(context.Context) (any, error) { return kept, nil }, nil, marshal, true, nonNull)
}

// isSmall reports whether a value is a whole number, a boolean, a short text, or a null where one is allowed.
func isSmall(value reflect.Value, nonNull bool) bool {
	if value.Kind() == reflect.Pointer || value.Kind() == reflect.Slice {
		if value.IsNil() {
			return !nonNull
		}
		value = reflect.Indirect(value)
	}
	return value.Kind() == reflect.Bool || value.CanInt() || value.Kind() == reflect.String && value.Len() < longText
}

// object takes the place of graphql.FieldSet, which makes a map and an iterator to write each object.
type object struct {
	*graphql.FieldSet

	fields []graphql.CollectedField
}

func newObject(fields []graphql.CollectedField) *object {
	return &object{graphql.NewFieldSet(fields), fields}
}

// fewFields are quicker to search for a repeated name than to put in a map.
const fewFields = 32

func (o *object) MarshalGQL(w io.Writer) {
	if len(o.fields) == 0 || len(o.fields) > fewFields {
		o.FieldSet.MarshalGQL(w)
		return
	}
	opening := `{"`
	for i := range o.fields {
		name := o.fields[i].Alias
		if slices.ContainsFunc(o.fields[:i], func(earlier graphql.CollectedField) bool { return earlier.Alias == name }) {
			continue
		}
		// A GraphQL name has nothing to escape.
		writeAll(w, opening, name, `":`)
		o.Values[i].MarshalGQL(w)
		opening = `,"`
	}
	writeAll(w, "}")
}

func writeAll(w io.Writer, texts ...string) {
	for _, text := range texts {
		_, _ = io.WriteString(w, text) // The executor writes to a buffer.
	}
}
