package process

import (
	"database/sql"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// outage is longer than the silence that several nodes take for one.
const outage = 4 * time.Second

// wantTimeBack checks that a timed game gets back the time of a fault. The fault returns the server to ask.
func wantTimeBack(t *testing.T, s *server, fault func() *server) {
	t.Helper()
	g, players := s.Table(apitest.Vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600})
	s = fault()
	apitest.Eventually(t, "the deadline to move", func() bool {
		var now apitest.Game
		err := s.Try(`{ game(id: "`+g.ID+`") { deadline } }`, nil, &now)
		return err == nil && now.Deadline.Sub(g.Deadline) >= outage
	})
	players[0].At(s.URL).Mutate("placeMark", apitest.With(apitest.Mark(g.ID, apitest.Draw[0]), "expectedVersion", g.Version))
}

func TestARestoredBackupGivesBackTheTimeSinceItWasMade(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		original, backup := storetest.SQLite(t), storetest.SQLite(t)
		wantTimeBack(t, start(t, original), func() *server {
			run(t, original, "backup", backup)
			time.Sleep(outage)
			run(t, database, "restore", backup)
			return start(t, database)
		})
	})
}

func TestAHeldLockGivesBackItsTime(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		driver, lock := "sqlite3", "BEGIN IMMEDIATE"
		if store.IsPostgres(database) {
			// Games can still be read, and every other table written.
			driver, lock = "pgx", "BEGIN; LOCK games IN EXCLUSIVE MODE"
		}
		s := start(t, database)
		wantTimeBack(t, s, func() *server {
			db, err := sql.Open(driver, database)
			must(t, err)
			defer db.Close()
			conn, err := db.Conn(t.Context())
			must(t, err)
			defer conn.Close()
			_, err = conn.ExecContext(t.Context(), lock)
			must(t, err)
			time.Sleep(outage)
			_, err = conn.ExecContext(t.Context(), "ROLLBACK")
			must(t, err)
			return s
		})
	})
}

func TestAStoppedPostgresGivesBackItsTime(t *testing.T) {
	t.Parallel()
	cluster := storetest.NewCluster(t)
	s := start(t, cluster.NewDatabase(t))
	wantTimeBack(t, s, func() *server {
		must(t, cluster.Stop())
		time.Sleep(outage)
		must(t, cluster.Start())
		return s
	})
}

func TestOvertimeOutlastsAKillAndReplaysFromTheLog(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := start(t, database)
		g, players := s.Table(apitest.Vars{"kind": "SCRABBLE", "clock": apitest.Vars{"seconds": 5, "overtimeSeconds": 600}})
		slow := g.Turn.Number
		apitest.Eventually(t, "overtime", func() bool { return time.Until(s.Game(g.ID).Deadline) < 599*time.Second })
		passed := players[slow-1].Mutate("passTurn", apitest.On(g))
		s.kill()

		ended := players[slow-1].At(start(t, database).URL).Mutate("resign", apitest.On(g))
		apitest.Same(t, "the clock", ended.Seats[slow-1].ClockSeconds, passed.Seats[slow-1].ClockSeconds)
		apitest.Same(t, "the penalty", []any{ended.State.Turns[2].Kind, ended.Seats[slow-1].Score}, []any{"TIME_PENALTY", -10})
		audit(t, database, []apitest.Game{passed, ended})
	})
}
