package server_test

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
)

func TestSubscribersWhoArriveMidGameSeeRisingVersionsAndTheEnd(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g, players := p.Table(ticTacToeInput)
		var sockets []apitest.Socket
		for i, square := range apitest.Draw {
			sockets = append(sockets, p.Watch(g.ID))
			g = players[i%2].Mutate("placeMark", apitest.Mark(g.ID, square))
		}
		for _, socket := range sockets {
			last := 0
			same(t, "last event", socket.Until(func(event game) bool {
				if event.Version <= last {
					t.Errorf("version %d came after %d", event.Version, last)
				}
				last = event.Version
				return isOver(event)
			}), p.Game(g.ID))
		}
	})
}

func TestEachSubscriberGetsTheirOwnViewFromOneRead(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g, players := p.Table(scrabbleInput)
		viewers := append(slices.Repeat([]client{p.client}, 10), players...)
		var sockets []apitest.Socket
		for _, viewer := range viewers {
			socket := viewer.Watch(g.ID)
			socket.NextGame()
			sockets = append(sockets, socket)
		}
		loads := p.metric("parlor_game_loads_total")
		players[g.Turn.Number-1].Mutate("passTurn", on(g))
		for i, viewer := range viewers {
			same(t, "event", sockets[i].NextGame(), viewer.Game(g.ID))
		}
		if read := p.metric("parlor_game_loads_total") - loads; read > 1 {
			t.Errorf("the game was read %d times", read)
		}
	})
}

func TestASubscriptionEndsWithItsGame(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g := p.Create(hangmanInput)
		events := p.Watch(g.ID)
		events.NextGame()
		same(t, "deleted", deleteGame(p.client, g), "")
		events.Expect("complete")

		for socket, code := range map[*apitest.Socket]string{
			new(p.Watch(g.ID)): "GAME_NOT_FOUND",
			new(p.Subscribe("subscription { myGamesUpdated { id } }")): "UNAUTHENTICATED",
		} {
			same(t, "refusal", apitest.Code(socket.Expect("next").Into(nil)), code)
			socket.Expect("complete")
		}
	})
}

func TestMyGamesFollowsEveryGameOfAPlayer(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		me, friend := p.Guest(), p.Guest()
		finish(me.Create(hangmanInput), me)
		g := me.Create(ticTacToeInput)
		mine := me.Subscribe("subscription { myGamesUpdated { " + apitest.GameFields + " } }")
		same(t, "the unfinished game", mine.NextGame(), g)

		friend.Create(hangmanInput)
		friend.Mutate("joinGame", on(g))
		same(t, "joined", mine.NextGame(), me.Game(g.ID))
		friend.Mutate("resign", on(g))
		same(t, "finished", results(mine.NextGame()), "WON LOST")

		offered := friend.Mutate("rematch", on(g))
		seen := mine.Until(func(event game) bool { return event.ID == offered.ID })
		same(t, "offered", []bool{seen.Seats[1].IsMine, seen.Seats[1].IsReserved}, []bool{true, true})
		same(t, "withdrawn", deleteGame(friend, offered), "")
		gone := mine.Until(func(event game) bool { return event.ID == offered.ID })
		same(t, "deleted", []any{gone.Version, gone.Seats[1].IsMine, gone.IsDeleted}, []any{seen.Version + 1, false, true})
	})
}

func TestTheLobbyListsPublicGamesWithAFreeSeat(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		lobby := p.Subscribe("subscription { lobbyUpdated { id } }")
		expect := func(want ...game) {
			t.Helper()
			var listed []game
			lobby.Next(&listed)
			if !slices.EqualFunc(listed, want, func(a, b game) bool { return a.ID == b.ID }) {
				t.Errorf("the lobby has %d games, want %d, newest first", len(listed), len(want))
			}
		}
		expect()
		host := p.Guest()
		host.Create(vars{"kind": "SCRABBLE", "visibility": "UNLISTED"})
		host.Create(hangmanInput)
		older := host.Create(scrabbleInput)
		expect(older)
		newer := host.Create(ticTacToeInput)
		expect(newer, older)
		p.Guest().Mutate("joinGame", on(older))
		expect(newer)
		same(t, "deleted", deleteGame(host, newer), "")
		expect()
	})
}

func TestNoRackFollowsTheEndOfAToken(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		account, friend := p.signUp("omar"), p.Guest()
		bot, tokenID := apiToken(account)
		elsewhere := p.Session(signIn("omar", password))
		for _, ending := range []struct {
			watcher, by client
			mutation    string
		}{
			{bot, account, `revokeApiToken(id: "` + tokenID + `")`},
			{elsewhere, elsewhere, "signOut"},
			{account, account, `changePassword(currentPassword: "` + password + `", newPassword: "a new password") { token }`},
		} {
			g := friend.Mutate("joinGame", on(account.Create(scrabbleInput)))
			socket, stream := ending.watcher.Watch(g.ID), openStream(t, ending.watcher, g)
			same(t, "rack", len(socket.NextGame().State.Rack), 7)
			stream.expect("next", `"rack":"`)

			ending.by.Do("mutation { "+ending.mutation+" }", nil, nil)
			friend.Mutate("resign", on(g))
			same(t, "close code", socket.Closed(), 4403)
			stream.expect("next", `{"errors":[`)
			stream.expect("complete", "")
		}
	})
}

func TestASocketAnswersItsOwnSignOutAndThenCloses(t *testing.T) {
	socket := once(t).Guest().Subscribe("mutation { signOut }")
	var signedOut bool
	socket.Next(&signedOut)
	same(t, "answer", signedOut, true)
	socket.Expect("complete")
	same(t, "close code", socket.Closed(), 4403)
}

func TestASocketFollowsARename(t *testing.T) {
	guest := once(t).Guest()
	socket := guest.Connect()
	guest.Do(`mutation { changeName(name: "Zo") { id } }`, nil, nil)
	socket.Send("1", "subscribe", vars{"query": "{ me { name } }"})
	var me apitest.Player
	socket.Next(&me)
	same(t, "name", me.Name, "Zo")
}
