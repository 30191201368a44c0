package store

import (
	"context"
	"database/sql"
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store/storetest"
)

var errNoRow = errors.New("no row")

func rename(id string, name any) Work {
	return func(ctx context.Context, tx *ent.Client) error {
		result, err := tx.ExecContext(ctx, "UPDATE players SET name = $1 WHERE id = $2", name, id)
		if err != nil {
			return err
		}
		if rows, err := result.RowsAffected(); rows != 1 {
			return errors.Join(err, errNoRow)
		}
		return nil
	}
}

// withPlayers opens a database whose pool has one connection.
func withPlayers(t *testing.T, ids ...string) (s *Store, database string) {
	t.Helper()
	t.Parallel()
	database = storetest.Postgres(t)
	s, err := Open(t.Context(), database, metrics.New(), WithConnections(MinConnections))
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	for _, id := range append(ids, "first") {
		must(t, s.Write(t.Context(), addPlayer(id)))
	}
	return s, database
}

// inOneGroup queues the writes behind one that waits for the pool's only connection.
func inOneGroup(t *testing.T, s *Store, writes ...Work) []error {
	t.Helper()
	var running sync.WaitGroup
	errs := make([]error, len(writes))
	must(t, s.Write(t.Context(), func(context.Context, *ent.Client) error {
		running.Go(func() { _ = s.WriteShort(t.Context(), rename("first", "first")) })
		for s.pool.Stats().WaitCount == 0 {
			runtime.Gosched()
		}
		for i, work := range writes {
			running.Go(func() { errs[i] = s.WriteShort(t.Context(), work) })
			for len(s.writer.(*postgresWriter).queue.waiting) <= i {
				runtime.Gosched()
			}
		}
		return nil
	}))
	running.Wait()
	return errs
}

func wantRenamed(t *testing.T, database string, want ...string) {
	t.Helper()
	if ids := column(t, database, "SELECT id FROM players WHERE name = 'new' ORDER BY id"); !slices.Equal(ids, want) {
		t.Errorf("%q were renamed, not %q", ids, want)
	}
}

func TestShortWritesShareATransactionOnPostgres(t *testing.T) {
	s, database := withPlayers(t, "a", "b", "c")
	must(t, errors.Join(inOneGroup(t, s, rename("a", "new"), InOrder(rename("b", "new"), rename("c", "new")))...))
	wantRenamed(t, database, "a", "b", "c")
	if writers := column(t, database, "SELECT DISTINCT xmin::text FROM players WHERE name = 'new'"); len(writers) != 1 {
		t.Errorf("the transactions %q wrote them", writers)
	}
}

func TestAShortWriteThatFailsLeavesNothingAndSparesItsGroup(t *testing.T) {
	for name, failing := range map[string]Work{
		"no row":       rename("nobody", "new"),
		"a constraint": rename("b", nil),
		"an argument":  rename("b", make(chan int)),
		"a statement": func(ctx context.Context, tx *ent.Client) error {
			return ExecAll(ctx, tx, nil, "UPDATE nonsense")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, database := withPlayers(t, "a", "b", "c")
			errs := inOneGroup(t, s, rename("a", "new"), InOrder(rename("b", "new"), failing), rename("c", "new"))
			if must(t, errors.Join(errs[0], errs[2])); errs[1] == nil || IsUnavailable(errs[1]) || errors.Is(errs[1], errOneFailed) {
				t.Errorf("the write should get its own error, got %v", errs[1])
			}
			wantRenamed(t, database, "a", "c")
		})
	}
}

func TestAShortWriteGetsTrueAnswersToItsQueries(t *testing.T) {
	s, database := withPlayers(t, "a")
	must(t, s.WriteShort(t.Context(), func(ctx context.Context, tx *ent.Client) error {
		// Even work that passes over the failure of a query.
		if ids, _ := Select[string](ctx, tx, "SELECT min(id) FROM players"); len(ids) > 0 {
			return rename(ids[0], "new")(ctx, tx)
		}
		return nil
	}))
	wantRenamed(t, database, "a")
}

func TestAShortWriteFetchesARowInItsGroup(t *testing.T) {
	s, database := withPlayers(t, "a", "b")
	var found string
	fetch := func(id string) Work {
		return func(ctx context.Context, tx *ent.Client) error {
			return Fetch(ctx, tx, "SELECT id FROM players WHERE id = $1", []any{id}, &found)
		}
	}
	must(t, errors.Join(inOneGroup(t, s, rename("a", "new"), InOrder(fetch("a"), rename("b", "new")))...))
	if writers := column(t, database, "SELECT DISTINCT xmin::text FROM players WHERE name = 'new'"); found != "a" || len(writers) != 1 {
		t.Errorf("found %q, and the transactions %q wrote", found, writers)
	}
	if err := s.WriteShort(t.Context(), InOrder(fetch("nobody"), rename("a", "old"))); !errors.Is(err, sql.ErrNoRows) {
		t.Errorf("a missing row gave %v", err)
	}
	wantRenamed(t, database, "a", "b")
}

func TestAShortWriteGetsItsRareRows(t *testing.T) {
	s, database := withPlayers(t, "a", "b")
	for _, wanted := range []string{"nobody", "b"} {
		must(t, s.WriteShort(t.Context(), func(ctx context.Context, tx *ent.Client) error {
			ids, err := SelectRare[string](ctx, tx, "SELECT id FROM players WHERE id = $1", wanted)
			if len(ids) == 0 {
				return err
			}
			return rename(ids[0], "new")(ctx, tx)
		}))
	}
	wantRenamed(t, database, "b")
}

func TestALockedRowHoldsUpOnlyItsOwnShortWrite(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	s := open(t, database)
	must(t, s.Write(t.Context(), InOrder(addPlayer("free"), addPlayer("held"))))
	held := make(chan error)
	must(t, s.Write(t.Context(), func(ctx context.Context, tx *ent.Client) error {
		if err := rename("held", "old")(ctx, tx); err != nil {
			return err
		}
		go func() { held <- s.WriteShort(t.Context(), rename("held", "new")) }()
		for len(column(t, database, "SELECT pid::text FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")) == 0 {
			runtime.Gosched()
		}
		return s.WriteShort(ctx, rename("free", "new"))
	}))
	must(t, <-held)
	wantRenamed(t, database, "free", "held")
}

func TestAGroupThatWaitedLongIsNotGivenUpOnDuringItsCommit(t *testing.T) {
	s, database := withPlayers(t, "a")
	must(t, s.Write(t.Context(), func(ctx context.Context, tx *ent.Client) error {
		return ExecAll(ctx, tx, nil,
			"CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(2.6); RETURN NULL; END'",
			"CREATE CONSTRAINT TRIGGER slow_commit AFTER UPDATE ON players INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION dawdle()")
	}))
	late, _ := rehearse(t.Context(), rename("a", "new"))
	late.rehearsedAt = time.Now().Add(-patience / 2)
	must(t, s.writer.(*postgresWriter).queue.join(late))
	wantRenamed(t, database, "a")
}

func TestClosingFinishesTheQueuedShortWrites(t *testing.T) {
	s, database := withPlayers(t, "a")
	waiting := s.writer.(*postgresWriter).queue
	var running sync.WaitGroup
	var written, closed error
	must(t, s.Write(t.Context(), func(context.Context, *ent.Client) error {
		// It waits for the pool's only connection, which this write has.
		running.Go(func() { written = s.WriteShort(t.Context(), rename("a", "new")) })
		for s.pool.Stats().WaitCount == 0 {
			runtime.Gosched()
		}
		running.Go(func() { closed = s.Close() })
		for isClosed := false; !isClosed; runtime.Gosched() {
			waiting.closing.RLock()
			isClosed = waiting.closed
			waiting.closing.RUnlock()
		}
		return nil
	}))
	running.Wait()
	must(t, errors.Join(written, closed))
	wantRenamed(t, database, "a")
}
