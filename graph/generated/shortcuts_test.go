package generated_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/parlor/parlor/graph/generated"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/auth"
)

const longName = "Augusta Ada King, Countess of Lovelace"

// resolvers answers `me` and fails `serverTime`.
type resolvers struct {
	generated.ResolverRoot

	failures int
}

func (r *resolvers) Query() generated.QueryResolver { return queries{root: r} }

type queries struct {
	generated.QueryResolver

	root *resolvers
}

func (queries) Me(context.Context) (*auth.Player, error) {
	return &auth.Player{ID: "1", Name: longName}, nil
}

func (q queries) ServerTime(context.Context) (*time.Time, error) {
	q.root.failures++
	return nil, errors.New("no clock")
}

func run(t *testing.T, root *resolvers, query string, middleware graphql.FieldMiddleware) *graphql.Response {
	t.Helper()
	exec := executor.New(generated.NewExecutableSchema(generated.Config{Resolvers: root}))
	exec.AroundFields(middleware)
	ctx := graphql.StartOperationTrace(t.Context())
	operation, refused := exec.CreateOperationContext(ctx, &graphql.RawParams{Query: query})
	if refused != nil {
		t.Fatal(refused)
	}
	next, ctx := exec.DispatchOperation(ctx, operation)
	return next(ctx)
}

func TestOnlySmallPlainValuesSkipTheFieldMiddleware(t *testing.T) {
	var seen []string
	response := run(t, &resolvers{}, "{ me { id name isGuest } }", func(ctx context.Context, next graphql.Resolver) (any, error) {
		seen = append(seen, graphql.GetPath(ctx).String())
		return next(ctx)
	})
	apitest.Same(t, "data", string(response.Data), `{"me":{"id":"1","name":"`+longName+`","isGuest":false}}`)
	apitest.Same(t, "fields seen", seen, []string{"me", "me.name"})
}

func passOn(ctx context.Context, next graphql.Resolver) (any, error) { return next(ctx) }

func TestAFailingScalarResolverRunsOnce(t *testing.T) {
	root := &resolvers{}
	response := run(t, root, "{ serverTime }", passOn)
	apitest.Same(t, "failures", []any{root.failures, len(response.Errors), response.Errors[0].Path.String()}, []any{1, 1, "serverTime"})
}

func TestAnObjectHasEachNameOnceAndInOrder(t *testing.T) {
	many := apitest.Numbered(40, "a%d: id")
	for selection, want := range map[string]string{
		"id @skip(if: true)":                     `{}`,
		"b: id a: id ... on Player { b: id id }": `{"b":"1","a":"1","id":"1"}`,
		many + "a1: id":                          "{" + strings.Join(strings.Fields(apitest.Numbered(40, `"a%d":"1"`)), ",") + "}",
	} {
		apitest.Same(t, selection, string(run(t, &resolvers{}, "{ me { "+selection+" } }", passOn).Data), `{"me":`+want+`}`)
	}
}

// neverWait lists the resolvers that can run for each item of a list. Add one only if it works from
// what its list has read, or from queries that the whole list shares: none for each item.
var neverWait = map[string]bool{
	"Game.state":     true,
	"Round.games":    true,
	"Score.place":    true,
	"Scrabble.turns": true,
}

func TestNoResolverUnderAListWaits(t *testing.T) {
	schema := generated.NewExecutableSchema(generated.Config{}).Schema()
	underList := map[string]bool{}
	var reach func(*ast.Definition)
	reach = func(kind *ast.Definition) {
		for _, object := range schema.GetPossibleTypes(kind) {
			if !underList[strings.ToLower(object.Name)] {
				underList[strings.ToLower(object.Name)] = true
				for _, field := range object.Fields {
					reach(schema.Types[field.Type.Name()])
				}
			}
		}
	}
	for _, kind := range schema.Types {
		for _, field := range kind.Fields {
			if field.Type.Elem != nil {
				reach(schema.Types[field.Type.Name()])
			}
		}
	}
	found := map[string]bool{}
	for object := range reflect.TypeFor[generated.ResolverRoot]().Methods() {
		if underList[strings.ToLower(object.Name)] {
			for field := range object.Type.Out(0).Methods() {
				found[object.Name+"."+strings.ToLower(field.Name[:1])+field.Name[1:]] = true
			}
		}
	}
	apitest.Same(t, "resolvers under a list, which run one after another (see neverWait)", found, neverWait)
}
