package process

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

const password = "correct horse battery"

func credentials(mutation, username, password string) string {
	return fmt.Sprintf("%s(username: %q, password: %q)", mutation, username, password)
}

// winHangman puts a score on the table, and returns its id.
func winHangman(player apitest.Client, name string) string {
	g := player.Create(hangmanGame)
	for g.Status != "FINISHED" {
		g = player.Step(g.ID)
	}
	var score struct{ ID string }
	player.Do(`mutation ($id: ID!, $name: String!) { submitScore(gameId: $id, user: $name) { id } }`, apitest.Vars{"id": g.ID, "name": name}, &score)
	return score.ID
}

func wantTopScores(t *testing.T, s *server, want string) {
	t.Helper()
	var scores []struct{ User string }
	if s.Do("{ topScores { user } }", nil, &scores); fmt.Sprint(scores) != want {
		t.Errorf("the top scores are %v, not %s", scores, want)
	}
}

func TestResettingAPasswordEndsItsSessions(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := start(t, database)
		ada, bystander := s.Session(credentials("signUp", "Ada", password)), s.Guest()
		socket := ada.Connect()
		printed := strings.Fields(run(t, database, "users", "reset-password", "ADA"))
		wantSignedOut(t, ada, socket)
		if s.Try("mutation { "+credentials("signIn", "Ada", password)+" { token } }", nil, nil) == nil {
			t.Error("the old password still works")
		}
		if again := s.Session(credentials("signIn", "Ada", printed[len(printed)-1])); again.Player != ada.Player {
			t.Errorf("the new password signs in %v", again.Player)
		}
		wantText(t, refused(t, database, "users", "reset-password", "Eve"), `no user named "Eve". A guest goes by their id`)
		wantText(t, refused(t, database, "users", "reset-password", bystander.Player.ID), "is a guest")
		bystander.Create(hangmanGame)
	})
}

func TestRemovingAUserAndAScore(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := start(t, database)
		troll, guest := s.Session(credentials("signUp", "troll", password)), s.Guest()
		winHangman(troll, "Troll")
		winHangman(guest, "Kind")
		rude := winHangman(guest, "Very 100% Rude")

		wantText(t, run(t, database, "scores", "list"), "Troll", "Kind", "Rude")
		for _, args := range [][]string{{"rude"}, {"%"}, {"--limit=1"}} {
			if lines := strings.Split(strings.TrimSpace(run(t, database, append([]string{"scores", "list"}, args...)...)), "\n"); len(lines) != 2 || strings.Fields(lines[1])[0] != rude {
				t.Errorf("listing %q gave %q", args, lines)
			}
		}
		run(t, database, "scores", "remove", rude)
		wantText(t, refused(t, database, "scores", "remove", rude), "no score")

		g := guest.Mutate("joinGame", apitest.Vars{"gameId": troll.Create(ticTacToe).ID})
		socket, opponent := troll.Connect(), guest.Watch(g.ID)
		opponent.NextGame()
		run(t, database, "users", "remove", "troll")
		wantSignedOut(t, troll, socket)
		if g = opponent.NextGame(); g.EndReason != "RESIGNED" || g.Seats[1].Result != "WON" || g.Seats[0].Player.Name == "troll" {
			t.Errorf("the opponent was left with %+v", g)
		}
		wantTopScores(t, s, "[{Kind}]")
		run(t, database, "users", "remove", guest.Player.ID)
		wantTopScores(t, s, "[]")
	})
}

func TestABackupUnderLoadMovesToTheOtherDatabase(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := start(t, database)
		tables := newTables(s)
		playing := newLoad(s, tables)
		playing.waitFor(100)
		before, file := playing.seenSoFar(), storetest.SQLite(t)
		run(t, database, "backup", file)
		wantText(t, refused(t, database, "backup", file), "--force")
		playing.waitFor(20)
		playing.kill()

		other := storetest.SQLite(t)
		if !store.IsPostgres(database) {
			other = storetest.Postgres(t)
		}
		s = start(t, other)
		wantText(t, refused(t, other, "restore", file), "has it open")
		s.kill()
		if printed := run(t, other, "restore", file); store.IsPostgres(other) && strings.Count(printed, "Copied") != 10 {
			t.Errorf("wanted a line for each tenth, got:\n%s", printed)
		}
		wantText(t, refused(t, other, "restore", file), "holds data", "--force")
		run(t, other, "restore", "--force", file)
		audit(t, other, before)

		// The same players go on, with the same tokens.
		for _, table := range tables {
			table.gameID = ""
		}
		playing = newLoad(start(t, other), tables)
		playing.waitFor(50)
		audit(t, other, append(before, playing.kill()...))
	})
}

func TestAMistakeGivesOneLineThatNamesItsCause(t *testing.T) {
	t.Parallel()
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	database := storetest.SQLite(t)
	folder := filepath.Dir(database)
	notes := tempFile(t, "notes.txt", []byte(strings.Repeat("These are not games.\n", 50)))
	for _, mistake := range []struct {
		cause string
		args  []string
	}{
		{"address already in use", []string{"--listen", taken.Addr().String()}},
		{"missing port", []string{"--listen", "8080"}},
		{"unknown flag --lisen", []string{"--lisen", ":1"}},
		{"unexpected argument bakup", []string{"bakup"}},
		{"--rate-limits", []string{"--rate-limits=sometimes"}},
		{"--log-format", []string{"--log-format", "xml"}},
		{"--base-path", []string{"--base-path", "/a b"}},
		{"--cors-origins", []string{"--cors-origins", "club.example"}},
		{"--trusted-proxies", []string{"--trusted-proxies", "nginx"}},
		{"no such file", []string{"--lexicon", "missing.txt"}},
		{"empty", []string{"--lexicon", tempFile(t, "list.txt", nil)}},
		{"such as de=", []string{"--word-lists", "de"}},
		{"use one of en, ", []string{"--word-lists", "xx=missing.txt"}},
		{"no words of 2 to 15 German tiles", []string{"--word-lists", "de=" + tempFile(t, "list.txt", []byte("кот"))}},
		{"hunspell", []string{"words", "check", tempFile(t, "list.dic", []byte("2\ncat/SM\ndog/SM"))}},
		{"a file or a postgres:// URL", []string{"--database", "mysql://ann:hunter2@127.0.0.1/parlor"}},
		{"cannot be in memory", []string{"--database", ":memory:"}},
		{"a file or a postgres:// URL", []string{"--database="}},
		{"gssencmode is not supported", []string{"--database", "postgres://ann:hunter2@127.0.0.1/parlor?gssencmode=require"}},
		{"at least 2", []string{"--database-connections", "1"}},
		{"invalid port", []string{"--database", "postgres://ann:hunter2@127.0.0.1:port/parlor"}},
		{"unexpected argument", []string{"postgres://ann:hunter2@127.0.0.1/parlor?password=hunter2"}},
		{"no such file", []string{"--database", filepath.Join(folder, "missing", "parlor.db")}},
		{"not a file", []string{"--database", folder}},
		{"not a Parlor database", []string{"--database", notes}},
		{`expected "<file>"`, []string{"backup"}},
		{"--database", []string{"backup", "postgres://ann:hunter2@127.0.0.1/parlor"}},
		{"no such file", []string{"backup", filepath.Join(folder, "backup.db")}},
		{"not a Parlor database", []string{"restore", notes}},
		{"no such file", []string{"users", "remove", "ada"}},
		{"no such file", []string{"scores", "list"}},
		{"--limit", []string{"scores", "list", "--limit=0"}},
	} {
		line := refused(t, database, mistake.args...)
		if wantText(t, line, mistake.cause); strings.Contains(line, "hunter2") {
			t.Errorf("the password is in %q", line)
		}
	}
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("the mistakes left %v (%v)", left, err)
	}
}

func TestTheJSONLogIsOneObjectALine(t *testing.T) {
	t.Parallel()
	s := start(t, storetest.SQLite(t), "--log-format", "json")
	s.kill()
	for line := range strings.Lines(s.log.String()) {
		var entry struct{ Time, Level, Msg string }
		if err := json.Unmarshal([]byte(line), &entry); err != nil || entry.Time == "" || entry.Level == "" || entry.Msg == "" {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestTheHostFindsAGuestAndGetsThemBackIn(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := start(t, database)
		guest := s.Named("Grandma")
		s.Named("Someone else")
		listed := run(t, database, "users", "list", "grand")
		if wantText(t, listed, guest.Player.ID, "guest", `"Grandma"`); strings.Contains(listed, "Someone") {
			t.Errorf("the search found too much: %s", listed)
		}
		printed := run(t, database, "users", "link", guest.Player.ID, "--public-url", "https://games.example/parlor")
		code := regexp.MustCompile(`https://games\.example/parlor/link#(\w+)`).FindStringSubmatch(printed)
		if code == nil {
			t.Fatalf("no link in %q", printed)
		}
		apitest.Same(t, "player", s.Session(`signInWithLink(code: "`+code[1]+`")`).Player, guest.Player)
		wantText(t, refused(t, database, "users", "link", guest.Player.ID, "--public-url", "games.example"), "--public-url")
	})
}
