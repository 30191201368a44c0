package graph

import (
	"encoding/json"
	"strconv"

	"github.com/vektah/gqlparser/v2/ast"
)

// MaxCost is the most that one operation may cost. A plain field costs 1. A page of 100 games of
// Scrabble with every field fits; so do 19 moves, or 9 calls of the solver.
const MaxCost = 200_000

const (
	queryWeight    = 1_000
	mutationWeight = 10_000
	solverWeight   = 20_000
	// aloneWeight is for work that an operation may ask for only once.
	aloneWeight = MaxCost/2 + 1
)

type fieldName struct{ parent, name string }

var weights = map[fieldName]int{
	{"Query", "scrabblePlays"}:     solverWeight,
	{"Query", "scrabbleReview"}:    aloneWeight,
	{"Mutation", "signUp"}:         aloneWeight,
	{"Mutation", "signIn"}:         aloneWeight,
	{"Mutation", "changePassword"}: aloneWeight,
	{"Mutation", "deleteAccount"}:  aloneWeight,
}

// usualLengths are those of the lists that hold many objects and have no page size.
var usualLengths = map[fieldName]int{
	{"Subscription", "lobbyUpdated"}:    50,
	{"Query", "scrabbleReview"}:         30,
	{"Query", "apiTokens"}:              50,
	{"Game", "seats"}:                   2,
	{"Scrabble", "turns"}:               30,
	{"ScrabbleReviewTurn", "bestPlays"}: 5,
	{"ScrabblePlay", "tiles"}:           4,
	{"ScrabblePlay", "words"}:           2,
	{"ScrabbleRules", "premiumSquares"}: 61,
	{"ScrabbleRules", "tiles"}:          27,
	{"__Schema", "types"}:               60,
	{"__Type", "fields"}:                8,
}

// Cost weighs a validated operation. Past MaxCost the figure is not exact.
func Cost(operation *ast.OperationDefinition, variables map[string]any) int {
	return selectionCost(operation.SelectionSet, variables)
}

func selectionCost(selections ast.SelectionSet, variables map[string]any) (cost int) {
	for _, selection := range selections {
		switch s := selection.(type) {
		case *ast.Field:
			cost += fieldCost(s, variables)
		case *ast.InlineFragment:
			cost += selectionCost(s.SelectionSet, variables)
		case *ast.FragmentSpread:
			cost += selectionCost(s.Definition.SelectionSet, variables)
		}
	}
	return min(cost, MaxCost+1)
}

func fieldCost(field *ast.Field, variables map[string]any) int {
	name := fieldName{field.ObjectDefinition.Name, field.Name}
	weight := 1
	switch {
	case field.Name == "__typename":
	case name.parent == "Query":
		weight = max(queryWeight, weights[name])
	case name.parent == "Mutation":
		weight = max(mutationWeight, weights[name])
	}
	if len(field.SelectionSet) == 0 {
		return weight
	}
	return weight + max(1, usualLengths[name], pageSize(field, variables))*selectionCost(field.SelectionSet, variables)
}

// pageSize returns a field's `first` or `limit`, or 0. One that is too large is the resolver's to refuse.
func pageSize(field *ast.Field, variables map[string]any) int {
	for _, argument := range field.Definition.Arguments {
		if argument.Name != "first" && argument.Name != "limit" {
			continue
		}
		var size int
		switch value := field.ArgumentMap(variables)[argument.Name].(type) {
		case int64:
			size = int(value)
		case json.Number:
			size, _ = strconv.Atoi(value.String())
		default:
			size = maxPage
		}
		return min(size, maxPage)
	}
	return 0
}
