package transport_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

// withJSON returns the variable $v as this very text, which a Go value could not always give.
func withJSON(text string) vars { return vars{"v": json.RawMessage(text)} }

func TestAVariableIsCoercedAsTheSpecificationSays(t *testing.T) {
	p := servertest.Once(t)
	const (
		anInt    = "query ($v: Int!) { topScores(offset: $v) { id } }"
		aString  = "mutation ($v: String) { signInAsGuest(name: $v) { token } }"
		aBoolean = "query ($v: Boolean!) { serverTime @include(if: $v) }"
		anID     = "query ($v: ID!) { game(id: $v) { id } }"
		anEnum   = "query ($v: GameStatus) { games(status: $v) { nodes { id } } }"
		anInput  = "mutation ($v: CreateGameInput!) { createGame(input: $v) { id } }"
		outside  = ": must be a whole number from -2147483648 to 2147483647."
		notAnID  = ": must be an ID, which is a string or a whole number."
	)
	tiles := `query ($v: [TileInput!]!) { scoreScrabblePlay(board: [` + strings.Repeat(`"..............." `, 15) + `], tiles: $v) { score } }`
	const tile = `{"row": 8, "column": 8, "letter": "A"}`
	for _, c := range []struct{ query, value, refusal string }{
		{anInt, `1.0`, ""}, {anInt, `1e2`, ""}, {anInt, `2147483647`, ""}, {anInt, `-0`, ""},
		{anInt, `"1"`, ": must be an Int, not a string."}, {anInt, `true`, ": must be an Int, not true or false."},
		{anInt, `[1]`, ": must be an Int, not a list."}, {anInt, `null`, ": cannot be null."},
		{anInt, `1.5`, outside}, {anInt, `2147483648`, outside}, {anInt, `-2147483649`, outside}, {anInt, `1e999`, outside},
		{aString, `"7"`, ""}, {aString, `null`, ""}, {aString, `7`, ": must be a String, not a number."},
		{aString, `{}`, ": must be a String, not an object."},
		{aBoolean, `false`, ""}, {aBoolean, `"true"`, ": must be a Boolean, not a string."}, {aBoolean, `1`, ": must be a Boolean, not a number."},
		{anID, `"x"`, ""}, {anID, `123456789012345678901234567890`, ""}, {anID, `4.0`, ""},
		{anID, `4.5`, notAnID}, {anID, `1e999`, notAnID}, {anID, `true`, notAnID},
		{anEnum, `"WAITING"`, ""}, {anEnum, `0`, ": must be one of WAITING, IN_PROGRESS, FINISHED."},
		{anInput, `{"kind": "TIC_TAC_TOE", "opponents": "SELF", "hangman": null}`, ""},
		{anInput, `"HANGMAN"`, ": must be an object of type CreateGameInput, not a string."},
		{anInput, `{}`, ".kind: must be defined."},
		{anInput, `{"kind": "HANGMAN", "colour": 1}`, `: CreateGameInput has no field "colour".`},
		{anInput, `{"kind": "HANGMAN", "turnSeconds": "60"}`, ".turnSeconds: must be an Int, not a string."},
		{anInput, `{"kind": "HANGMAN", "hangman": {"phrases": null}}`, ".hangman.phrases: cannot be null."},
		{anInput, `{"kind": "TIC_TAC_TOE", "opponents": [null]}`, ".opponents[0]: cannot be null."},
		{tiles, `[` + tile + `, {"row": 8.0, "column": 9, "letter": "T", "__typename": "Tile"}]`, ""},
		{tiles, `[` + tile + `, {"row": 8.5, "column": 9, "letter": "T"}]`, "[1].row" + outside},
		{tiles, `[[` + tile + `]]`, "[0]: must be an object of type TileInput, not a list."},
	} {
		want := "<nil>"
		if c.refusal != "" {
			want = "GRAPHQL_VALIDATION_FAILED: Variable $v" + c.refusal
		}
		apitest.Same(t, fmt.Sprintf("%.30s %s", c.query, c.value), fmt.Sprint(p.Try(c.query, withJSON(c.value), nil)), want)
	}
}

func TestAWholeNumberWithAPointKeepsItsValue(t *testing.T) {
	p := servertest.Once(t)
	var marked struct{ State struct{ Grid []string } }
	p.Do(`mutation ($v: Int!) { placeMark(gameId: "`+p.Create(apitest.TicTacToe).ID+`", row: $v, column: 3) { state { ... on TicTacToe { grid } } } }`,
		withJSON("2.0"), &marked)
	apitest.Same(t, "grid", marked.State.Grid, []string{"...", "..X", "..."})
}

func TestAnIntInTheDocumentHas32Bits(t *testing.T) {
	p := servertest.Once(t)
	apitest.Same(t, "largest", p.CodeOfQuery("{ topScores(offset: 2147483647) { id } }"), "")
	apitest.Same(t, "one more", p.CodeOfQuery("{ topScores(offset: 2147483648) { id } }"), "GRAPHQL_VALIDATION_FAILED")
}

func TestANullVariableIsRefusedWhereverNullIsNotAllowed(t *testing.T) {
	p := servertest.Once(t)
	for _, query := range []string{
		"query ($v: Boolean = true) { serverTime @skip(if: $v) }",
		"query ($v: Boolean = true) { games { pageInfo { hasNextPage @include(if: $v) } } }",
		"query ($v: Boolean = true) { ... @skip(if: $v) { serverTime } }",
		"query ($v: Boolean = true) { ...a @include(if: $v) } fragment a on Query { serverTime }",
		"query ($v: Boolean = true) { ...a } fragment a on Query { serverTime @skip(if: true) @include(if: $v) }",
		"subscription ($v: Boolean = false) { lobbyUpdated @skip(if: $v) { id } }",
		"mutation ($v: GameKind = HANGMAN) { signInAsGuest { token } createGame(input: {kind: $v}) { id } }",
		"mutation ($v: PhraseSet) { createGame(input: {kind: HANGMAN, hangman: {phrases: $v}}) { id } }",
		"mutation ($v: Opponent = SELF) { createGame(input: {kind: TIC_TAC_TOE, opponents: [$v]}) { id } }",
	} {
		apitest.Same(t, query, fmt.Sprint(p.Try(query, vars{"v": nil}, nil)), "GRAPHQL_VALIDATION_FAILED: Variable $v: cannot be null.")
	}
	apitest.Same(t, "players made", p.Node.Store.Read.Player.Query().CountX(t.Context()), 0)

	for _, query := range []string{
		"query ($v: Int) { serverTime games(first: $v) @skip(if: true) { nodes { id } } }",
		`query ($v: Boolean) { __type(name: "Game") { fields(includeDeprecated: $v) { args(includeDeprecated: $v) { name } } } }`,
		"mutation ($v: Int) { createGame(input: {kind: HANGMAN, turnSeconds: $v}) { id } }",
	} {
		p.Do(query, vars{"v": nil}, nil)
	}
	apitest.Same(t, "log", p.Log.String(), "")
}
