package process

import (
	"fmt"
	"net/http"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestAFrozenNodeFreesItsGamesWithinTenSeconds(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	frozen, healthy := start(t, database+"&application_name=frozen", "--database-connections", "16"), start(t, database)
	const ofFrozen = sessions + "application_name = 'frozen' AND "
	playing := newLoad(frozen, newTables(frozen))
	playing.waitFor(50)

	// One move waits inside its transaction, and others queue behind it for the same game. Were each
	// to take the lock and idle in its turn, five would hold the game for too long.
	const queue = 5
	g, players := frozen.Table(ticTacToe)
	db := connect(t, database)
	db.exec(fmt.Sprintf(`SELECT pg_advisory_lock(1);
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';
		CREATE TRIGGER stall BEFORE INSERT ON moves FOR EACH ROW WHEN (NEW.actor = '%s') EXECUTE FUNCTION stall()`, players[0].Player.ID))
	var asking sync.WaitGroup
	for range queue {
		asking.Go(func() {
			for again := true; again; {
				_, err := players[0].TryMutate("placeMark", apitest.Mark(g.ID, [2]int{1, 1}))
				again = apitest.Code(err) == "UNAVAILABLE" && !playing.killed.Load()
			}
		})
	}
	db.waitUntil(fmt.Sprint("count(*) >= ", queue, ofFrozen, "wait_event_type = 'Lock'"))
	playing.killed.Store(true)
	must(t, frozen.cmd.Process.Signal(syscall.SIGSTOP))
	// A signal takes a moment to reach every thread.
	_, err := syscall.Wait4(frozen.cmd.Process.Pid, nil, syscall.WUNTRACED, nil)
	must(t, err)
	stopped := time.Now()
	db.exec("SELECT pg_advisory_unlock(1)")

	apitest.Eventually(t, "its transactions to end", func() bool {
		// The time is taken before the look, so that a slow test cannot fail a punctual database.
		late, free := time.Since(stopped) > 10*time.Second, db.holds("count(*) = 0"+ofFrozen+"backend_xid IS NOT NULL")
		if late && !free {
			t.Fatal("the frozen node holds a game after 10 seconds")
		}
		return free
	})
	t.Logf("its games were free after %v", time.Since(stopped))
	moved := players[0].At(healthy.URL).Mutate("placeMark", apitest.Mark(g.ID, [2]int{2, 2}))

	must(t, frozen.cmd.Process.Signal(syscall.SIGCONT))
	asking.Wait()
	apitest.Eventually(t, "the node to recover", func() bool { return get(t, frozen.Client, "/readyz").Status == http.StatusOK })
	if g = players[1].Step(g.ID); g.Version != moved.Version+1 {
		t.Errorf("the node came back with %+v", g)
	}
	audit(t, database, append(playing.kill(), moved, g))
}
