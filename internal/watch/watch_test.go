package watch_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestSubscribersWhoArriveMidGameSeeRisingVersionsAndTheEnd(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.TicTacToe)
		var sockets []apitest.Socket
		for i, square := range apitest.Draw {
			sockets = append(sockets, p.Watch(g.ID))
			g = players[i%2].Mutate("placeMark", apitest.Mark(g.ID, square))
		}
		for _, socket := range sockets {
			last := 0
			apitest.Same(t, "last event", socket.Until(func(event game) bool {
				if event.Version <= last {
					t.Errorf("version %d came after %d", event.Version, last)
				}
				last = event.Version
				return event.IsOver()
			}), p.Game(g.ID))
		}
	})
}

func TestEachSubscriberGetsTheirOwnViewFromOneRead(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.Scrabble)
		viewers := append(slices.Repeat([]client{p.Client}, 10), players...)
		var sockets []apitest.Socket
		for _, viewer := range viewers {
			socket := viewer.Watch(g.ID)
			socket.NextGame()
			sockets = append(sockets, socket)
		}
		loads := p.Metric("parlor_game_loads_total")
		players[g.Turn.Number-1].Mutate("passTurn", apitest.On(g))
		for i, viewer := range viewers {
			apitest.Same(t, "event", sockets[i].NextGame(), viewer.Game(g.ID))
		}
		if read := p.Metric("parlor_game_loads_total") - loads; read > 1 {
			t.Errorf("the game was read %d times", read)
		}
	})
}

func TestASubscriptionEndsWithItsGame(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g := p.Create(apitest.Hangman)
		events := p.Watch(g.ID)
		events.NextGame()
		apitest.Same(t, "deleted", p.DeleteGame(g), "")
		events.Expect("complete")

		for socket, code := range map[*apitest.Socket]string{
			new(p.Watch(g.ID)): "GAME_NOT_FOUND",
			new(p.Subscribe("subscription { myGamesUpdated { id } }")): "UNAUTHENTICATED",
		} {
			apitest.Same(t, "refusal", apitest.Code(socket.Expect("next").Into(nil)), code)
			socket.Expect("complete")
		}
	})
}

func TestMyGamesFollowsEveryGameOfAPlayer(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me, friend := p.Guest(), p.Guest()
		apitest.Finish(me.Create(apitest.Hangman), me)
		g := me.Create(apitest.TicTacToe)
		mine := me.Subscribe("subscription { myGamesUpdated { " + apitest.GameFields + " } }")
		apitest.Same(t, "the unfinished game", mine.NextGame(), g)

		friend.Create(apitest.Hangman)
		friend.Mutate("joinGame", apitest.On(g))
		apitest.Same(t, "joined", mine.NextGame(), me.Game(g.ID))
		friend.Mutate("resign", apitest.On(g))
		apitest.Same(t, "finished", apitest.Results(mine.NextGame()), "WON LOST")

		offered := friend.Mutate("rematch", apitest.On(g))
		seen := mine.Until(func(event game) bool { return event.ID == offered.ID })
		apitest.Same(t, "offered", []bool{seen.Seats[1].IsMine, seen.Seats[1].IsReserved}, []bool{true, true})
		apitest.Same(t, "withdrawn", friend.DeleteGame(offered), "")
		gone := mine.Until(func(event game) bool { return event.ID == offered.ID })
		apitest.Same(t, "deleted", []any{gone.Version, gone.Seats[1].IsMine, gone.IsDeleted}, []any{seen.Version + 1, false, true})
	})
}

func TestTheLobbyListsPublicGamesWithAFreeSeat(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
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
		host.Create(apitest.Hangman)
		older := host.Create(apitest.Scrabble)
		expect(older)
		newer := host.Create(apitest.TicTacToe)
		expect(newer, older)
		p.Guest().Mutate("joinGame", apitest.On(older))
		expect(newer)
		apitest.Same(t, "deleted", host.DeleteGame(newer), "")
		expect()
	})
}

func TestManyFeedsOfOnePlayerShareOneRead(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		const games, feeds = 20, 10
		me := p.Guest()
		for range games {
			me.Create(apitest.Hangman)
		}
		loads, socket := p.Metric("parlor_game_loads_total"), me.Connect()
		for id := range feeds {
			socket.Send(fmt.Sprint(id), "subscribe", vars{"query": "subscription { myGamesUpdated { id } }"})
		}
		distinct := map[string]bool{}
		for range games * feeds {
			event := socket.Expect("next")
			distinct[event.ID+string(event.Payload)] = true
		}
		apitest.Same(t, "events", len(distinct), games*feeds)
		// On PostgreSQL the check for lost notices may read them at the same moment.
		if read := p.Metric("parlor_game_loads_total") - loads; read > 2*games {
			t.Errorf("%d games were read %d times", games, read)
		}
	})
}

func TestAGameIsOutOfTheLobbyWhileItsPlayersAreLongGone(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		away, connected := p.Guest(), p.Guest()
		bot, _ := p.SignUp("bot").APIToken()
		left, kept, bots := away.Create(apitest.TicTacToe), connected.Create(apitest.TicTacToe), bot.Create(apitest.TicTacToe)
		connected.Connect()
		wantLobby := func(want ...string) {
			t.Helper()
			apitest.Must(t, p.Node.Tidy(t.Context()))
			var listed []game
			p.Subscribe("subscription { lobbyUpdated { id } }").Next(&listed)
			if !slices.EqualFunc(listed, want, func(g game, id string) bool { return g.ID == id }) {
				t.Errorf("the lobby has %d games, want %d", len(listed), len(want))
			}
		}
		p.Wait(20 * time.Hour)
		bot.Works()
		wantLobby(bots.ID, kept.ID, left.ID)
		p.Wait(5 * time.Hour)
		wantLobby(bots.ID, kept.ID)
		apitest.Same(t, "by its link", p.Game(left.ID).Seats[1].IsFree, true)
		away.Works()
		wantLobby(bots.ID, kept.ID, left.ID)
	})
}
