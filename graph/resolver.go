// Package graph is the GraphQL API: the schema, and resolvers that read their arguments, make one
// call and shape the answer.
package graph

//go:generate go tool gqlgen generate
//go:generate sh generated/shortcuts.sh

import (
	"context"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph/generated"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/chat"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/meanings"
	"github.com/parlor/parlor/internal/people"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/push"
	"github.com/parlor/parlor/internal/scores"
	"github.com/parlor/parlor/internal/think"
	"github.com/parlor/parlor/internal/tournaments"
	"github.com/parlor/parlor/internal/watch"
	"github.com/parlor/parlor/internal/wordlists"
	"github.com/parlor/parlor/internal/wordsets"
)

// maxPage is the most items that one list returns.
const maxPage = 100

// Services is what the resolvers call.
type Services struct {
	Auth     *auth.Service
	Play     *play.Service
	Reader   *play.Reader
	Watch    *watch.Hub
	Chat     *chat.Service
	Scores   *scores.Service
	People   *people.Service
	Host     *host.Service
	Push     *push.Service
	Think    *think.Pool
	Words    *wordlists.Shelf
	Meanings *meanings.Service
	WordSets *wordsets.Service
	Now      func() time.Time
	// PublicURL is empty unless the host has said which address people use.
	PublicURL   string
	Tournaments *tournaments.Service
}

// Resolver is the root of all resolvers.
type Resolver struct{ Services }

// NewSchema returns the executable schema.
func NewSchema(services Services) graphql.ExecutableSchema {
	return generated.NewExecutableSchema(generated.Config{Resolvers: &Resolver{services}, Schema: served()})
}

// served is the schema without gqlgen's @defer, which no transport here delivers, and without a
// directive location that is too new for many clients: they stop at a name that they do not know.
var served = sync.OnceValue(func() *ast.Schema {
	schema := generated.NewExecutableSchema(generated.Config{}).Schema()
	delete(schema.Directives, "defer")
	const tooNew = "DIRECTIVE_DEFINITION"
	for _, directive := range schema.Directives {
		directive.Locations = slices.DeleteFunc(directive.Locations, func(location ast.DirectiveLocation) bool { return location == tooNew })
	}
	locations := schema.Types["__DirectiveLocation"]
	locations.EnumValues = slices.DeleteFunc(locations.EnumValues, func(value *ast.EnumValueDefinition) bool { return value.Name == tooNew })
	return schema
})

// PrintSchema writes the schema as one document.
func PrintSchema(w io.Writer) {
	formatter.NewFormatter(w, formatter.WithIndent("  ")).FormatSchema(served())
}

// caller returns who is calling, or the zero Player without a token.
func caller(ctx context.Context) auth.Player {
	if who := auth.CallerOf(ctx); who != nil {
		return who.Player
	}
	return auth.Player{}
}

// searcher says whose turn a search takes. Each field counts apart, so that where callers cannot be
// told from each other, a review still does not wait behind a queue of other searches.
func searcher(ctx context.Context) think.Caller {
	return think.Caller{Group: limit.Address(ctx), Member: caller(ctx).ID + " " + graphql.GetFieldContext(ctx).Field.Name}
}

func moveRequest(ctx context.Context, gameID string, expectedVersion *int, idempotencyKey *string) play.Request {
	return play.Request{GameID: gameID, CallerID: caller(ctx).ID, ExpectedVersion: expectedVersion, IdempotencyKey: idempotencyKey}
}

func checkPageSize(field string, size int) error {
	if size < 0 || size > maxPage {
		return engine.Invalid(field, "The page size `%s` must be from 0 to %d.", field, maxPage).Because(engine.BadRequest)
	}
	return nil
}

// orNull turns the zero value into GraphQL's null.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return new(value)
}

// orZero turns GraphQL's null into the zero value.
func orZero[T any](value *T) (zero T) {
	if value == nil {
		return zero
	}
	return *value
}

func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
