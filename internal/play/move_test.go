package play_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestARefusedMoveHasItsCodeAndChangesNothing(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.TicTacToe)
		x, o, stranger := players[0], players[1], p.Guest()
		before := x.Mutate("placeMark", apitest.Mark(g.ID, [2]int{1, 1}))
		mark := func() vars { return apitest.Mark(g.ID, [2]int{2, 2}) }
		for _, refused := range []struct {
			code     string
			caller   client
			mutation string
			args     vars
		}{
			{"NOT_YOUR_TURN", x, "placeMark", mark()},
			{"FORBIDDEN", stranger, "placeMark", mark()},
			{"UNAUTHENTICATED", p.Client, "placeMark", mark()},
			{"OCCUPIED_LOCATION", o, "placeMark", apitest.Mark(g.ID, [2]int{1, 1})},
			{"INVALID_VALUE", o, "placeMark", apitest.Mark(g.ID, [2]int{4, 1})},
			{"INVALID_VALUE", o, "passTurn", apitest.On(g)},
			{"INVALID_VALUE", o, "placeMark", apitest.With(mark(), "idempotencyKey", "")},
			{"INVALID_VALUE", o, "placeMark", apitest.With(mark(), "idempotencyKey", "a\x00b")},
			{"INVALID_VALUE", o, "placeMark", apitest.With(mark(), "idempotencyKey", strings.Repeat("k", 129))},
			{"STALE_VERSION", o, "placeMark", apitest.With(mark(), "expectedVersion", g.Version)},
			{"GAME_NOT_FOUND", o, "placeMark", apitest.With(mark(), "gameId", "'; DROP TABLE games; \x00")},
			{"GAME_NOT_STARTED", x, "placeMark", apitest.With(mark(), "gameId", x.Create(apitest.TicTacToe).ID)},
			{"GAME_FULL", stranger, "joinGame", apitest.On(g)},
			{"GAME_NOT_OVER", o, "rematch", apitest.On(g)},
			{"FORBIDDEN", o, "leaveGame", apitest.On(g)},
		} {
			apitest.Same(t, fmt.Sprint(refused.mutation, refused.args), refused.caller.CodeOf(refused.mutation, refused.args), refused.code)
		}
		apitest.Same(t, "game", x.Game(g.ID), before)
	})
}

func TestRacingMovesOnOneVersionLeaveOne(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g := p.Create(apitest.TicTacToe)
		apitest.Same(t, "outcomes", apitest.Together(9, func(i int) string {
			return p.CodeOf("placeMark", apitest.With(apitest.Mark(g.ID, apitest.Draw[i]), "expectedVersion", g.Version))
		}), map[string]int{"": 1, "STALE_VERSION": 8})
	})
}

func TestRacingMovesWithoutAVersionAllLand(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g := p.Create(apitest.Hangman)
		apitest.Together(4, func(i int) string {
			return p.CodeOf("guess", apitest.With(apitest.On(g), "letter", "cgjk"[i:i+1]))
		})
		after := p.Game(g.ID)
		apitest.Same(t, "tries and version", []int{after.State.Tries, after.Version}, []int{4, g.Version + 4})
	})
}

func TestAKeyedRequestTakesEffectOnceEvenAfterARestart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database)
		guest := p.Guest()
		create := vars{"input": vars{"kind": "TIC_TAC_TOE", "opponents": []string{"SELF"}}, "idempotencyKey": "new"}
		apitest.Same(t, "games made", len(apitest.Together(5, func(int) string { g, _ := guest.TryMutate("createGame", create); return g.ID })), 1)
		g := guest.Mutate("createGame", create)
		first := apitest.With(apitest.With(apitest.Mark(g.ID, apitest.Draw[0]), "idempotencyKey", "first"), "expectedVersion", g.Version)
		apitest.Same(t, "outcomes", apitest.Together(5, func(int) string { return guest.CodeOf("placeMark", first) }), map[string]int{"": 5})

		// This one would be a legal move if its key were new.
		apitest.Same(t, "reused key", guest.CodeOf("placeMark", apitest.With(apitest.Mark(g.ID, apitest.Draw[1]), "idempotencyKey", "first")), "IDEMPOTENCY_KEY_REUSED")
		apitest.Same(t, "reused key", guest.CodeOf("resign", apitest.With(apitest.On(g), "idempotencyKey", "first")), "IDEMPOTENCY_KEY_REUSED")
		apitest.Same(t, "reused key", guest.CodeOf("createGame", vars{"input": apitest.Hangman, "idempotencyKey": "new"}), "IDEMPOTENCY_KEY_REUSED")
		apitest.Same(t, "key without a token", p.CodeOf("createGame", create), "UNAUTHENTICATED")
		ended := guest.Mutate("resign", apitest.On(g))
		apitest.Same(t, "version", ended.Version, g.Version+2)

		p.Stop()
		guest = guest.At(servertest.Start(t, database).URL)
		apitest.Same(t, "repeated move", guest.Mutate("placeMark", first), ended)
		apitest.Same(t, "repeated create", guest.Mutate("createGame", create), ended)
	})
}

func TestTwoCallersMayUseTheSameKey(t *testing.T) {
	g, players := servertest.Once(t).Table(apitest.TicTacToe)
	for i, player := range players {
		g = player.Mutate("placeMark", apitest.With(apitest.Mark(g.ID, apitest.Draw[i]), "idempotencyKey", "1"))
	}
	apitest.Same(t, "grid", g.State.Grid, []string{"XO.", "...", "..."})
}

func TestAStaleCacheDecidesNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		// Two servers on one SQLite file send each other no notices at all.
		nodes := []*servertest.Parlor{servertest.Start(t, database), servertest.Start(t, database)}
		g, players := nodes[0].Table(apitest.TicTacToe)
		for i, square := range apitest.Draw {
			g = players[i%2].At(nodes[i%2].URL).Mutate("placeMark", apitest.With(apitest.Mark(g.ID, square), "expectedVersion", g.Version))
			apitest.Same(t, "version at the other server", nodes[(i+1)%2].Game(g.ID).Version, g.Version)
		}
		apitest.Same(t, "results", apitest.Results(g), "DRAWN DRAWN")
	})
}
