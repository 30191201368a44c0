package process

import (
	"net/http"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// rideOut has a game go on through a fault that lasts from begin until end, with no restart.
func rideOut(t *testing.T, s *server, database string, begin, end func()) {
	t.Helper()
	g, players := s.Table(ticTacToe)
	g = players[0].Step(g.ID)
	subscriber := players[0].Watch(g.ID)
	subscriber.NextGame()
	wantStatus(t, s.Client, "/readyz", http.StatusOK)

	begin()
	move := apitest.Mark(g.ID, [2]int{2, 2})
	move["expectedVersion"], move["idempotencyKey"] = g.Version, "once"
	for range 3 {
		if _, err := players[1].TryMutate("placeMark", move); apitest.Code(err) != "UNAVAILABLE" {
			t.Fatalf("a move during the fault gave %v", err)
		}
		wantStatus(t, s.Client, "/readyz", http.StatusServiceUnavailable)
	}
	if _, err := players[0].TryMutate("createGame", apitest.Vars{"input": hangmanGame}); apitest.Code(err) != "UNAVAILABLE" {
		t.Errorf("a new game during the fault gave %v", err)
	}
	wantStatus(t, s.Client, "/healthz", http.StatusOK)

	end()
	apitest.Eventually(t, "the server to recover", func() bool { return get(t, s.Client, "/readyz").Status == http.StatusOK })
	if rows := storedGames(t, database); len(rows) != 1 || rows[0].Version != g.Version {
		t.Fatalf("the refused requests left a trace: %v", rows)
	}
	// The same request again, as a client would send it, but on another square: the subscriber must not have been shown the first.
	move["column"] = 3
	made := players[1].Mutate("placeMark", move)
	if shown := subscriber.NextGame(); strings.Join(shown.State.Grid, "/") != "X../..O/..." {
		t.Errorf("the subscriber was shown %q", shown.State.Grid)
	}
	s.kill()
	audit(t, database, []apitest.Game{g, made})
}

func TestPlayResumesAfterPostgresWasStopped(t *testing.T) {
	t.Parallel()
	cluster := storetest.NewCluster(t)
	database := cluster.NewDatabase(t)
	rideOut(t, start(t, database), database, func() {
		must(t, cluster.Stop())
		line := refused(t, strings.Replace(database, "parlor@", "parlor:hunter2@", 1))
		if wantText(t, line, "PostgreSQL", "connection refused"); strings.Contains(line, "hunter2") {
			t.Errorf("the password is in %q", line)
		}
	}, func() { must(t, cluster.Start()) })
}
