package transport

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/introspection"
)

// kindsWith has the fields of __Type that the specification makes null for every other kind of
// type. gqlgen gives an empty list or false.
var kindsWith = map[string][]string{
	"fields":        {"OBJECT", "INTERFACE"},
	"interfaces":    {"OBJECT", "INTERFACE"},
	"possibleTypes": {"INTERFACE", "UNION"},
	"enumValues":    {"ENUM"},
	"inputFields":   {"INPUT_OBJECT"},
	"isOneOf":       {"INPUT_OBJECT"},
}

// nullOtherKinds is a middleware for fields that applies kindsWith.
func nullOtherKinds(ctx context.Context, resolve graphql.Resolver) (any, error) {
	if field := graphql.GetFieldContext(ctx); field.Object == "__Type" {
		kinds := kindsWith[field.Field.Name]
		if described, ok := field.Parent.Result.(*introspection.Type); ok && kinds != nil && !slices.Contains(kinds, described.Kind()) {
			return nil, nil
		}
	}
	return resolve(ctx)
}
