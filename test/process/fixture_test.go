package process

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// A fixture is a database in testdata as some version left it: a SQLite file (.db) or a dump of
// PostgreSQL (.sql). Every later version must open it and play on. CONTRIBUTING.md says when to add one.
var newFixture = flag.String("fixture", "", "the name, without an ending, of new fixtures to write in testdata")

// clients is what the clients of a fixture held when it was written. It is kept beside it, as NAME.json.
type clients struct {
	Written time.Time
	// Sessions and APITokens have each token's player id.
	Sessions, APITokens map[string]string
	Requests            []request
	Features            *features
}

// request is a mutation with an idempotency key, and the game that it was about.
type request struct {
	Token, Mutation, GameID string
	Args                    apitest.Vars
}

// account signs up, and returns the player calling with an API token, which never expires.
func (c *clients) account(s *server, name string) apitest.Client {
	player := s.Session(credentials("signUp", name, password))
	c.Sessions[player.Token] = player.Player.ID
	var created struct{ Token string }
	player.Do(`mutation { createApiToken(name: "bot") { token } }`, nil, &created)
	player.Token, c.APITokens[created.Token] = created.Token, player.Player.ID
	return player
}

func (c *clients) send(player apitest.Client, mutation string, args apitest.Vars) apitest.Game {
	args["idempotencyKey"] = fmt.Sprint("key ", len(c.Requests))
	g := player.Mutate(mutation, args)
	c.Requests = append(c.Requests, request{Token: player.Token, Mutation: mutation, GameID: g.ID, Args: args})
	return g
}

// playForAFixture leaves ada with a score and three running games, and bob with others besides.
func playForAFixture(s *server) clients {
	guest := s.Guest()
	held := clients{Sessions: map[string]string{guest.Token: guest.Player.ID}, APITokens: map[string]string{}}
	players := []apitest.Client{held.account(s, "ada"), held.account(s, "bob")}
	winHangman(players[0], "Ada")
	for _, input := range []apitest.Vars{hangmanGame, ticTacToe, scrabbleFor("HUMAN")} {
		g := held.send(players[0], "createGame", apitest.Vars{"input": input})
		if g.Status == "WAITING" {
			g = players[1].Mutate("joinGame", apitest.Vars{"gameId": g.ID})
		}
		for _, letter := range []string{"e", "r", "n"} {
			player := players[g.Turn.Number-1]
			mutation, args := "guess", apitest.Vars{"gameId": g.ID, "letter": letter}
			switch g.Kind {
			case "TIC_TAC_TOE":
				mutation, args = "placeMark", apitest.Mark(g.ID, [2]int{1, strings.Index(g.State.Grid[0], ".") + 1})
			case "SCRABBLE":
				mutation, args = scrabbleMove(player, g)
			}
			args["expectedVersion"] = g.Version
			g = held.send(player, mutation, args)
		}
	}
	// A key is stored with a hash of the game's settings, so these use every setting.
	for _, input := range []apitest.Vars{
		{"kind": "TIC_TAC_TOE", "opponents": []string{"HARD_BOT"}, "visibility": "UNLISTED"},
		{"kind": "HANGMAN", "hangman": apitest.Vars{"phrases": "CLASSIC"}},
		{"kind": "HANGMAN", "hangman": apitest.Vars{"phrase": "tea for 2"}, "turnSeconds": 60},
	} {
		held.send(players[1], "createGame", apitest.Vars{"input": input})
	}
	return held
}

// Without the flag, this shows that today's databases would pass tomorrow.
func TestWriteAFixture(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		fixture := filepath.Join(t.TempDir(), "fixture")
		if *newFixture != "" {
			fixture = filepath.Join("testdata", *newFixture)
		}
		alerts := pushtest.Start(t)
		s := start(t, database, "--push-services", alerts.URL)
		played := playForAFixture(s)
		played.Features = useFeatures(s, database, alerts)
		played.Written = time.Now().UTC().Truncate(time.Second)
		held, err := json.MarshalIndent(played, "", "  ")
		must(t, err)
		if store.IsPostgres(database) {
			fixture += ".sql"
			writeNew(t, fixture, storetest.Dump(t, database))
		} else {
			fixture += ".db"
			backup := storetest.SQLite(t)
			run(t, database, "backup", backup)
			writeNew(t, fixture, readFile(t, backup))
		}
		writeNew(t, fixture+".json", append(held, '\n'))
		if *newFixture == "" {
			checkFixture(t, fixture, func() string { return loadFixture(t, fixture) })
		}
	})
}

// writeNew never replaces a fixture.
func writeNew(t *testing.T, path string, data []byte) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	must(t, err)
	_, err = file.Write(data)
	must(t, errors.Join(err, file.Close()))
}

// loadFixture returns a copy of a fixture, of its own kind and still in its own format.
func loadFixture(t *testing.T, fixture string) string {
	t.Helper()
	if filepath.Ext(fixture) == ".db" {
		return tempFile(t, "parlor.db", readFile(t, fixture))
	}
	database := storetest.Postgres(t)
	connect(t, database).exec(string(readFile(t, fixture)))
	return database
}

func TestEveryFixtureOpensAndItsGamesFinish(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/*.db")
	dumps, _ := filepath.Glob("testdata/*.sql")
	if len(files) == 0 || len(dumps) == 0 {
		t.Fatalf("testdata should have fixtures of both kinds, and has %q and %q", files, dumps)
	}
	for _, fixture := range slices.Concat(files, dumps) {
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			t.Parallel()
			checkFixture(t, fixture, func() string { return loadFixture(t, fixture) })
		})
	}
	for _, fixture := range files {
		t.Run(filepath.Base(fixture)+" restored into PostgreSQL", func(t *testing.T) {
			t.Parallel()
			checkFixture(t, fixture, func() string {
				database := storetest.Postgres(t)
				run(t, database, "restore", loadFixture(t, fixture))
				return database
			})
		})
	}
}

// checkFixture calls load for each copy of the database that it needs.
func checkFixture(t *testing.T, fixture string, load func() string) {
	t.Helper()
	var held clients
	// The oldest fixture has no such file.
	if encoded, err := os.ReadFile(fixture + ".json"); !errors.Is(err, fs.ErrNotExist) {
		must(t, errors.Join(err, json.Unmarshal(encoded, &held)))
		held.wantSessions(t, load())
	}
	if held.Features != nil {
		held.Features.check(t, load(), held.Written)
	}
	s := start(t, load(), "--lexicon", otherWords(t))
	held.wantTokensAndKeys(t, s)
	finishFixture(t, s)
}

// wantSessions opens the database in this process, whose clock can be set to before the sessions expire.
func (c *clients) wantSessions(t *testing.T, database string) {
	t.Helper()
	words, _, err := lexicon.Parse(shortWords())
	must(t, err)
	n, err := node.Open(t.Context(), node.Config{
		Database: database, Lexicon: words, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return c.Written.Add(time.Hour) },
	})
	must(t, err)
	defer n.Close()
	for token, playerID := range c.Sessions {
		caller, err := n.Auth.Authenticate(t.Context(), token)
		if must(t, err); caller.Player.ID != playerID {
			t.Errorf("the session of %s belongs to %v", playerID, caller.Player)
		}
	}
}

func (c *clients) wantTokensAndKeys(t *testing.T, s *server) {
	t.Helper()
	caller := s.Client
	for token, playerID := range c.APITokens {
		var me apitest.Player
		caller.Token = token
		if caller.Do("{ me { id } }", nil, &me); me.ID != playerID {
			t.Errorf("the API token of %s belongs to %v", playerID, me)
		}
	}
	for _, sent := range c.Requests {
		caller.Token = sent.Token
		before := caller.Game(sent.GameID)
		if after := caller.Mutate(sent.Mutation, sent.Args); after.ID != sent.GameID || after.Version != before.Version {
			t.Errorf("%s %v counted twice: %+v", sent.Mutation, sent.Args, after)
		}
		if before.Status == "IN_PROGRESS" && slices.ContainsFunc(before.Seats, func(seat apitest.Seat) bool { return seat.Bot != "" }) {
			caller.Step(before.ID)
			caller.Watch(before.ID).Until(func(g apitest.Game) bool { return g.Version == before.Version+2 })
		}
	}
}

func finishFixture(t *testing.T, s *server) {
	t.Helper()
	players := []apitest.Client{s.Session(credentials("signIn", "ada", password)), s.Session(credentials("signIn", "bob", password))}
	wantTopScores(t, s, "[{Ada}]")
	var running struct{ Nodes []apitest.Game }
	players[0].Do("{ games(mine: true, status: IN_PROGRESS) { nodes { "+apitest.GameFields+" } } }", nil, &running)
	var kinds []string
	for _, g := range running.Nodes {
		kinds = append(kinds, g.Kind)
		if made := len(g.State.Guesses) + len(g.State.Turns); made != 3 && !slices.Equal(g.State.Grid, []string{"XOX", "...", "..."}) {
			t.Errorf("the game should have three moves: %+v", g)
		}
		for g.Status != "FINISHED" {
			g = step(players[g.Turn.Number-1], g)
		}
		if g.EndReason != "COMPLETED" {
			t.Errorf("%s ended as %s", g.Kind, g.EndReason)
		}
		if g.Kind == "SCRABBLE" {
			// The review reads the moves and racks that the older version logged.
			var review []struct{ Rack string }
			if s.Do(`query ($id: ID!) { scrabbleReview(gameId: $id) { rack } }`, apitest.Vars{"id": g.ID}, &review); len(review[0].Rack) != 7 {
				t.Errorf("the review begins with the rack %q", review[0].Rack)
			}
		}
	}
	if slices.Sort(kinds); !slices.Equal(kinds, []string{"HANGMAN", "SCRABBLE", "TIC_TAC_TOE"}) {
		t.Errorf("the games in progress are %q", kinds)
	}
}
