package graph

import (
	"encoding/json"
	"strconv"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/meanings"
	"github.com/parlor/parlor/internal/wordsets"
)

// MaxCost is the most that one operation may cost. One short value in a reply costs 1. A page of 100
// games of Scrabble with every field fits; so do 19 moves, or 9 calls of the solver.
const MaxCost = 200_000

const (
	// GameCost is that of reading one game from the database and decoding it.
	GameCost = 100
	// rootWork is the least that a field of Query or Mutation does.
	rootWork = GameCost
	// tournamentCost is that of reading a tournament's rows, and looking for its running games in the cache.
	tournamentCost = 10 * GameCost
	// bytesPerValue of a name or a text count as one more value.
	bytesPerValue = 16
	// rowsPerValue are as quick to skip as one value is to write.
	rowsPerValue = 20

	queryWeight    = 1_000
	mutationWeight = 10_000
	solverWeight   = 20_000
	// aloneWeight is for what an operation may ask for only once.
	aloneWeight = MaxCost/2 + 1
)

type fieldName struct{ parent, name string }

// weights limit how many root fields of a kind one operation has. They are not work that takes a
// turn here: the database, the solver and the hashing of passwords each have their own queue.
var weights = map[fieldName]int{
	{"Query", "scrabblePlays"}:     solverWeight,
	{"Query", "scrabbleAnalysis"}:  solverWeight,
	{"Query", "judgeScrabbleMove"}: solverWeight,
	{"Query", "scrabbleReview"}:    aloneWeight,
	{"Query", "readGcg"}:           aloneWeight,
	{"Query", "readWordSet"}:       aloneWeight,
	{"Mutation", "askForHint"}:     solverWeight,
	{"Mutation", "signUp"}:         aloneWeight,
	{"Mutation", "signIn"}:         aloneWeight,
	{"Mutation", "signInWithLink"}: aloneWeight,
	{"Mutation", "changePassword"}: aloneWeight,
	{"Mutation", "deleteAccount"}:  aloneWeight,

	{"Mutation", "createBackupLink"}: aloneWeight,
}

func weightOf(field *ast.Field, variables map[string]any) int {
	name := nameOf(field)
	if name == (fieldName{"Query", "scrabbleAnalysis"}) && field.ArgumentMap(variables)["depth"] != string(model.AnalysisDepthQuick) {
		return aloneWeight
	}
	return weights[name]
}

// resolverWork is what a resolver does for each item that it returns, apart from writing it.
var resolverWork = map[fieldName]int{
	{"Query", "myRecord"}:                  2_000, // it reads all of a player's results, so it takes a turn
	{"Query", "definitions"}:               400,   // it unpacks a block for the word, and one for each base
	{"Query", "twoLetterWords"}:            5,
	{"Query", "games"}:                     GameCost,
	{"Query", "readWordSet"}:               6_000, // a long text is slow to read, so it takes a turn
	{"Mutation", "createWordSet"}:          6_000,
	{"Query", "wordSet"}:                   2_000, // it reads a row for each pupil
	{"Query", "myWordSets"}:                10,
	{"Query", "people"}:                    10,
	{"Query", "messages"}:                  10,
	{"Query", "unreadChats"}:               20,
	{"Subscription", "unreadChatsUpdated"}: 20,
	{"Query", "hostMembers"}:               20,
	{"Query", "hostGames"}:                 GameCost,
	{"Query", "hostFigures"}:               2_000, // it reads every player
	{"Query", "tournament"}:                tournamentCost,
	{"Query", "myTournaments"}:             5,
	{"Tournament", "rounds"}:               400, // five of these cover the 2,016 bouts of the longest
	{"Tournament", "round"}:                32,
	{"Round", "games"}:                     GameCost,
	{"Game", "state"}:                      20,
}

// gamesAtStart is the most games that a subscription loads when it begins, if that is more than one.
var gamesAtStart = map[fieldName]int{
	{"Subscription", "myGamesUpdated"}: 500,
	{"Subscription", "lobbyUpdated"}:   50,
}

// ofPage is the length of a list whose parent has the page size, and so has counted its items.
const ofPage = 1

// lengths has every list without a page size: the longest that it can be, or its usual length where
// the longest is rare. The [Meter] counts real lengths. A list that is missing counts as maxPage.
var lengths = map[fieldName]int{
	{"Subscription", "lobbyUpdated"}:       50,
	{"Query", "apiTokens"}:                 50,
	{"Query", "hostActionsOnMe"}:           20,
	{"OpenGame", "names"}:                  3,
	{"Query", "blockedPlayers"}:            100,
	{"Acquaintance", "record"}:             len(model.AllGameKind),
	{"Query", "unreadChats"}:               100,
	{"Subscription", "unreadChatsUpdated"}: 100,
	{"Query", "myRecord"}:                  len(model.AllGameKind),
	{"Query", "scrabbleReview"}:            30,
	{"Query", "definitions"}:               meanings.MaxDefinitions,
	{"Query", "twoLetterWords"}:            130,
	{"GameConnection", "nodes"}:            ofPage,
	{"GameConnection", "edges"}:            ofPage,
	{"Game", "seats"}:                      4,
	{"Tournament", "rounds"}:               5,
	{"Tournament", "standings"}:            64,
	{"Tournament", "latecomers"}:           4,
	{"Round", "bouts"}:                     32,
	{"Round", "games"}:                     16,
	{"Bout", "sides"}:                      2,
	{"Hangman", "guesses"}:                 36,
	{"Hangman", "misses"}:                  10,
	{"WordSet", "entries"}:                 wordsets.MaxWords,
	{"WordSet", "finished"}:                wordsets.MaxWords,
	{"WordSet", "results"}:                 wordsets.MaxPupils,
	{"WordSet", "removed"}:                 5,
	{"WordSetResult", "words"}:             wordsets.MaxWords,
	{"WordSetReading", "entries"}:          wordsets.MaxWords,
	{"WordSetReading", "skipped"}:          10,
	{"WordSetReading", "problems"}:         10,
	{"WordSetProblem", "args"}:             1,
	{"TicTacToe", "grid"}:                  3,
	{"TicTacToe", "marks"}:                 9,
	{"TicTacToe", "winningLine"}:           3,
	{"Scrabble", "board"}:                  15,
	{"Scrabble", "rackSizes"}:              4,
	{"Scrabble", "help"}:                   4,
	{"Scrabble", "turns"}:                  30,
	{"ScrabbleTurn", "badWords"}:           1,
	{"ScrabbleRecord", "players"}:          2,
	{"ScrabbleRecord", "scores"}:           2,
	{"ScrabbleRecord", "turns"}:            30,
	{"ScrabbleReviewTurn", "board"}:        15,
	{"ScrabbleReviewTurn", "bestPlays"}:    5,
	{"ScrabbleReviewTurn", "leads"}:        3,
	{"ScrabbleReviewTurn", "choices"}:      5,
	{"ScrabbleReviewTurn", "winChances"}:   4,
	{"ScrabbleVerdict", "choices"}:         5,
	{"ScrabblePlays", "nodes"}:             ofPage,
	{"ScrabblePlay", "tiles"}:              4,
	{"ScrabblePlay", "words"}:              2,
	{"ScrabbleRules", "premiumSquares"}:    61,
	{"ScrabbleRules", "tiles"}:             33,
	{"Query", "lexicons"}:                  10,
	{"__Schema", "types"}:                  60,
	{"__Schema", "directives"}:             5,
	{"__Directive", "locations"}:           4,
	{"__Directive", "args"}:                1,
	{"__Type", "fields"}:                   8,
	{"__Type", "inputFields"}:              1,
	{"__Type", "interfaces"}:               1,
	{"__Type", "possibleTypes"}:            1,
	{"__Type", "enumValues"}:               2,
	{"__Field", "args"}:                    1,
}

// Price is what an operation is expected to take, or for a subscription each of its events. Past
// MaxCost the figures are not exact.
type Price struct {
	// Cost is Work and the weights of the root fields.
	Cost int
	// Work is the values in the reply and the games loaded for it.
	Work int
	// Fields is how many the operation selects, with its fragments written out.
	Fields int
	// GamesAtStart is the most games that a subscription loads once, when it begins.
	GamesAtStart int
}

// PriceOf weighs a validated operation.
func PriceOf(operation *ast.OperationDefinition, variables map[string]any) (price Price) {
	price.Work = price.add(operation.SelectionSet, variables)
	price.Cost += price.Work
	return price
}

// add notes what counts once, and returns the work for each object that selections apply to.
func (p *Price) add(selections ast.SelectionSet, variables map[string]any) (work int) {
	eachField(selections, func(field *ast.Field) {
		name := nameOf(field)
		p.Fields++
		switch {
		case field.Name == "__typename":
		case name.parent == "Query":
			p.Cost += max(queryWeight, weightOf(field, variables)) - rootWork
		case name.parent == "Mutation":
			p.Cost += max(mutationWeight, weights[name]) - rootWork
		case name.parent == "Subscription":
			p.GamesAtStart = max(1, gamesAtStart[name])
		}
		items := itemsOf(field, variables)
		work += keyCost(field) + workBefore(field, variables) + items*p.add(field.SelectionSet, variables)
		if len(field.SelectionSet) == 0 && field.Definition.Type.Elem != nil {
			work += items
		}
	})
	return min(work, MaxCost+1)
}

// eachField visits the fields that selections have for one object, whatever its type.
func eachField(selections ast.SelectionSet, visit func(*ast.Field)) {
	for _, selection := range selections {
		switch s := selection.(type) {
		case *ast.Field:
			visit(s)
		case *ast.InlineFragment:
			eachField(s.SelectionSet, visit)
		case *ast.FragmentSpread:
			eachField(s.Definition.SelectionSet, visit)
		}
	}
}

func nameOf(field *ast.Field) fieldName { return fieldName{field.ObjectDefinition.Name, field.Name} }

// keyCost is that of a field's name and a short value.
func keyCost(field *ast.Field) int { return 1 + len(field.Alias)/bytesPerValue }

// workBefore is what a field's resolver does before there is anything to write.
func workBefore(field *ast.Field, variables map[string]any) (work int) {
	name := nameOf(field)
	if each := resolverWork[name]; each > 0 {
		work = each * itemsOf(field, variables)
	}
	if (name.parent == "Query" || name.parent == "Mutation") && field.Name != "__typename" {
		offset, _ := intArgument(field, "offset", variables)
		work += rootWork + min(offset/rowsPerValue, MaxCost/4)
	}
	return work
}

// itemsOf returns how often the selections under a field are written.
func itemsOf(field *ast.Field, variables map[string]any) int {
	for _, argument := range []string{"first", "limit"} {
		if size, ok := intArgument(field, argument, variables); ok {
			return min(size, maxPage) // one that is too large is the resolver's to refuse
		}
	}
	if field.Definition.Type.Elem == nil {
		return 1
	}
	if length, ok := lengths[nameOf(field)]; ok {
		if last, ok := intArgument(field, "last", variables); ok {
			return min(last, length)
		}
		return length
	}
	return maxPage
}

// intArgument reports whether a field takes an argument, and returns its value, or maxPage if it has no plain one.
func intArgument(field *ast.Field, name string, variables map[string]any) (int, bool) {
	if field.Definition.Arguments.ForName(name) == nil {
		return 0, false
	}
	switch value := field.ArgumentMap(variables)[name].(type) {
	case int64:
		return max(0, int(value)), true
	case json.Number:
		if whole, err := strconv.Atoi(value.String()); err == nil {
			return max(0, whole), true
		}
	}
	return maxPage, true
}
