package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store/storetest"
)

// writeTogether runs the writes at once. On SQLite they are sure to share one group.
func writeTogether(t *testing.T, s *Store, writes []Work) []error {
	t.Helper()
	var running sync.WaitGroup
	errs := make([]error, len(writes))
	start := func() {
		for i, work := range writes {
			running.Go(func() { errs[i] = s.Write(t.Context(), work) })
		}
	}
	if w, ok := s.writer.(*sqliteWriter); ok {
		must(t, s.Write(t.Context(), func(context.Context, *ent.Client) error {
			for start(); len(w.queue.waiting) < len(writes); {
				runtime.Gosched()
			}
			return nil
		}))
	} else {
		start()
	}
	running.Wait()
	return errs
}

func TestOneBadWriteDoesNotFailItsGroup(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		errRefused := errors.New("refused")
		halfway := func(id string, then Work) Work {
			return func(ctx context.Context, tx *ent.Client) error {
				if err := addPlayer(id)(ctx, tx); err != nil {
					return err
				}
				return then(ctx, tx)
			}
		}
		errs := writeTogether(t, s, []Work{
			addPlayer("a"),
			halfway("failed", func(context.Context, *ent.Client) error { return errRefused }),
			addPlayer("b"),
			halfway("panicked", func(context.Context, *ent.Client) error { panic("a bug") }),
			halfway("twice", addPlayer("twice")),
			addPlayer("c"),
		})
		must(t, errors.Join(errs[0], errs[2], errs[5]))
		wantError(t, errs[3], "a bug")
		if !errors.Is(errs[1], errRefused) || !ent.IsConstraintError(errs[4]) || slices.ContainsFunc(errs, IsUnavailable) {
			t.Errorf("each write should get its own error, got %q", errs)
		}
		if ids := column(t, database, "SELECT id FROM players ORDER BY id"); !slices.Equal(ids, []string{"a", "b", "c"}) {
			t.Errorf("kept %q", ids)
		}
	})
}

func TestReadersAndWritersNeverFindTheDatabaseLocked(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		// The second store stands for a command such as `parlor users` beside a server.
		stores := []*Store{open(t, database), open(t, database)}
		const clients, rounds = 12, 6
		group, ctx := errgroup.WithContext(t.Context())
		for client := range clients {
			group.Go(func() (err error) {
				for round := 0; round < rounds && err == nil; round++ {
					err = writeThenRead(ctx, stores[client%2], fmt.Sprint(client, "-", round))
				}
				return err
			})
		}
		must(t, group.Wait())
		if games := stores[0].Read.Game.Query().CountX(t.Context()); games != clients*rounds {
			t.Errorf("%d games are stored", games)
		}
	})
}

func writeThenRead(ctx context.Context, s *Store, id string) error {
	if err := s.Write(ctx, addGame(id)); err != nil {
		return err
	}
	if _, err := s.Read.Player.Get(ctx, id); err != nil {
		return err
	}
	return s.View(ctx, func(ctx context.Context, tx *ent.Client) error {
		if games, moves := tx.Game.Query().CountX(ctx), tx.Move.Query().CountX(ctx); games != moves {
			return fmt.Errorf("one view saw %d games and %d moves", games, moves)
		}
		return nil
	})
}

func TestAWriteThatHasBegunOutlivesItsCaller(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		ctx, cancel := context.WithCancel(t.Context())
		must(t, s.Write(ctx, func(ctx context.Context, tx *ent.Client) error {
			cancel()
			return addPlayer("kept")(ctx, tx)
		}))
		if err := s.Write(ctx, addPlayer("late")); !errors.Is(err, context.Canceled) {
			t.Errorf("a write after the cancellation gave %v", err)
		}
		if ids := column(t, database, "SELECT id FROM players"); !slices.Equal(ids, []string{"kept"}) {
			t.Errorf("kept %q", ids)
		}
	})
}

func TestEverySQLiteConnectionHasItsPragmas(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "odd ?#%41 name.db")
	s := open(t, path)
	has := func(want map[string]string) Work {
		return func(ctx context.Context, tx *ent.Client) error {
			for pragma, value := range want {
				if got, err := Select[string](ctx, tx, "PRAGMA "+pragma); err != nil || got[0] != value {
					return fmt.Errorf("%s is %v, not %s: %w", pragma, got, value, err)
				}
			}
			return nil
		}
	}
	must(t, s.Write(t.Context(), has(map[string]string{
		"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "fullfsync": "1", "busy_timeout": "5000", "locking_mode": "normal",
	})))
	// Each connection is held, so that the next is another.
	for range s.pool.Stats().MaxOpenConnections {
		conn, err := s.pool.Conn(t.Context())
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		must(t, has(map[string]string{"journal_mode": "wal", "query_only": "1", "busy_timeout": "5000"})(t.Context(), newClient(s.dialect, conn)))
	}
	for _, file := range []string{path, path + "-wal"} {
		wantPrivate(t, file)
	}
}

func wantPrivate(t *testing.T, path string) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("%s has the mode %v", path, info.Mode())
	}
}

func TestPostgresWaitsForItsDisk(t *testing.T) {
	t.Parallel()
	must(t, open(t, storetest.Postgres(t)).Write(t.Context(), func(ctx context.Context, tx *ent.Client) error {
		got, err := Select[string](ctx, tx, "SHOW synchronous_commit")
		if !slices.Equal(got, []string{"on"}) {
			t.Errorf("synchronous_commit is %q", got)
		}
		return err
	}))
}

func TestPostgresRefusingAConnectionIsQuotedAlone(t *testing.T) {
	t.Parallel()
	url := strings.Replace(storetest.Postgres(t), "?sslmode=disable", "typo", 1)
	_, err := Open(t.Context(), url, metrics.New())
	if wantError(t, err, `typo" does not exist`); strings.Contains(err.Error(), "TLS") {
		t.Errorf("%q blames TLS", err)
	}
}

func TestABadLocationIsRefusedWithoutItsPassword(t *testing.T) {
	t.Parallel()
	for location, cause := range map[string]string{
		"":                                   "a file or a postgres:// URL",
		":memory:":                           "cannot be in memory",
		"file::memory:?cache=shared":         "cannot be in memory",
		"mysql://ann:hunter2@127.0.0.1/db":   "a file or a postgres:// URL",
		"postgres:/ann:hunter2@127.0.0.1/db": "a file or a postgres:// URL",
		"ann:hunter2@127.0.0.1/db":           "a file or a postgres:// URL",
		"host=127.0.0.1 password=hunter2":    "a file or a postgres:// URL",

		"postgres://ann:x@hunter2@127.0.0.1/db":                  "%40",
		"postgres://ann:1/hunter2@127.0.0.1/db":                  "%2F",
		"postgres://ann:1?hunter2@127.0.0.1/db":                  "%3F",
		"postgres://ann:hunter2%zz@127.0.0.1/db":                 "not valid",
		"postgres://ann:hunter2@127.0.0.1:port/db":               "invalid port",
		"postgres://127.0.0.1/db?password=hunter2&sslmode=maybe": "sslmode",
	} {
		_, err := Open(t.Context(), location, metrics.New())
		if wantError(t, err, cause); strings.Contains(err.Error(), "hunter2") {
			t.Errorf("the password is in %q", err)
		}
	}
}

func TestAPathIsOnlyEverAFile(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	for path, file := range map[string]string{"/" + folder + "/two.db": "two.db", "./:memory:": ":memory:", "file:odd.db": "file:odd.db"} {
		rows := fill(t, path, "a")
		wantRows(t, backUp(t, filepath.Join(folder, file)), rows)
		if name := Describe(path); name != filepath.Join(folder, file) {
			t.Errorf("%s is described as %s", path, name)
		}
	}
}
