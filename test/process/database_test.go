package process

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// remarks runs a command that must succeed, and returns what it said beside its output.
func remarks(t *testing.T, database string, args ...string) string {
	t.Helper()
	_, stderr := succeed(t, database, args)
	return stderr
}

func TestEveryCommandSaysWhichDatabaseItUses(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		name := filepath.Join(folderOf(t), "parlor.db")
		if store.IsPostgres(database) {
			name = "PostgreSQL " + strings.TrimSuffix(strings.TrimPrefix(database, "postgres://parlor@"), "?sslmode=disable")
			database = strings.Replace(database, "parlor@", "parlor:hunter2@", 1)
		} else {
			database = unnamed
		}
		s := start(t, database)
		wantText(t, s.log.String(), name, "new=true")
		score := winHangman(s.Session(credentials("signUp", "ada", password)), "Ada")
		s.kill()
		s = start(t, database)
		wantText(t, s.log.String(), name, "new=false")
		if s.kill(); strings.Contains(s.log.String(), "hunter2") {
			t.Error("the password is in the log")
		}

		for _, args := range [][]string{
			{"backup", "copy.db"}, {"restore", "--force", "copy.db"}, {"scores", "list"}, {"scores", "remove", score},
			{"users", "reset-password", "ada"}, {"users", "remove", "ada"},
		} {
			if said := remarks(t, database, args...); said != "Database: "+name+"\n" {
				t.Errorf("%q said %q", args, said)
			}
		}
		wantText(t, refused(t, database, "users", "remove", "ada"), "no user", name)
	})
}

// beforeTheMove leaves an account in the default file, and a backup of that at the path returned.
func beforeTheMove(t *testing.T) (backup string) {
	t.Helper()
	s := start(t, unnamed)
	s.Session(credentials("signUp", "ada", password))
	s.kill()
	run(t, unnamed, "backup", "move.db")
	return filepath.Join(folderOf(t), "move.db")
}

func TestAfterTheMoveToPostgresNothingFallsBackOnTheOldFile(t *testing.T) {
	t.Parallel()
	backup, postgres := beforeTheMove(t), storetest.Postgres(t)
	pristine := readFile(t, backup)
	wantText(t, remarks(t, postgres, "restore", backup), "parlor.db.moved")
	for _, args := range [][]string{
		{}, {"serve"}, {"backup", "nightly.db"}, {"restore", "--force", backup},
		{"users", "reset-password", "ada"}, {"users", "remove", "ada"}, {"scores", "list"}, {"scores", "remove", "1"},
	} {
		wantText(t, refused(t, unnamed, args...), "out of date", store.Describe(postgres), "PARLOR_DATABASE", "--database parlor.db")
	}
	if !slices.Equal(pristine, readFile(t, backup)) {
		t.Error("the backup was changed")
	}

	// Whoever names the old file gets it, with a warning.
	wantText(t, remarks(t, "parlor.db", "backup", "old.db"), "Warning", "out of date")
	s := start(t, unnamed, "--database", "parlor.db")
	wantText(t, s.log.String(), "WARN", "out of date")
	s.kill()

	// The way back brings what has happened since.
	s = start(t, postgres)
	s.Session(credentials("signUp", "bob", password))
	s.kill()
	run(t, postgres, "backup", "back.db")
	run(t, unnamed, "restore", "--database", "parlor.db", "--force", "back.db")
	start(t, unnamed).Session(credentials("signIn", "bob", password))
}

func TestServingFromPostgresFindsAnOldFileThatHasNoNote(t *testing.T) {
	t.Parallel()
	backup, postgres := beforeTheMove(t), storetest.Postgres(t)
	// Another Parlor's database is no reason for a note, and nor is a trial beside the running server.
	start(t, postgres).kill()
	running := start(t, unnamed)
	run(t, postgres, "restore", backup)
	run(t, unnamed, "scores", "list")
	running.kill()

	s := start(t, postgres)
	wantText(t, s.log.String(), "parlor.db.moved")
	wantText(t, refused(t, unnamed, "scores", "list"), "out of date")
	must(t, os.Remove(filepath.Join(folderOf(t), "parlor.db.moved")))
	start(t, unnamed).Session(credentials("signIn", "ada", password))
}

func TestTheFewestConnectionsAreEnoughToPlay(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	s := start(t, database, "--database-connections", "2")
	g, players := s.Table(scrabbleFor("HUMAN"))
	playing := newLoad(s, newTables(s))
	playing.waitFor(200)
	connect(t, database).waitUntil("count(*) = 2" + sessions + "application_name = 'parlor'")
	audit(t, database, playing.kill())

	// Listing this game has the server read its word list in the middle of other work.
	s = start(t, database, "--database-connections", "2", "--lexicon", otherWords(t))
	players[0].At(s.URL).Do("{ games(mine: true) { nodes { state { ... on Scrabble { rack } } } } }", nil, nil)
	wantShortWordsIn(t, g, s, players)
	timed, racers := s.Table(apitest.Vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600})
	racers[0].Step(timed.ID)
	winHangman(players[0].At(s.URL), "Ada")
	players[0].At(s.URL).Do(`mutation { changeName(name: "Ada") { id } }`, nil, nil)
	run(t, database, "users", "remove", players[1].Player.ID)
}
