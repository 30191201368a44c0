package apitest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// GameFields selects all that Game holds.
const GameFields = `id kind status visibility version endReason turnSeconds deadline rematchId
	clock { seconds incrementSeconds overtimeSeconds }
	isOpenTable isDeleted canDelete canSubmitScore createdAt updatedAt playedAt turn { number isMine }
	seats { number name bot isFree isReserved isMine score clockSeconds result declinedBy { id name } player { id name isGuest } }
	state {
		... on Hangman { phrase guesses tries solution }
		... on TicTacToe { grid }
		... on Scrabble { board rack rackSizes tilesInBag unseenTiles lexicon language turns { seat kind score total } }
	}`

// Player is the schema's Player.
type Player struct {
	ID, Name string
	IsGuest  bool
}

// Seat is the schema's Seat.
type Seat struct {
	Number, Score              int
	ClockSeconds               float64
	Name, Bot, Result          string
	IsFree, IsReserved, IsMine bool
	Player, DeclinedBy         Player
}

// Game is the schema's Game, with the states of all kinds in one struct. Null is the zero value.
type Game struct {
	ID, Kind, Status, Visibility, EndReason, RematchID string
	Version, TurnSeconds                               int
	IsOpenTable, IsDeleted, CanDelete, CanSubmitScore  bool
	Deadline, CreatedAt, UpdatedAt, PlayedAt           time.Time
	Clock                                              struct{ Seconds, IncrementSeconds, OvertimeSeconds int }
	Turn                                               Seat
	Seats                                              []Seat
	State                                              struct {
		Phrase, Solution, Rack, UnseenTiles, Lexicon, Language string
		Guesses, Grid, Board                                   []string
		Tries, TilesInBag                                      int
		RackSizes                                              []int
		Turns                                                  []struct {
			Seat, Score, Total int
			Kind               string
		}
	}
}

// Draw is the nine marks of a drawn game of Tic-Tac-Toe, as row and column.
var Draw = [][2]int{{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 1}, {2, 3}, {3, 2}, {3, 1}, {3, 3}}

var argumentTypes = map[string]string{
	"gameId": "ID!", "input": "CreateGameInput!", "expectedVersion": "Int", "idempotencyKey": "String",
	"letter": "String!", "row": "Int!", "column": "Int!", "playTiles.tiles": "[TileInput!]!", "exchangeTiles.tiles": "String!",
}

// TryMutate calls a mutation that returns a game.
func (c Client) TryMutate(field string, args Vars) (game Game, err error) {
	var declared, passed []string
	for _, name := range slices.Sorted(maps.Keys(args)) {
		declared = append(declared, fmt.Sprintf("$%s: %s%s", name, argumentTypes[name], argumentTypes[field+"."+name]))
		passed = append(passed, fmt.Sprintf("%s: $%[1]s", name))
	}
	query := fmt.Sprintf("mutation (%s) { %s(%s) { %s } }", strings.Join(declared, " "), field, strings.Join(passed, " "), GameFields)
	err = c.Try(query, args, &game)
	return game, err
}

// Mutate is TryMutate for a mutation that must succeed.
func (c Client) Mutate(field string, args Vars) Game {
	c.TB.Helper()
	game, err := c.TryMutate(field, args)
	if err != nil {
		c.TB.Fatalf("%s: %v", field, err)
	}
	return game
}

// Session runs a mutation that returns a session, such as `signInAsGuest`, and returns its caller.
func (c Client) Session(call string) Client {
	c.TB.Helper()
	var session struct {
		Token  string
		Player Player
	}
	c.Do("mutation { "+call+" { token player { id name isGuest } } }", nil, &session)
	c.Token, c.Player = session.Token, session.Player
	return c
}

// Guest returns a new guest of the same server.
func (c Client) Guest() Client {
	c.TB.Helper()
	c.Token = ""
	return c.Session("signInAsGuest")
}

// Create creates a game from a CreateGameInput.
func (c Client) Create(input Vars) Game {
	c.TB.Helper()
	return c.Mutate("createGame", Vars{"input": input})
}

// Game returns a game, or the zero Game if there is none.
func (c Client) Game(id string) (game Game) {
	c.TB.Helper()
	c.Do("query ($id: ID!) { game(id: $id) { "+GameFields+" } }", Vars{"id": id}, &game)
	return game
}

// Table starts a game between new guests, who are returned in seat order.
func (c Client) Table(input Vars) (Game, []Client) {
	c.TB.Helper()
	players := []Client{c.Guest()}
	game := players[0].Create(input)
	for game.Status == "WAITING" {
		players = append(players, c.Guest())
		game = players[len(players)-1].Mutate("joinGame", Vars{"gameId": game.ID})
	}
	return game, players
}

// Mark returns the arguments of placeMark.
func Mark(gameID string, square [2]int) Vars {
	return Vars{"gameId": gameID, "row": square[0], "column": square[1]}
}

// Step makes a legal move in a game of any kind in which the caller is on turn: the first empty
// square, the top-scoring play, or a guess that leads to a win with a classic phrase.
func (c Client) Step(gameID string) Game {
	c.TB.Helper()
	state := c.Game(gameID).State
	switch {
	case state.Grid != nil:
		empty := strings.Index(strings.Join(state.Grid, ""), ".")
		return c.Mutate("placeMark", Mark(gameID, [2]int{empty/3 + 1, empty%3 + 1}))
	case state.Board != nil:
		var plays struct{ Nodes []struct{ Tiles any } }
		c.Do(`query ($board: [String!]!, $rack: String!, $lexicon: ID) {
			scrabblePlays(board: $board, rack: $rack, lexicon: $lexicon, first: 1) { nodes { tiles { row column letter blank } } }
		}`, Vars{"board": state.Board, "rack": state.Rack, "lexicon": state.Lexicon}, &plays)
		// With challenges, a game goes on until the last play has been accepted by a pass.
		if len(plays.Nodes) == 0 || slices.Contains(state.RackSizes, 0) {
			return c.Mutate("passTurn", Vars{"gameId": gameID})
		}
		return c.Mutate("playTiles", Vars{"gameId": gameID, "tiles": plays.Nodes[0].Tiles})
	}
	return c.Mutate("guess", Vars{"gameId": gameID, "letter": nextGuess(state.Phrase, state.Guesses)})
}

func nextGuess(shown string, guesses []string) string {
	mask := func(r rune) rune {
		if slices.Contains(guesses, string(r)) {
			return r
		}
		return '_'
	}
	candidates := slices.DeleteFunc(strings.Fields("3dhubs marvin print filament order layer"),
		func(phrase string) bool { return strings.Map(mask, phrase) != shown })
	letters := strings.Join(candidates, "") + "etaoinshrdlucmfwypvbgkqjxz0123456789"
	return string(letters[strings.IndexFunc(letters, func(r rune) bool { return mask(r) == '_' })])
}

// Code returns the code of a refusal, "" for nil, and the text of any other error.
func Code(err error) string {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.Code()
	}
	if err != nil {
		return err.Error()
	}
	return ""
}
