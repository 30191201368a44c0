package store

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"entgo.io/ent/dialect"

	"github.com/parlor/parlor/ent"
	models "github.com/parlor/parlor/ent/migrate"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Fatalf("wanted an error with %q, got %v", text, err)
	}
}

func open(t *testing.T, database string) *Store {
	t.Helper()
	s, err := Open(t.Context(), database, metrics.New())
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func dialectOf(database string) string {
	if IsPostgres(database) {
		return dialect.Postgres
	}
	return dialect.SQLite
}

// connect goes around the store. The caller closes the pool.
func connect(t *testing.T, database string) *sql.DB {
	t.Helper()
	if !IsPostgres(database) {
		return sqlitePool(database, "")
	}
	db, err := sql.Open("pgx", database)
	must(t, err)
	return db
}

func execute(t *testing.T, database, statement string) {
	t.Helper()
	db := connect(t, database)
	defer db.Close()
	_, err := db.ExecContext(t.Context(), statement)
	must(t, err)
}

func column(t *testing.T, database, query string) []string {
	t.Helper()
	db := connect(t, database)
	defer db.Close()
	values, err := Select[string](t.Context(), newClient(dialectOf(database), db), query)
	must(t, err)
	return values
}

// dump returns every row as text that is the same for both databases.
func dump(t *testing.T, database string) []string {
	t.Helper()
	db := connect(t, database)
	defer db.Close()
	var lines []string
	must(t, copyTables(t.Context(), db, func(_, _ int64) {}, func(rows *tableRows) error {
		for rows.Next() {
			values, err := rows.Values()
			must(t, err)
			lines = append(lines, fmt.Sprintf("%s %#v", rows.table.Name, values))
		}
		return nil
	}))
	slices.Sort(lines)
	return lines
}

func wantRows(t *testing.T, database string, want []string) {
	t.Helper()
	if got := dump(t, database); !slices.Equal(got, want) {
		t.Fatalf("the rows are\n%s\nand should be\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func addPlayer(id string) Work {
	return func(ctx context.Context, tx *ent.Client) error {
		return tx.Player.Create().SetID(id).SetName(`Zoë "'); --`).SetCreatedAt(1 << 41).SetSeenAt(-1).Exec(ctx)
	}
}

// addGame writes a row to every table, with nulls, empty values and bytes that are not text.
func addGame(id string) Work {
	return func(ctx context.Context, tx *ent.Client) error {
		if err := addPlayer(id)(ctx, tx); err != nil {
			return err
		}
		binary := []byte("\x00\xff" + id)
		game := tx.Game.Create().SetCode(id).SetKind("K").SetStatus("S").SetVersion(2).SetListed(true).SetOpenTable(false).
			SetJoinable(true).SetScored(false).SetTurnSeconds(0).SetCreatorID(id).SetRematchCode("").SetRematchOf("007").
			SetCreatedAt(1).SetUpdatedAt(2).SetSnapshot(binary).SaveX(ctx)
		tx.Seat.Create().SetGame(game).SetPlayerID(id).SetNumber(1).SetOccupant("O").SetKind("K").SetStatus("S").SetResult("").ExecX(ctx)
		tx.Move.Create().SetGame(game).SetVersion(2).SetSeat(1).SetAction("A").SetPayload([]byte{}).SetActor(id).SetCreatedAt(2).ExecX(ctx)
		tx.Chat.Create().SetGame(game).SetLastNumber(2).SetSealedThrough(1).ExecX(ctx)
		tx.ChatMember.Create().SetGame(game).SetPlayerID(id).SetHiddenThrough(0).SetReadThrough(1).SetNewsAt(3).ExecX(ctx)
		tx.Message.Create().SetGame(game).SetSenderID(id).SetNumber(2).SetSeat(1).SetText("👋\n'").SetSentAt(3).ExecX(ctx)
		tx.Score.Create().SetPlayerID(id).SetBoard("B").SetKind("K").SetScore(5).SetRank(-5).SetName("🎲").SetSortName(binary).
			SetGameCode(id).SetCreatedAt(3).ExecX(ctx)
		tx.Session.Create().SetID(id).SetPlayerID(id).SetExpiresAt(4).ExecX(ctx)
		tx.PushSubscription.Create().SetID(id).SetSessionID(id).SetEndpoint(id).SetPublicKey("K").SetSecret("S").SetOrigin("").SetLanguage("de").SetAddedAt(4).ExecX(ctx)
		tx.Look.Create().SetSessionID(id).SetGameCode(id).SetSeenAt(4).SetOngoing(true).ExecX(ctx)
		tx.Job.Create().SetID(id).SetPayload(binary).SetDueAt(4).SetTries(1).SetStamp("S").ExecX(ctx)
		tx.APIToken.Create().SetID(id).SetPlayerID(id).SetName("bot").SetHash(binary).SetCreatedAt(5).ExecX(ctx)
		tx.Acquaintance.Create().SetPlayerID(id).SetOtherID(id).SetKind("K").SetWon(1).SetLost(2).SetDrawn(3).SetPlayedAt(4).ExecX(ctx)
		tx.Block.Create().SetPlayerID(id).SetBlockedID(id).ExecX(ctx)
		tx.DeviceLink.Create().SetPlayerID(id).SetHash(binary).SetExpiresAt(4).ExecX(ctx)
		tournament := tx.Tournament.Create().SetCode(id).SetTitle("🏆").SetPairing("P").SetTemplate(binary).SetStatus("S").SetVersion(1).
			SetRound(1).SetLastRound(2).SetOrganiserID(id).SetCreatedAt(4).SaveX(ctx)
		tx.Entrant.Create().SetTournament(tournament).SetNumber(1).SetPlayerID(id).SetState("S").ExecX(ctx)
		tx.Bout.Create().SetTournament(tournament).SetRound(1).SetFirstEntrant(1).SetSecondEntrant(0).SetOutcome("O").SetAwarded(true).SetFirstScore(-3).ExecX(ctx)
		tx.Invitation.Create().SetID(id).SetHash(binary).SetNote("N").SetMakesHost(false).SetUses(1).SetCreatedAt(4).ExecX(ctx)
		tx.HostAction.Create().SetKind("K").SetHostID(id).SetHostName("H").SetSubjectID(id).SetSubject("S").SetNewName("").SetCreatedAt(4).ExecX(ctx)
		tx.WordSet.Create().SetID(id).SetOwnerID(id).SetTitle("T").SetEntries(binary).SetSize(1).SetMaxTries(5).SetGentle(true).SetOpen(false).
			SetVersion(1).SetCreatedAt(1).ExecX(ctx)
		tx.Pupil.Create().SetSetID(id).SetPlayerID(id).SetName("N").SetRemoved(false).SetMarks("0").SetGameCode("").SetWord(0).ExecX(ctx)
		tx.Setting.Create().SetID(id).SetValue(binary).ExecX(ctx)
		tx.WordFile.Create().SetID(id).SetFingerprint(binary).SetSize(1).SetReport("read").SetWarning("").SetDefinitions([]byte{}).ExecX(ctx)
		return tx.WordList.Create().SetID(id).SetWords(binary).Exec(ctx)
	}
}

// fill adds a game for each id, closes the database and returns its rows.
func fill(t *testing.T, database string, ids ...string) []string {
	t.Helper()
	s := open(t, database)
	for _, id := range ids {
		must(t, s.Write(t.Context(), addGame(id)))
	}
	must(t, s.Close())
	rows := dump(t, database)
	for _, table := range models.Tables {
		if !slices.ContainsFunc(rows, func(row string) bool { return strings.HasPrefix(row, table.Name+" ") }) {
			t.Fatalf("addGame must put a row in %s", table.Name)
		}
	}
	return rows
}

// withMigration returns the built-in migrations and one more.
func withMigration(t *testing.T, name, statements string) fs.FS {
	t.Helper()
	files := fstest.MapFS{fmt.Sprintf("%05d_test.sql", builtInFormat+1): {Data: []byte("-- +goose Up\n" + statements + "\n")}}
	builtIn, err := fs.Glob(migrationsFor(name), "*.sql")
	must(t, err)
	for _, file := range builtIn {
		data, err := fs.ReadFile(migrationsFor(name), file)
		must(t, err)
		files[file] = &fstest.MapFile{Data: data}
	}
	return files
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	must(t, os.WriteFile(path, data, 0o600))
}
