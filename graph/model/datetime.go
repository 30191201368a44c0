// Package model holds the Go types of the GraphQL schema.
package model

import (
	"time"

	"github.com/99designs/gqlgen/graphql"
)

// MarshalDateTime writes an instant in UTC, always with milliseconds so that the text sorts.
func MarshalDateTime(instant time.Time) graphql.Marshaler {
	return graphql.MarshalString(instant.UTC().Format("2006-01-02T15:04:05.000Z"))
}

// UnmarshalDateTime reads an RFC 3339 instant.
func UnmarshalDateTime(value any) (time.Time, error) { return graphql.UnmarshalTime(value) }
