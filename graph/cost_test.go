package graph

import (
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/limit"
)

func TestEveryListHasALengthAndEveryPriceAField(t *testing.T) {
	fields := map[fieldName]bool{}
	for _, kind := range served().Types {
		for _, field := range kind.Fields {
			name := fieldName{kind.Name, field.Name}
			fields[name] = true
			paged := field.Arguments.ForName("first") != nil || field.Arguments.ForName("limit") != nil
			if kind.Kind != ast.InputObject && field.Type.Elem != nil && !paged && lengths[name] == 0 {
				t.Errorf("add the list %v to lengths in cost.go", name)
			}
		}
	}
	for _, table := range []map[fieldName]int{weights, resolverWork, gamesAtStart, lengths} {
		for name := range table {
			if !fields[name] {
				t.Errorf("%v is priced, but is not in the schema", name)
			}
		}
	}
}

// everyField selects all that a type has, with the __typename that a caching client adds.
func everyField(typeName string) string {
	kind := served().Types[typeName]
	if kind.IsLeafType() {
		return ""
	}
	parts := []string{"{ __typename"}
	for _, member := range kind.Types {
		parts = append(parts, "... on", member, everyField(member))
	}
	for _, field := range kind.Fields {
		parts = append(parts, field.Name, everyField(field.Type.Name()))
	}
	return strings.Join(parts, " ") + "} "
}

func priceOf(t *testing.T, query string) Price {
	t.Helper()
	document, refused := gqlparser.LoadQueryWithRules(served(), query, nil)
	if refused != nil {
		t.Fatal(refused)
	}
	return PriceOf(document.Operations[0], nil)
}

func TestAnOperationIsPricedByWhatItLoadsAndWrites(t *testing.T) {
	board := "state { ... on Scrabble { " + apitest.Numbered(200, "b%d: board") + "} }"
	ids := apitest.Numbered(600, "a%d: id")
	for _, c := range []struct {
		name, query string
		fits        bool
	}{
		{"a page with every field", "{ games(first: 100) { nodes " + everyField("Game") + "} }", true},
		{"the same by its edges", "{ games(first: 100) { edges " + everyField("GameEdge") + "} }", true},
		{"a review with every field", `{ scrabbleReview(gameId: "") ` + everyField("ScrabbleReviewTurn") + "}", true},
		{"two quick analyses", "{" + apitest.Numbered(2, `a%d: scrabbleAnalysis(board: [], rack: "") { kind }`) + "}", true},
		{"two deep analyses", "{" + apitest.Numbered(2, `a%d: scrabbleAnalysis(board: [], rack: "", depth: DEEP) { kind }`) + "}", false},
		{"a lobby with every field", "subscription { lobbyUpdated " + everyField("Game") + "}", true},
		{"introspection", introspection.Query, true},
		{"nine pages", "{" + apitest.Numbered(9, "a%d: games(first: 100) { nodes { id } }") + "}", true},
		{"160 pages", "{" + apitest.Numbered(160, "a%d: games(first: 100) { nodes { id } }") + "}", false},
		{"20 pages that show no game", "{" + apitest.Numbered(20, "a%d: games(first: 100) { __typename }") + "}", false},
		{"aliases of a list of scalars", "{ games(first: 100) { nodes { " + board + "} } }", false},
		{"aliases under four seats", "{ games(first: 100) { nodes { seats { player { " + ids + "} } } } }", false},
		{"short aliases", "{ games(first: 100) { nodes { " + ids + "} } }", true},
		{"long aliases", "{ games(first: 100) { nodes { " + apitest.Numbered(600, "a%063d: id") + "} } }", false},
		{"edges beside nodes", "{ games(first: 100) { nodes " + everyField("Game") + "edges " + everyField("GameEdge") + "} }", false},
		{"a page of less than none", "{ a: games(first: -100) { nodes { " + board + "} } games(first: 100) { nodes { " + board + "} } }", false},
		{"aliases of descriptions", "{ __schema { types { fields { " + apitest.Numbered(500, "a%d: description") + "} } } }", false},
	} {
		if cost := priceOf(t, c.query).Cost; cost <= MaxCost != c.fits {
			t.Errorf("%s costs %d", c.name, cost)
		}
	}
}

func TestAMoveWithEveryFieldIsLight(t *testing.T) {
	if work := priceOf(t, `mutation { passTurn(gameId: "") `+everyField("Game")+"}").Work; work > limit.Light/2 {
		t.Errorf("it is %d of work", work)
	}
}
