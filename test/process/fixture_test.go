package process

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// Each file in testdata is a database as some version left it, and every later version must open it
// and finish its games. When a stored format changes, add a file and keep the others as they are:
//
//	go test ./test/process -run TestWriteAFixture -fixture format-2.db
var newFixture = flag.String("fixture", "", "the name of a new database to write in testdata")

// A fixture holds nothing that expires or is cleared away: only accounts, and games without clocks.
func TestWriteAFixture(t *testing.T) {
	database := storetest.SQLite(t)
	s := start(t, database)
	players := []apitest.Client{s.Session(credentials("signUp", "ada", password)), s.Session(credentials("signUp", "bob", password))}
	winHangman(players[0], "Ada")
	for _, input := range []apitest.Vars{hangmanGame, ticTacToe, scrabbleFor("HUMAN")} {
		g := players[0].Create(input)
		if g.Status == "WAITING" {
			g = players[1].Mutate("joinGame", apitest.Vars{"gameId": g.ID})
		}
		for range 3 {
			g = step(players[g.Turn.Number-1], g)
		}
	}
	// Without the flag, this shows that today's databases would pass tomorrow.
	file := storetest.SQLite(t)
	if *newFixture != "" {
		var err error
		file, err = filepath.Abs(filepath.Join("testdata", *newFixture))
		must(t, err)
	}
	run(t, database, "backup", file)
	finishFixture(t, tempFile(t, "parlor.db", readFile(t, file)))
}

func TestEveryFixtureOpensAndItsGamesFinish(t *testing.T) {
	t.Parallel()
	fixtures, _ := filepath.Glob("testdata/*.db")
	if len(fixtures) == 0 {
		t.Fatal("there is no fixture in testdata")
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, database string) {
				if copied := tempFile(t, "parlor.db", readFile(t, fixture)); store.IsPostgres(database) {
					run(t, database, "restore", copied)
				} else {
					database = copied
				}
				finishFixture(t, database)
			})
		})
	}
}

func finishFixture(t *testing.T, database string) {
	t.Helper()
	s := start(t, database, "--lexicon", otherWords(t))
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
