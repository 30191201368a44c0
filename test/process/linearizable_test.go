package process

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/parlor/parlor/internal/apitest"
)

// call is a read, or a seat's mark with its optional guards.
type call struct {
	read, keyed  bool
	seat, square int
	expected     int // 0 for no expectedVersion
}

// answer is a refusal's code, or else the game.
type answer struct {
	code, grid string
	version    int
}

// oneGrid is Tic-Tac-Toe as a single server without concurrency would play it.
type oneGrid struct {
	grid    string
	version int
	keyed   [9]bool
}

func (g oneGrid) over() bool {
	for _, line := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if mark := g.grid[line[0]]; mark != '.' && mark == g.grid[line[1]] && mark == g.grid[line[2]] {
			return true
		}
	}
	return !strings.Contains(g.grid, ".")
}

func (g oneGrid) step(c call) (answer, oneGrid) {
	mark := "XO"[c.seat]
	switch {
	case c.read, c.keyed && g.keyed[c.square] && g.grid[c.square] == mark:
	case c.expected != 0 && c.expected != g.version:
		return answer{code: "STALE_VERSION"}, g
	case g.over():
		return answer{code: "GAME_OVER"}, g
	case (9-strings.Count(g.grid, "."))%2 != c.seat:
		return answer{code: "NOT_YOUR_TURN"}, g
	case g.grid[c.square] != '.':
		return answer{code: "OCCUPIED_LOCATION"}, g
	default:
		g.grid, g.keyed[c.square] = g.grid[:c.square]+string(mark)+g.grid[c.square+1:], c.keyed
		g.version++
	}
	return answer{grid: g.grid, version: g.version}, g
}

var gridModel = porcupine.Model{
	Init: func() any { return oneGrid{grid: ".........", version: 2} },
	Step: func(state, input, output any) (bool, any) {
		want, next := state.(oneGrid).step(input.(call))
		return want == output, next
	},
}

func (c call) send(player apitest.Client, gameID string) answer {
	var g apitest.Game
	var err error
	if c.read {
		err = player.Try("query ($id: ID!) { game(id: $id) { "+apitest.GameFields+" } }", apitest.Vars{"id": gameID}, &g)
	} else {
		args := apitest.Mark(gameID, [2]int{c.square/3 + 1, c.square%3 + 1})
		if c.keyed {
			args["idempotencyKey"] = fmt.Sprint("square ", c.square)
		}
		if c.expected != 0 {
			args["expectedVersion"] = c.expected
		}
		g, err = player.TryMutate("placeMark", args)
	}
	return answer{code: apitest.Code(err), grid: strings.Join(g.State.Grid, ""), version: g.Version}
}

// race has both players of one game call both nodes from several clients at once.
func race(nodes []*server, seed uint64) []porcupine.Operation {
	const clients, calls = 8, 8
	g, players := nodes[seed%2].Table(ticTacToe)
	history := make([]porcupine.Operation, clients*calls)
	started := time.Now()
	var racing sync.WaitGroup
	for client := range clients {
		racing.Go(func() {
			random := rand.New(rand.NewPCG(seed, uint64(client)))
			version := g.Version
			for i := range calls {
				c := call{read: random.IntN(4) == 0, keyed: random.IntN(2) == 0, seat: client % 2, square: random.IntN(9)}
				if random.IntN(3) == 0 {
					c.expected = version
				}
				sent := time.Since(started)
				got := c.send(players[c.seat].At(nodes[random.IntN(2)].URL), g.ID)
				history[client*calls+i] = porcupine.Operation{ClientId: client, Input: c, Output: got, Call: int64(sent), Return: int64(time.Since(started))}
				version = max(version, got.version)
			}
		})
	}
	racing.Wait()
	return history
}

func TestRacingClientsOnTwoNodesAreLinearizable(t *testing.T) {
	t.Parallel()
	a, b, db := twoNodes(t, "")
	for seed := range uint64(25) {
		if history := race([]*server{a, b}, seed); !porcupine.CheckOperations(gridModel, history) {
			t.Fatalf("no order of these calls explains their answers:\n%s", strings.ReplaceAll(fmt.Sprintf("%+v", history), "} {", "}\n{"))
		}
	}
	const moves = `parlor_moves_total{kind="TIC_TAC_TOE"}`
	if a.metric(moves) == 0 || b.metric(moves) == 0 {
		t.Error("one node made all the moves, so nothing raced")
	}
	audit(t, db.url(), nil)
}
