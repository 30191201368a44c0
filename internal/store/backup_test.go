package store

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"entgo.io/ent/dialect"
	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/store/storetest"
)

func transfer(database, file string) Transfer {
	return Transfer{Database: database, File: file, Progress: func(_, _ int64) {}}
}

func forced(database, file string) Transfer {
	t := transfer(database, file)
	t.Force = true
	return t
}

// backUp returns a new backup of a database.
func backUp(t *testing.T, database string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "it's a backup?.db")
	must(t, Backup(t.Context(), transfer(database, file)))
	wantAlone(t, file)
	wantPrivate(t, file)
	return file
}

// someBackup returns a backup and its rows.
func someBackup(t *testing.T) (string, []string) {
	t.Helper()
	source := storetest.SQLite(t)
	rows := fill(t, source, "a", "b")
	return backUp(t, source), rows
}

// wantAlone checks that no draft, WAL or journal was left beside a file.
func wantAlone(t *testing.T, path string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	for _, entry := range entries {
		if entry.Name() != filepath.Base(path) {
			t.Errorf("%s was left behind", entry.Name())
		}
	}
}

func TestABackupOfEitherDatabaseRestoresIntoEither(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		rows := fill(t, source, "a", "b", "c")
		before := contents(t, source)
		file := backUp(t, source)
		if !bytes.Equal(before, contents(t, source)) {
			t.Error("the backup changed its source")
		}
		for _, target := range []string{storetest.SQLite(t), storetest.Postgres(t)} {
			var done, total int64
			must(t, Restore(t.Context(), Transfer{Database: target, File: file, Progress: func(d, of int64) { done, total = d, of }}))
			if !IsPostgres(target) {
				wantAlone(t, target)
				wantPrivate(t, target)
			} else if done != total || total != int64(len(rows)) {
				t.Errorf("progress ended at %d of %d, for %d rows", done, total, len(rows))
			}
			wantRows(t, target, rows)
			// New rows must not be given the ids of restored ones.
			s := open(t, target)
			must(t, s.Write(t.Context(), addGame("d")))
			if last := column(t, target, "SELECT code FROM games WHERE id = 4 AND listed AND NOT scored AND due_at IS NULL"); !slices.Equal(last, []string{"d"}) {
				t.Errorf("game 4 is %q", last)
			}
		}
		wantAlone(t, file)
	})
}

func TestABackupDuringWritesIsOfOneMoment(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		must(t, s.Write(t.Context(), addGame("first")))
		ctx, stop := context.WithCancel(t.Context())
		var writing errgroup.Group
		writing.Go(func() (err error) {
			for i := 0; ctx.Err() == nil && err == nil; i++ {
				err = s.Write(t.Context(), addGame(fmt.Sprint(i)))
			}
			return err
		})
		file := backUp(t, database)
		stop()
		must(t, writing.Wait())
		counts := column(t, file, "SELECT count(*) FROM api_tokens UNION SELECT count(*) FROM moves UNION SELECT count(*) FROM word_lists")
		if len(counts) != 1 || counts[0] == "0" {
			t.Errorf("tables that grow together have %q rows", counts)
		}
	})
}

func TestABackupIsRefused(t *testing.T) {
	t.Parallel()
	database := storetest.SQLite(t)
	rows := fill(t, database, "a")
	s := open(t, database)
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	must(t, os.Symlink(database, in("link")))
	must(t, os.Link(database, in("twin")))
	write(t, in("notes"), []byte("my notes"))
	other := storetest.SQLite(t)
	open(t, other)

	for _, refused := range []struct {
		Transfer
		cause string
	}{
		{transfer(database, in("notes")), "--force"},
		{forced(database, database), "the database itself"},
		{forced(database, database+"-wal"), "the database itself"},
		{forced(database, database+"-journal"), "the database itself"},
		{forced(database, in("link")), "the database itself"},
		{forced(in("link"), database+"-shm"), "the database itself"},
		{forced(database, in("twin")), "the database itself"},
		{forced(database, other), "has it open"},
		{forced(database, folder), "folder"},
		{forced(database, in("nowhere/new")), "no such file"},
		{forced(in("typo"), in("new")), "no such file"},
		{forced(in("notes"), in("new")), "not a Parlor database"},
	} {
		wantError(t, Backup(t.Context(), refused.Transfer), refused.cause)
	}
	if left, _ := filepath.Glob(in("*")); !slices.Equal(left, []string{in("link"), in("notes"), in("twin")}) || string(read(t, in("notes"))) != "my notes" {
		t.Errorf("the folder holds %q", left)
	}
	must(t, s.Ready(t.Context()))

	must(t, Backup(t.Context(), forced(database, in("notes"))))
	wantRows(t, in("notes"), rows)
}

func TestABadBackupIsNotRestored(t *testing.T) {
	sound, _ := someBackup(t)
	altered := func(statement string) string {
		file := storetest.SQLite(t)
		write(t, file, read(t, sound))
		execute(t, file, statement)
		return file
	}
	holding := func(data []byte) string {
		file := storetest.SQLite(t)
		write(t, file, data)
		return file
	}
	causes := map[string]string{
		storetest.SQLite(t):                   "no such file",
		holding(nil):                          "no Parlor database",
		altered(makeNewer):                    "newer Parlor",
		altered("DROP TABLE " + versionTable): "another program's",
		altered("DELETE FROM games"):          "rows that are missing",
		// Every page is sound, but an index no longer agrees with its table.
		altered("PRAGMA writable_schema = on; UPDATE sqlite_schema SET sql = replace(sql, 'WHERE open_table', 'WHERE listed')"): "damaged",
	}
	for _, damage := range damages {
		causes[holding(damage(read(t, sound)))] = "damaged"
	}
	storetest.Each(t, func(t *testing.T, database string) {
		rows := fill(t, database, "mine")
		for file, cause := range causes {
			wantError(t, Restore(t.Context(), forced(database, file)), cause)
		}
		if wantRows(t, database, rows); !IsPostgres(database) {
			wantAlone(t, database)
		}
	})
}

func TestRestoreReplacesDataOnlyIfForcedAndNeverUnderAServer(t *testing.T) {
	file, restored := someBackup(t)
	storetest.Each(t, func(t *testing.T, database string) {
		// A server has started here, and nobody has played.
		s := open(t, database)
		must(t, s.Write(t.Context(), func(ctx context.Context, tx *ent.Client) error {
			return tx.Setting.Create().SetID("signing_key").SetValue([]byte("old")).Exec(ctx)
		}))
		wantError(t, Restore(t.Context(), forced(database, file)), "has it open")
		must(t, s.Close())
		must(t, Restore(t.Context(), transfer(database, file)))
		wantRows(t, database, restored)

		more := fill(t, database, "later")
		wantError(t, Restore(t.Context(), transfer(database, file)), "players: 3, games: 3, scores: 3")
		wantRows(t, database, more)
		must(t, Restore(t.Context(), forced(database, file)))
		wantRows(t, database, restored)
	})
}

// crashedCopy returns what a killed server leaves: a file whose rows are all still in its WAL.
func crashedCopy(t *testing.T) (string, []string) {
	t.Helper()
	running, crashed := storetest.SQLite(t), storetest.SQLite(t)
	must(t, open(t, running).Write(t.Context(), addGame("in the WAL")))
	for _, ending := range []string{"", "-wal", "-shm"} {
		write(t, crashed+ending, read(t, running+ending))
	}
	return crashed, dump(t, running)
}

func TestRestoreLeavesNothingOfTheOldFile(t *testing.T) {
	t.Parallel()
	file, rows := someBackup(t)
	for name, spoil := range map[string]func(path string){
		"killed":  func(string) {},
		"deleted": func(path string) { must(t, os.Remove(path)) },
		"damaged": func(path string) { write(t, path, damages["text"](nil)) },
	} {
		t.Run(name, func(t *testing.T) {
			path, _ := crashedCopy(t)
			if spoil(path); name != "deleted" {
				wantError(t, Restore(t.Context(), transfer(path, file)), "--force")
			}
			must(t, Restore(t.Context(), forced(path, file)))
			wantAlone(t, path)
			wantRows(t, path, rows)
		})
	}
}

func TestRestoringAKilledServersFileIncludesItsWAL(t *testing.T) {
	t.Parallel()
	crashed, rows := crashedCopy(t)
	target := storetest.SQLite(t)
	must(t, Restore(t.Context(), transfer(target, crashed)))
	wantRows(t, target, rows)
}

func TestAnOlderBackupIsMigratedOnACopy(t *testing.T) {
	file, rows := someBackup(t)
	before, rebuild := read(t, file), rebuildPlayers(t, file)
	storetest.Each(t, func(t *testing.T, database string) {
		must(t, transfer(database, file).restore(t.Context(), func(name string) fs.FS {
			if name == dialect.SQLite {
				return withMigration(t, name, rebuild)
			}
			return withMigration(t, name, rebuildPlayers(t, database))
		}))
		wantRatings(t, database, "1500", "1500")
		if wantRows(t, database, rows); !bytes.Equal(before, read(t, file)) {
			t.Error("the backup was changed")
		}
	})
}

func TestAnInterruptedRestoreLeavesPostgresAsItWas(t *testing.T) {
	t.Parallel()
	file, _ := someBackup(t)
	database := storetest.Postgres(t)
	rows := fill(t, database, "x", "y", "z")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	wantError(t, Restore(ctx, Transfer{Database: database, File: file, Force: true, Progress: func(done, total int64) {
		if done == total-1 {
			interrupt()
		}
	}}), "PostgreSQL")
	wantRows(t, database, rows)
	must(t, open(t, database).Write(t.Context(), addGame("with the next ids")))
}
