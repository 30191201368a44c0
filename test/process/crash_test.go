package process

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

var kills = flag.Int("kills", 8, "how often TestKillingTheServerLosesNothing kills the server on each database")

func TestKillingTheServerLosesNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		random := rand.New(rand.NewPCG(1, 2))
		service := pushtest.Start(t)
		s := start(t, database, "--push-services", service.URL)
		everyone := newMix(s, service)
		var all []apitest.Game
		for kill := 0; kill < *kills && !t.Failed(); kill++ {
			playing, results := everyone.start(s)
			// Most kills may come at any time, but some wait until every feature has something to lose.
			if kill%10 == 0 {
				apitest.Eventually(t, "a result of each kind", func() bool { return t.Failed() || len(results) == cap(results) })
			}
			playing.waitFor(20 + random.IntN(100))
			seen := playing.kill()
			waitForDisconnection(t, database)
			s = start(t, database, "--push-services", service.URL)
			everyone.audit(t, s, database, seen)
			all = append(all, seen...)
		}
		audit(t, database, all)
		everyone.letters.awaitAlerts(t, database)
		t.Logf("%d kills, with %d answers and events of games and %d conversations", *kills, len(all), everyone.letters.begun)
	})
}

// botsOnTurn returns the untimed games in which the server has something to do.
func botsOnTurn(t *testing.T, database string) []*ent.Game {
	t.Helper()
	return slices.DeleteFunc(storedGames(t, database), func(row *ent.Game) bool { return row.DueAt == 0 })
}

func TestAKillDuringAComputersTurnOnlyDelaysIt(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		var interrupted []*ent.Game
		apitest.Eventually(t, "a kill to come before the computer's move", func() bool {
			s := start(t, database)
			player := s.Guest()
			ids := make([]string, 8)
			for i := range ids {
				ids[i] = player.Create(scrabbleFor("HARD_BOT")).ID
				// Either seat may begin.
				player.Watch(ids[i]).Until(func(g apitest.Game) bool { return g.Turn.IsMine })
			}
			var passing sync.WaitGroup
			for _, id := range ids {
				passing.Go(func() {
					// The first answer brings the kill, so the others may get none.
					_, _ = player.TryMutate("passTurn", apitest.Vars{"gameId": id})
					s.kill()
				})
			}
			passing.Wait()
			waitForDisconnection(t, database)
			interrupted = botsOnTurn(t, database)
			t.Logf("the kill interrupted %d turns", len(interrupted))
			return len(interrupted) > 0
		})
		start(t, database)
		apitest.Eventually(t, "the computer to move with nobody connected", func() bool { return len(botsOnTurn(t, database)) == 0 })
		for _, before := range interrupted {
			if after := storedGames(t, database, before.Code)[0]; after.Version != before.Version+1 || after.Edges.Moves[len(before.Edges.Moves)].Seat != 2 {
				t.Errorf("the computer should have moved once from version %d: %v", before.Version, after.Edges.Moves)
			}
		}
		audit(t, database, nil)
	})
}

var shortestTurn = apitest.Vars{"kind": "TIC_TAC_TOE", "turnSeconds": 5}

// wantOneTimeout waits, without asking a server, for the first seat to lose on time.
func wantOneTimeout(t *testing.T, database string, timed apitest.Game) {
	t.Helper()
	time.Sleep(time.Until(timed.Deadline))
	var row *ent.Game
	apitest.Eventually(t, "the deadline to fire", func() bool {
		row = storedGames(t, database, timed.ID)[0]
		return row.Status == "FINISHED"
	})
	log := row.Edges.Moves
	if row.Version != timed.Version+1 || row.DueAt != 0 || len(log) != 1 || log[0].Action != "TIMED_OUT" || log[0].Seat != 1 {
		t.Fatalf("wanted one timeout after version %d, got %v with %v", timed.Version, row, log)
	}
	if log[0].CreatedAt < timed.Deadline.UnixMilli() {
		t.Errorf("the deadline fired %d ms early", timed.Deadline.UnixMilli()-log[0].CreatedAt)
	}
}

func TestADeadlineFiresOnceAcrossRestarts(t *testing.T) {
	for name, downtime := range map[string]func(deadline time.Time){
		"back before it": func(time.Time) {},
		"back after it":  func(deadline time.Time) { time.Sleep(time.Until(deadline)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			database := storetest.SQLite(t)
			s := start(t, database)
			untimed, _ := s.Table(ticTacToe)
			timed, _ := s.Table(shortestTurn)
			s.kill()
			downtime(timed.Deadline)
			s = start(t, database)
			wantOneTimeout(t, database, timed)
			s.kill()

			s = start(t, database)
			if g := s.Game(timed.ID); g.EndReason != "TIMED_OUT" || g.Seats[1].Result != "WON" || s.Game(untimed.ID).Version != untimed.Version {
				t.Errorf("only the timed game should have ended: %+v", g)
			}
			wantOneTimeout(t, database, timed)
		})
	}
	t.Parallel()
}

func TestSIGTERMFinishesRequestsAndSendsClientsBack(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := start(t, database)
		g, players := s.Table(ticTacToe)
		socket, stream := players[1].Watch(g.ID), watchEvents(t, s.Client, g.ID)
		socket.NextGame()
		wantText(t, stream.next(), "gameUpdated")

		// "100 Continue" shows that the server has begun this request, and is waiting for its body.
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.address())
		must(t, err)
		defer conn.Close()
		must(t, conn.SetDeadline(time.Now().Add(apitest.Patience)))
		answers := bufio.NewReader(conn)
		exchange := func(text string, status int) string {
			_, err := io.WriteString(conn, text)
			must(t, err)
			response, err := http.ReadResponse(answers, nil)
			must(t, err)
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)
			if must(t, err); response.StatusCode != status {
				t.Fatalf("got %s: %s", response.Status, body)
			}
			return string(body)
		}
		body := `{"query": "mutation { placeMark(gameId: \"` + g.ID + `\", row: 2, column: 2) { version } }"}`
		exchange(fmt.Sprintf("POST /graphql HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\n"+
			"Content-Length: %d\r\nExpect: 100-continue\r\n\r\n", s.address(), players[0].Token, len(body)), http.StatusContinue)

		must(t, s.cmd.Process.Signal(syscall.SIGTERM))
		// A `complete` message would tell a client not to come back.
		if code, event := socket.Closed(), stream.next(); code != int(websocket.StatusGoingAway) || event != "the end" {
			t.Errorf("the socket closed with %d, and the stream sent %q", code, event)
		}
		wantText(t, exchange(body, http.StatusOK), fmt.Sprintf(`"version":%d`, g.Version+1))
		if code := s.exitCode(); code != 0 {
			t.Errorf("the exit code is %d", code)
		}
		if _, err := os.Stat(database + "-wal"); err == nil && !store.IsPostgres(database) {
			t.Error("a clean stop should leave the whole database in its one file")
		}
		if grid := players[1].At(start(t, database).URL).Watch(g.ID).NextGame().State.Grid; grid[1] != ".X." {
			t.Errorf("after the restart the grid is %q", grid)
		}
	})
}
