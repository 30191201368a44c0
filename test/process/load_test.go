package process

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
)

var (
	ticTacToe   = apitest.Vars{"kind": "TIC_TAC_TOE"}
	hangmanGame = apitest.Vars{"kind": "HANGMAN"}
	scrabbleFor = func(opponent string) apitest.Vars {
		return apitest.Vars{"kind": "SCRABBLE", "opponents": []string{opponent}}
	}
)

// table plays one game after another, and takes its game up again on the next server.
type table struct {
	input   apitest.Vars
	players [2]apitest.Client
	gameID  string
}

func newTables(s *server) []*table {
	var tables []*table
	for _, input := range []apitest.Vars{
		ticTacToe, ticTacToe, ticTacToe, hangmanGame, hangmanGame, scrabbleFor("HUMAN"), scrabbleFor("EASY_BOT"),
		{"kind": "TIC_TAC_TOE", "opponents": []string{"MEDIUM_BOT"}},
	} {
		tables = append(tables, &table{input: input, players: [2]apitest.Client{s.Guest(), s.Guest()}})
	}
	return tables
}

// load is clients playing until their server is killed. As their [testing.TB] it ends a client that
// fails, and fails the test too unless the kill explains it.
type load struct {
	testing.TB

	server  *server
	killed  atomic.Bool
	clients sync.WaitGroup

	mu   sync.Mutex
	seen []apitest.Game
}

func newLoad(s *server, tables []*table) *load {
	l := &load{TB: s.t, server: s}
	for _, table := range tables {
		l.clients.Go(func() { l.play(table) })
	}
	s.t.Cleanup(func() { l.kill() })
	return l
}

func (l *load) Fatal(args ...any) { l.Fatalf("%s", fmt.Sprint(args...)) }

func (l *load) Fatalf(format string, args ...any) {
	if !l.killed.Load() {
		l.Errorf(format, args...)
	}
	runtime.Goexit()
}

func (l *load) as(c apitest.Client) apitest.Client {
	c.TB, c.URL = l, l.server.URL
	return c
}

func (l *load) saw(g apitest.Game) apitest.Game {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen = append(l.seen, g)
	return g
}

// seenSoFar returns every game that was acknowledged to a player or shown to a subscriber.
func (l *load) seenSoFar() []apitest.Game {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.seen)
}

// waitFor returns once the clients have seen this many more games.
func (l *load) waitFor(more int) {
	l.Helper()
	target := len(l.seenSoFar()) + more
	apitest.Eventually(l.TB, "play to go on", func() bool { return l.Failed() || len(l.seenSoFar()) >= target })
}

// kill kills the server and returns what its clients saw.
func (l *load) kill() []apitest.Game {
	l.killed.Store(true)
	l.server.kill()
	l.clients.Wait()
	return l.seenSoFar()
}

func (l *load) play(table *table) {
	for ; ; table.gameID = "" {
		if table.gameID == "" {
			table.gameID = l.saw(l.as(table.players[0]).Create(table.input)).ID
		}
		spectator := l.as(apitest.Client{}).Watch(table.gameID)
		changes := make(chan apitest.Game, 1000)
		l.clients.Go(func() {
			defer close(changes)
			spectator.Until(func(g apitest.Game) bool {
				changes <- l.saw(g)
				return g.Status == "FINISHED"
			})
		})
		for g := range changes {
			switch {
			case g.Status == "WAITING":
				l.saw(l.as(table.players[1]).Mutate("joinGame", apitest.Vars{"gameId": g.ID}))
			case g.Status == "IN_PROGRESS" && g.Seats[g.Turn.Number-1].Bot == "":
				l.saw(l.as(table.players[g.Turn.Number-1]).Step(g.ID))
			}
		}
		if _ = spectator.CloseNow(); l.killed.Load() || l.Failed() {
			return
		}
	}
}
