package server_test

import (
	"testing"

	"github.com/parlor/parlor/internal/apitest"
)

func deleteGame(c client, g game) string {
	return codeOfQuery(c, `mutation { deleteGame(gameId: "`+g.ID+`") }`)
}

func TestOneOfManyJoinersGetsTheSeat(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		host := p.Guest()
		g := host.Create(ticTacToeInput)
		same(t, "joining twice", host.Mutate("joinGame", on(g)), g)
		same(t, "without a token", codeOf(p.client, "joinGame", on(g)), "UNAUTHENTICATED")
		joiners := []client{p.Guest(), p.Guest(), p.Guest(), p.Guest(), p.Guest()}
		same(t, "outcomes", together(len(joiners), func(i int) string { return codeOf(joiners[i], "joinGame", on(g)) }),
			map[string]int{"": 1, "GAME_FULL": 4})
	})
}

func TestLeavingFreesTheSeatAndTheLastToLeaveDeletesTheGame(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		host, joiner := p.Guest(), p.Guest()
		g := host.Create(vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}})
		joined := joiner.Mutate("joinGame", on(g))
		same(t, "before the deal", []any{joined.Status, joined.State.Rack, joined.State.TilesInBag, joined.CanDelete}, []any{"WAITING", "", 100, false})
		same(t, "deleted by a joiner", deleteGame(joiner, g), "FORBIDDEN")
		left := host.Mutate("leaveGame", on(g))
		same(t, "seat", left.Seats[0], apitest.Seat{Number: 1, IsFree: true})
		same(t, "stored", host.Game(g.ID), left)
		same(t, "the host's games", listIDs(host, "mine: true"), nil)
		same(t, "isDeleted", joiner.Mutate("leaveGame", on(g)).IsDeleted, true)
		same(t, "game", p.Game(g.ID), game{})
	})
}

func TestOnlyAGameThatIsNobodyElsesCanBeDeleted(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		shared, players := p.Table(ticTacToeInput)
		owner := players[0]
		same(t, "shared", deleteGame(owner, shared), "FORBIDDEN")
		for _, input := range []vars{ticTacToeInput, hangmanInput, {"kind": "TIC_TAC_TOE", "opponents": []string{"EASY_BOT"}}} {
			own := owner.Create(input)
			same(t, "canDelete", []bool{own.CanDelete, p.Game(own.ID).CanDelete}, []bool{true, false})
			same(t, "by another", deleteGame(players[1], own), "FORBIDDEN")
			same(t, "by its owner", deleteGame(owner, own), "")
			same(t, "again", deleteGame(owner, own), "GAME_NOT_FOUND")
		}
		same(t, "an open table", deleteGame(owner, p.Create(hangmanInput)), "")
	})
}

func TestARematchHoldsRotatedSeatsUntilEveryoneAccepts(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g, players := p.Table(vars{"kind": "TIC_TAC_TOE", "visibility": "UNLISTED", "turnSeconds": 600})
		players[0].Mutate("resign", on(g))
		same(t, "by a stranger", codeOf(p.Guest(), "rematch", on(g)), "FORBIDDEN")

		offered := players[0].Mutate("rematch", on(g))
		same(t, "settings", []any{offered.Status, offered.Visibility, offered.TurnSeconds}, []any{"WAITING", "UNLISTED", 600})
		same(t, "seat 1", offered.Seats[0], apitest.Seat{Number: 1, IsReserved: true, Player: players[1].Player})
		same(t, "taken by a stranger", codeOf(p.Guest(), "joinGame", on(offered)), "GAME_FULL")
		same(t, "rematchId", p.Game(g.ID).RematchID, offered.ID)

		same(t, "withdrawn", deleteGame(players[0], offered), "")
		same(t, "rematchId", p.Game(g.ID).RematchID, "")

		made := together(2, func(i int) string { again, _ := players[i].TryMutate("rematch", on(g)); return again.ID })
		again := players[1].Game(p.Game(g.ID).RematchID)
		same(t, "games made", made, map[string]int{again.ID: 2})
		same(t, "started", []any{again.Status, again.Turn.IsMine}, []any{"IN_PROGRESS", true})
	})
}

func TestAPhraseOfOnesOwnIsGuessedByAFriendAndUnranked(t *testing.T) {
	p := once(t)
	input := vars{"kind": "HANGMAN", "hangman": vars{"phrase": "Ab  BA"}}
	same(t, "without a token", codeOf(p.client, "createGame", vars{"input": input}), "UNAUTHENTICATED")
	g, players := p.Table(input)
	same(t, "the setter's guess", codeOf(players[0], "guess", with(on(g), "letter", "a")), "NOT_YOUR_TURN")
	same(t, "phrase", players[1].Mutate("guess", with(on(g), "letter", "a")).State.Phrase, "a_ _a")
	g = players[1].Mutate("guess", with(on(g), "letter", "b"))
	same(t, "end", []any{results(g), g.CanSubmitScore}, []any{"LOST WON", false})
	_, err := submit(players[1], g, "Ada")
	same(t, "score", apitest.Code(err), "INVALID_VALUE")
	same(t, "rematch", codeOf(players[1], "rematch", on(g)), "INVALID_VALUE")
}
