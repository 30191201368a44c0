package apitest

import (
	"fmt"
	"maps"
	"strings"
)

// Password is that of every account that a test makes.
const Password = "correct horse battery"

// The inputs of createGame with nothing but a kind.
var (
	Hangman   = Vars{"kind": "HANGMAN"}
	TicTacToe = Vars{"kind": "TIC_TAC_TOE"}
	Scrabble  = Vars{"kind": "SCRABBLE"}
)

// IsOver reports whether the game has finished.
func (g Game) IsOver() bool { return g.Status == "FINISHED" }

// SignUp returns a new account with [Password].
func (c Client) SignUp(username string) Client {
	c.TB.Helper()
	return c.Session(fmt.Sprintf("signUp(username: %q, password: %q)", username, Password))
}

// CodeOfSession returns the code with which a mutation such as `signInAsGuest` is refused, or "".
func (c Client) CodeOfSession(call string) string {
	return c.CodeOfQuery("mutation { " + call + " { token } }")
}

// Works reports whether the server takes the client's token.
func (c Client) Works() bool { return c.Try("{ me { id } }", nil, nil) == nil }

// APIToken returns a caller with a new API token, and the token's id.
func (c Client) APIToken() (Client, string) {
	c.TB.Helper()
	var created struct {
		Token    string
		APIToken struct{ ID string }
	}
	c.Do(`mutation { createApiToken(name: "My bot") { token apiToken { id } } }`, nil, &created)
	c.Token = created.Token
	return c, created.APIToken.ID
}

// ListIDs pages through `games` two at a time.
func (c Client) ListIDs(arguments string) (ids []string) {
	c.TB.Helper()
	for after := any(nil); ; {
		var page struct {
			Nodes    []Game
			PageInfo struct {
				HasNextPage bool
				EndCursor   string
			}
		}
		c.Do("query ($after: String) { games(first: 2, after: $after, "+arguments+") { nodes { id } pageInfo { hasNextPage endCursor } } }",
			Vars{"after": after}, &page)
		for _, listed := range page.Nodes {
			ids = append(ids, listed.ID)
		}
		if after = page.PageInfo.EndCursor; !page.PageInfo.HasNextPage {
			return ids
		}
	}
}

// Score is the schema's Score.
type Score struct {
	ID, User string
	Score    int
}

// Submit calls submitScore.
func (c Client) Submit(g Game, user string) (submitted Score, err error) {
	err = c.Try("mutation ($id: ID!, $user: String!) { submitScore(gameId: $id, user: $user) { id user score } }", Vars{"id": g.ID, "user": user}, &submitted)
	return submitted, err
}

// TopScores returns a name and a score for each row.
func (c Client) TopScores(arguments string) (rows []string) {
	c.TB.Helper()
	var scores []Score
	c.Do("{ topScores("+arguments+") { user score } }", nil, &scores)
	for _, s := range scores {
		rows = append(rows, fmt.Sprint(s.User, " ", s.Score))
	}
	return rows
}

// DeleteGame returns the code with which deleting a game is refused, or "".
func (c Client) DeleteGame(g Game) string {
	return c.CodeOfQuery(`mutation { deleteGame(gameId: "` + g.ID + `") }`)
}

// CodeOf returns the code with which a mutation of a game is refused, or "".
func (c Client) CodeOf(mutation string, args Vars) string {
	_, err := c.TryMutate(mutation, args)
	return Code(err)
}

// CodeOfQuery returns the code with which an operation is refused, or "".
func (c Client) CodeOfQuery(query string) string { return Code(c.Try(query, nil, nil)) }

// Finish plays a game to its end with Step. players is in seat order.
func Finish(g Game, players ...Client) Game {
	for g.Status == "IN_PROGRESS" {
		g = players[g.Turn.Number-1].Step(g.ID)
	}
	return g
}

// On returns the arguments that name a game.
func On(g Game) Vars { return Vars{"gameId": g.ID} }

// With returns a copy of some arguments that has one more.
func With(args Vars, name string, value any) Vars {
	args = maps.Clone(args)
	args[name] = value
	return args
}

// Results returns the results of all seats, such as "WON LOST".
func Results(g Game) string {
	var all []string
	for _, seat := range g.Seats {
		all = append(all, seat.Result)
	}
	return strings.Join(all, " ")
}

// SignIn returns a call for [Client.Session].
func SignIn(username, password string) string {
	return fmt.Sprintf("signIn(username: %q, password: %q)", username, password)
}

// Numbered repeats a format that takes its count as its one argument.
func Numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format+" ", i)
	}
	return text.String()
}

// People returns a line for each acquaintance, such as "Ann 2-1-0 blocked": wins, losses and draws in all games.
func (c Client) People() (lines []string) {
	c.TB.Helper()
	var people []struct {
		Player    Player
		IsBlocked bool
		Record    []struct{ Won, Lost, Drawn int }
	}
	c.Do("{ people { player { name } isBlocked record { won lost drawn } } }", nil, &people)
	for _, known := range people {
		var won, lost, drawn int
		for _, record := range known.Record {
			won, lost, drawn = won+record.Won, lost+record.Lost, drawn+record.Drawn
		}
		line := fmt.Sprintf("%s %d-%d-%d", known.Player.Name, won, lost, drawn)
		if known.IsBlocked {
			line += " blocked"
		}
		lines = append(lines, line)
	}
	return lines
}

// Named returns a new guest of the same server with this name.
func (c Client) Named(name string) Client {
	c.TB.Helper()
	c.Token = ""
	return c.Session(fmt.Sprintf("signInAsGuest(name: %q)", name))
}

// Against starts a game that the client creates and the others join.
func (c Client) Against(input Vars, others ...Client) Game {
	c.TB.Helper()
	g := c.Create(input)
	for _, other := range others {
		g = other.Mutate("joinGame", On(g))
	}
	return g
}

// SetBlocked blocks or unblocks another player.
func (c Client) SetBlocked(other Client, blocked bool) {
	c.TB.Helper()
	c.Do("mutation ($id: ID!, $blocked: Boolean!) { blockPlayer(id: $id, blocked: $blocked) }", Vars{"id": other.Player.ID, "blocked": blocked}, nil)
}
