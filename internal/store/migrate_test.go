package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/schema"
	"golang.org/x/sync/errgroup"

	models "github.com/parlor/parlor/ent/migrate"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store/storetest"
)

// prepare does what Open does first, with other migrations.
func prepare(ctx context.Context, database string, migrations fs.FS) error {
	if !IsPostgres(database) {
		_, err := prepareSQLite(ctx, database, migrations)
		return err
	}
	config, err := postgresConfig(database)
	if err != nil {
		return err
	}
	pool := postgresPool(whileServing.on(config), 1)
	defer pool.Close()
	_, err = preparePostgres(ctx, config, pool, migrations)
	return err
}

func TestMigrationsMatchTheModels(t *testing.T) {
	names := func(name string) []string {
		files, _ := fs.Glob(migrationsFor(name), "*")
		return files
	}
	if sqlite, postgres := names(dialect.SQLite), names(dialect.Postgres); !slices.Equal(sqlite, postgres) {
		t.Errorf("SQLite has %q and PostgreSQL %q", sqlite, postgres)
	}
	storetest.Each(t, func(t *testing.T, database string) {
		must(t, open(t, database).Close())
		db := connect(t, database)
		defer db.Close()
		if !IsPostgres(database) {
			db = sqlitePool(database, forWriting)
			defer db.Close()
		}
		var missing strings.Builder
		// ent writes to the tables that it is given, and other tests read them.
		tables, err := schema.CopyTables(models.Tables)
		must(t, err)
		dry := models.NewSchema(&schema.WriteDriver{Writer: &missing, Driver: entsql.OpenDB(dialectOf(database), db)})
		must(t, models.Create(t.Context(), dry, tables, schema.WithDropIndex(true), schema.WithDropColumn(true)))
		for line := range strings.Lines(missing.String()) {
			if !strings.HasPrefix(line, "PRAGMA foreign_keys") {
				t.Errorf("ent/schema needs a migration (go run ./ent/diff): %s", line)
			}
		}
	})
}

// released has the SHA-256 of each migration that hosts have run. A release adds its own.
var released = map[string]string{
	"migrations/postgres/00001_initial.sql":              "4ccfbf92e2eb40e32fb19e7041fb8e03f3842bb8afaabf8858111c439c38218e",
	"migrations/postgres/00002_played_at_and_uptime.sql": "766e29727d6d78e319d396e180c499426ccda0e5229326fe3f75865181544a4e",
	"migrations/postgres/00003_alerts.sql":               "9fb548fb381d9645737281f4c7220e93d29b354f4af0db541d5bbfef589cbe6b",
	"migrations/postgres/00004_name_keys.sql":            "d826a8facf3fa0ac5f3a155737e97715d707101f49063c4069b0c1beff33d0e9",
	"migrations/postgres/00005_people.sql":               "4dad582c2dc5d0f351bf16477aa29f0c460514b555a626d180ee988e95b1ab28",
	"migrations/postgres/00006_chat.sql":                 "05da42fe3076f1b3b83dba5bb6600f8a054307f29695a392a613315a9f6e4a0d",
	"migrations/postgres/00007_word_files.sql":           "a965724b5d98c1f603ed4ff287934d4034b99ee3059d65df7dd30cc097dbcaa9",
	"migrations/postgres/00008_clocks.sql":               "fa14cd671a0d6a3f6b6c52cd1132148c50304b290378dd81c85426571b4ae3fc",
	"migrations/postgres/00009_tournaments.sql":          "cb8f7399880bd4adc2acb537b0b73a2ada8bb5c45c873552fa807c888fc84538",
	"migrations/postgres/00010_hosts.sql":                "2e59f43151f70db986b7d68130eacad342570ce20e28f9e67eb625c3950862c6",
	"migrations/postgres/00011_word_sets.sql":            "015a78102174c9fea42190a6d9971ebae7b9becbf1f7b70eb5ba3cb60b7d439d",
	"migrations/sqlite3/00001_initial.sql":               "d8013d18b0f3fd66022dbd019449eb28f6fa3b9f9f158974fc19154961a2ff43",
	"migrations/sqlite3/00002_played_at_and_uptime.sql":  "b3e1e76f013d8f4bb1d39e144d3aadd15eccb2a181a158a12233175b0dd3a2b1",
	"migrations/sqlite3/00003_alerts.sql":                "4265dc0ce4fe43c17e3f1f90ebc43afda6f292b49d32d92d62d8d8569531df45",
	"migrations/sqlite3/00004_name_keys.sql":             "0df01b027c22c41428afbba79d63a9cd33892bdac42292f2655995629ffc625b",
	"migrations/sqlite3/00005_people.sql":                "35a79bac438076dce6e6e58fd36fe4cc2d602be158acd88510e1efb6fdeb9ff8",
	"migrations/sqlite3/00006_chat.sql":                  "84b66169ba7342a9ca1f0690a8c6f5e692b684ac77e455de2d4f06a79f0de04f",
	"migrations/sqlite3/00007_word_files.sql":            "58b1f85e8133358cb36c0dafd78365860cb831a9f26082618f3e7e0e9f6101a4",
	"migrations/sqlite3/00008_clocks.sql":                "6d7bdedf513e24f7bb9c65cc13d6748b50041fe3cf74060b5a65ab117c961485",
	"migrations/sqlite3/00009_tournaments.sql":           "8896fb32489f39c2be84cebaf2a0eae7f8c48294b2e72d32e862c8f1aef1fffb",
	"migrations/sqlite3/00010_hosts.sql":                 "b50d7041a3b506c5b18557ca4c685d3420992d5545b77209613755f57788b00e",
	"migrations/sqlite3/00011_word_sets.sql":             "df5d089cafb9e3c7d9285ca7260107768de913284579b2657764405009831e88",
}

func TestReleasedMigrationsAreNotEdited(t *testing.T) {
	for name, want := range released {
		data, err := migrationFiles.ReadFile(name)
		if must(t, err); fmt.Sprintf("%x", sha256.Sum256(data)) != want {
			t.Errorf("%s has changed, but a database that has had it will not run it again: put it back, and add a migration", name)
		}
	}
}

// rebuildPlayers changes a parent table as ent does. On SQLite, with foreign keys on, its DROP
// would delete every session and token, and empty every seat.
func rebuildPlayers(t *testing.T, database string) string {
	t.Helper()
	if IsPostgres(database) {
		return "ALTER TABLE players ALTER name TYPE varchar(99), ADD rating bigint NOT NULL DEFAULT 1500;"
	}
	create := column(t, database, "SELECT sql FROM sqlite_schema WHERE name = 'players'")[0]
	return "PRAGMA foreign_keys = off;\n" + strings.Replace(create, "players", "new_players", 1) + `;
		INSERT INTO new_players SELECT * FROM players;
		DROP TABLE players;
		ALTER TABLE new_players RENAME TO players;
		ALTER TABLE players ADD rating integer NOT NULL DEFAULT 1500;
		PRAGMA foreign_keys = on;`
}

func wantRatings(t *testing.T, database string, want ...string) {
	t.Helper()
	if got := column(t, database, "SELECT rating FROM players"); !slices.Equal(got, want) {
		t.Fatalf("the new column holds %q, not %q", got, want)
	}
}

func TestRebuildingAParentTableKeepsItsChildren(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		rows := fill(t, database, "a", "b")
		must(t, prepare(t.Context(), database, withMigration(t, dialectOf(database), rebuildPlayers(t, database))))
		wantRatings(t, database, "1500", "1500")
		wantRows(t, database, rows)
	})
}

func TestTheRebuildLosesChildrenOnAnOrdinaryConnection(t *testing.T) {
	t.Parallel()
	path := storetest.SQLite(t)
	fill(t, path, "a")
	db := sqlitePool(path, forWriting)
	defer db.Close()
	must(t, migrate(t.Context(), db, dialect.SQLite, withMigration(t, dialect.SQLite, rebuildPlayers(t, path))))
	if sessions := column(t, path, "SELECT id FROM sessions"); len(sessions) > 0 {
		t.Error("rebuildPlayers no longer sets the trap that migrateSQLite must avoid")
	}
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		rows := fill(t, database, "a")
		wantError(t, prepare(t.Context(), database, withMigration(t, dialectOf(database), "DELETE FROM moves;\nSELECT nonsense;")), "migrating")
		wantRows(t, database, rows)
		open(t, database)
	})
}

func TestNodesThatStartTogetherMigrateOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		together := func(migrations fs.FS) {
			var nodes errgroup.Group
			for range 4 {
				nodes.Go(func() error { return prepare(t.Context(), database, migrations) })
			}
			must(t, nodes.Wait())
		}
		together(migrationsFor(dialectOf(database)))
		fill(t, database, "a")
		// Unlike CREATE TABLE, this would not fail a second time.
		together(withMigration(t, dialectOf(database), "UPDATE scores SET score = score + 1;"))
		if scores := column(t, database, "SELECT score FROM scores"); !slices.Equal(scores, []string{"6"}) {
			t.Errorf("a score of 5 became %q", scores)
		}
	})
}

func TestSQLiteIsNotMigratedUnderARunningServer(t *testing.T) {
	t.Parallel()
	path := storetest.SQLite(t)
	open(t, path)
	wantError(t, prepare(t.Context(), path, withMigration(t, dialect.SQLite, "SELECT 1;")), "has it open")
}

// contents returns what a refusal must leave alone: a file's bytes, or PostgreSQL's tables and their rows.
func contents(t *testing.T, database string) []byte {
	t.Helper()
	if !IsPostgres(database) {
		return read(t, database)
	}
	return []byte(strings.Join(column(t, database,
		"SELECT tablename || query_to_xml('TABLE ' || tablename, true, false, '') FROM pg_tables WHERE schemaname = 'public' ORDER BY 1"), ""))
}

func wantRefusedUntouched(t *testing.T, database, cause string) {
	t.Helper()
	before := contents(t, database)
	_, err := Open(t.Context(), database, metrics.New())
	wantError(t, err, cause)
	if !bytes.Equal(before, contents(t, database)) {
		t.Error("the database was changed")
	}
}

const makeNewer = "INSERT INTO " + versionTable + " (version_id, is_applied) VALUES (9999, true)"

func TestForeignNewerAndIncompleteDatabasesAreRefusedUntouched(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		execute(t, database, "CREATE TABLE recipes (name text); INSERT INTO recipes VALUES ('soup')")
		wantRefusedUntouched(t, database, "another program's tables")
		execute(t, database, "DROP TABLE recipes")
		fill(t, database, "a")
		execute(t, database, "DROP TABLE moves")
		wantRefusedUntouched(t, database, "moves is missing")
		execute(t, database, makeNewer)
		wantRefusedUntouched(t, database, "newer Parlor (format 9999")
	})
}

const pageSize = 4096

var damages = map[string]func(file []byte) []byte{
	"text":      func([]byte) []byte { return []byte(strings.Repeat("not a database\n", 100)) },
	"cut short": func(file []byte) []byte { return file[:len(file)/2] },
	"no header": func(file []byte) []byte { return slices.Concat(make([]byte, 100), file[100:]) },
	"a blank page": func(file []byte) []byte {
		return slices.Concat(file[:8*pageSize], make([]byte, pageSize), file[9*pageSize:])
	},
}

func TestADamagedFileIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	sound := storetest.SQLite(t)
	fill(t, sound, "a")
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			write(t, path, damage(read(t, sound)))
			wantRefusedUntouched(t, path, "damaged")
		})
	}
}

func TestACrashBeforeWALModeIsUndone(t *testing.T) {
	t.Parallel()
	path, crashed := storetest.SQLite(t), storetest.SQLite(t)
	rows := fill(t, path, "a")
	db := sqlitePool(path, "_journal_mode=DELETE&_cache_size=1")
	defer db.Close()
	tx, err := db.BeginTx(t.Context(), nil)
	must(t, err)
	// More than the cache holds, so that the file is written before the commit.
	_, err = tx.ExecContext(t.Context(), "UPDATE games SET snapshot = zeroblob(200000)")
	must(t, err)
	write(t, crashed, read(t, path))
	write(t, crashed+"-journal", read(t, path+"-journal"))
	must(t, tx.Rollback())

	open(t, crashed)
	wantRows(t, crashed, rows)
}

func TestCheckCurrentNeitherCreatesNorMigrates(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		if IsPostgres(database) {
			wantError(t, CheckCurrent(t.Context(), database), "no Parlor database")
		} else if wantError(t, CheckCurrent(t.Context(), database), "no such file"); exists(database) {
			t.Error("the file was created")
		}
		open(t, database)
		must(t, CheckCurrent(t.Context(), database))
	})
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
