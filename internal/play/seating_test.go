package play_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/servertest"
)

func TestOneOfManyJoinersGetsTheSeat(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		host := p.Guest()
		g := host.Create(apitest.TicTacToe)
		apitest.Same(t, "joining twice", host.Mutate("joinGame", apitest.On(g)), g)
		apitest.Same(t, "without a token", p.CodeOf("joinGame", apitest.On(g)), "UNAUTHENTICATED")
		joiners := []client{p.Guest(), p.Guest(), p.Guest(), p.Guest(), p.Guest()}
		apitest.Same(t, "outcomes", apitest.Together(len(joiners), func(i int) string { return joiners[i].CodeOf("joinGame", apitest.On(g)) }),
			map[string]int{"": 1, "GAME_FULL": 4})
	})
}

func TestWithdrawFreesTheSeatAndTheLastToLeaveDeletesTheGame(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		host, joiner := p.Guest(), p.Guest()
		g := host.Create(vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}})
		joined := joiner.Mutate("joinGame", apitest.On(g))
		apitest.Same(t, "before the deal", []any{joined.Status, joined.State.Rack, joined.State.TilesInBag, joined.CanDelete}, []any{"WAITING", "", 100, false})
		apitest.Same(t, "deleted by a joiner", joiner.DeleteGame(g), "FORBIDDEN")
		left := host.Mutate("leaveGame", apitest.On(g))
		apitest.Same(t, "seat", left.Seats[0], apitest.Seat{Number: 1, IsFree: true})
		apitest.Same(t, "stored", host.Game(g.ID), left)
		apitest.Same(t, "the host's games", host.ListIDs("mine: true"), nil)
		apitest.Same(t, "isDeleted", joiner.Mutate("leaveGame", apitest.On(g)).IsDeleted, true)
		apitest.Same(t, "game", p.Game(g.ID), game{})
	})
}

func TestOnlyAGameThatIsNobodyElsesCanBeDeleted(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		shared, players := p.Table(apitest.TicTacToe)
		owner := players[0]
		apitest.Same(t, "shared", owner.DeleteGame(shared), "FORBIDDEN")
		for _, input := range []vars{apitest.TicTacToe, apitest.Hangman, {"kind": "TIC_TAC_TOE", "opponents": []string{"EASY_BOT"}}} {
			own := owner.Create(input)
			apitest.Same(t, "canDelete", []bool{own.CanDelete, p.Game(own.ID).CanDelete}, []bool{true, false})
			apitest.Same(t, "by another", players[1].DeleteGame(own), "FORBIDDEN")
			apitest.Same(t, "by its owner", owner.DeleteGame(own), "")
			apitest.Same(t, "again", owner.DeleteGame(own), "GAME_NOT_FOUND")
		}
		apitest.Same(t, "an open table", owner.DeleteGame(p.Create(apitest.Hangman)), "")
	})
}

func TestARematchHoldsRotatedSeatsUntilEveryoneAccepts(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(vars{"kind": "TIC_TAC_TOE", "visibility": "UNLISTED", "turnSeconds": 600})
		players[0].Mutate("resign", apitest.On(g))
		apitest.Same(t, "by a stranger", p.Guest().CodeOf("rematch", apitest.On(g)), "FORBIDDEN")

		offered := players[0].Mutate("rematch", apitest.On(g))
		apitest.Same(t, "settings", []any{offered.Status, offered.Visibility, offered.TurnSeconds}, []any{"WAITING", "UNLISTED", 600})
		apitest.Same(t, "seat 1", offered.Seats[0], apitest.Seat{Number: 1, IsReserved: true, Player: players[1].Player})
		apitest.Same(t, "taken by a stranger", p.Guest().CodeOf("joinGame", apitest.On(offered)), "GAME_FULL")
		apitest.Same(t, "rematchId", p.Game(g.ID).RematchID, offered.ID)

		apitest.Same(t, "withdrawn", players[0].DeleteGame(offered), "")
		apitest.Same(t, "rematchId", p.Game(g.ID).RematchID, "")

		made := apitest.Together(2, func(i int) string { again, _ := players[i].TryMutate("rematch", apitest.On(g)); return again.ID })
		again := players[1].Game(p.Game(g.ID).RematchID)
		apitest.Same(t, "games made", made, map[string]int{again.ID: 2})
		apitest.Same(t, "started", []any{again.Status, again.Turn.IsMine}, []any{"IN_PROGRESS", true})
	})
}

func TestAPhraseOfOnesOwnIsGuessedByAFriendAndUnranked(t *testing.T) {
	p := servertest.Once(t)
	input := vars{"kind": "HANGMAN", "hangman": vars{"phrase": "Ab  BA"}}
	apitest.Same(t, "without a token", p.CodeOf("createGame", vars{"input": input}), "UNAUTHENTICATED")
	g, players := p.Table(input)
	apitest.Same(t, "the setter's guess", players[0].CodeOf("guess", apitest.With(apitest.On(g), "letter", "a")), "NOT_YOUR_TURN")
	apitest.Same(t, "phrase", players[1].Mutate("guess", apitest.With(apitest.On(g), "letter", "a")).State.Phrase, "a_ _a")
	g = players[1].Mutate("guess", apitest.With(apitest.On(g), "letter", "b"))
	apitest.Same(t, "end", []any{apitest.Results(g), g.CanSubmitScore}, []any{"LOST WON", false})
	_, err := players[1].Submit(g, "Ada")
	apitest.Same(t, "score", apitest.Code(err), "INVALID_VALUE")
	apitest.Same(t, "rematch", players[1].CodeOf("rematch", apitest.On(g)), "INVALID_VALUE")
}

func TestAPlayerHasALimitedNumberOfUnfinishedGames(t *testing.T) {
	p := servertest.Once(t)
	guest := p.Guest()
	keyed := vars{"input": apitest.Hangman, "idempotencyKey": "first"}
	first := guest.Mutate("createGame", keyed)
	apitest.Same(t, "outcomes", apitest.Together(499, func(int) string {
		_, err := p.Node.Play.Create(t.Context(), auth.Player(guest.Player), play.Settings{Kind: "HANGMAN", Options: hangman.Options{}}, nil)
		return apitest.Code(err)
	}), map[string]int{"": 499})
	_, err := guest.TryMutate("createGame", vars{"input": apitest.Hangman})
	apitest.Same(t, "creating", apitest.DetailsOf(t, err), apitest.OverLimit("unfinishedGames"))
	apitest.Same(t, "joining", guest.CodeOf("joinGame", apitest.On(p.Guest().Create(apitest.TicTacToe))), "LIMIT_EXCEEDED")
	apitest.Same(t, "repeating", guest.Mutate("createGame", keyed).ID, first.ID)
	guest.Mutate("resign", apitest.On(first))
	guest.Create(apitest.Hangman)
}

func TestADeclinedSeatSaysWhoDeclinedIt(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.TicTacToe)
		players[0].Mutate("resign", apitest.On(g))
		offer := players[0].Mutate("rematch", apitest.On(g))
		decliner := func() apitest.Player { return players[0].Game(offer.ID).Seats[0].DeclinedBy }
		players[1].Mutate("leaveGame", apitest.On(offer))
		apitest.Same(t, "declined", decliner().ID, players[1].Player.ID)
		players[1].Do(`mutation { changeName(name: "Zo") { id } }`, nil, nil)
		apitest.Same(t, "renamed", decliner().Name, "Zo")
		players[1].Do("mutation { deleteAccount }", nil, nil)
		apitest.Same(t, "deleted", decliner(), apitest.Player{})
		apitest.Same(t, "joined by another", p.Guest().Mutate("joinGame", apitest.On(offer)).Status, "IN_PROGRESS")
	})
}

func TestOpenTablesAreLimitedForAnAddress(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	apitest.Same(t, "limit", apitest.UntilLimited(t, func() error {
		_, err := p.TryMutate("createGame", vars{"input": apitest.Hangman})
		return err
	}), "openTablesPerAddress")
	apitest.Eventually(t, "the same limit over REST", func() bool {
		response, err := p.HTTP(http.MethodPost, "/game", "")
		return err == nil && response.Status == http.StatusTooManyRequests
	})
	apitest.Same(t, "a player's game", p.Guest().Create(apitest.Hangman).Status, "IN_PROGRESS")
}

func TestScrabbleAtOneScreenShowsTheRackOnTurnAndIsUnranked(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me := p.Guest()
		g := me.Create(vars{"kind": "SCRABBLE", "opponents": []string{"SELF", "SELF"}, "seatNames": []string{"Ann", " Bo ", "Cy"}})
		racks := []string{g.State.Rack}
		for range 3 {
			racks = append(racks, me.Mutate("passTurn", apitest.On(g)).State.Rack)
		}
		apitest.Same(t, "racks of one round", []bool{racks[1] != racks[0], racks[2] != racks[1], racks[3] == racks[0]}, []bool{true, true, true})
		apitest.Same(t, "a watcher's rack", p.Game(g.ID).State.Rack, "")
		apitest.Same(t, "claim", apitest.Finish(g, me, me, me).CanSubmitScore, false)
		_, err := me.Submit(g, "Ann")
		apitest.Same(t, "submitting", apitest.Code(err), "INVALID_VALUE")
		again := me.Mutate("rematch", apitest.On(g))
		apitest.Same(t, "rematch", []string{again.Status, again.Seats[0].Name, again.Seats[2].Name}, []string{"IN_PROGRESS", "Bo", "Ann"})

		for _, names := range [][]string{{"Ann"}, {"Ann", "Bo", "Cy"}, {"Ann", " "}} {
			_, err := me.TryMutate("createGame", vars{"input": vars{"kind": "SCRABBLE", "opponents": []string{"SELF"}, "seatNames": names}})
			apitest.Same(t, fmt.Sprint(names), apitest.ExtensionsOf(t, err)["field"], "seatNames")
		}
	})
}
