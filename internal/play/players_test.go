package play_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/engine"
	seatrow "github.com/parlor/parlor/ent/seat"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/servertest"
)

var ticTacToe = play.Settings{Kind: "TIC_TAC_TOE", Options: engine.None{}, Listed: true}

func TestARequestThatOutlivesItsPlayerSeatsNobody(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		gone, g := p.Guest(), p.Guest().Create(apitest.TicTacToe)
		gone.Do("mutation { deleteAccount }", nil, nil)
		_, errCreate := p.Node.Play.Create(t.Context(), auth.Player(gone.Player), ticTacToe, nil)
		_, errJoin := p.Node.Play.Join(t.Context(), auth.Player(gone.Player), g.ID)
		apitest.Same(t, "codes", []engine.Code{engine.CodeOf(errCreate), engine.CodeOf(errJoin)}, []engine.Code{"UNAUTHENTICATED", "UNAUTHENTICATED"})
		apitest.Same(t, "the game", p.Game(g.ID).Version, g.Version)
	})
}

func TestNoGameWaitsOnAPlayerWhoWasDeletedMeanwhile(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		leaver, host := p.Guest(), p.Guest()
		for range 10 {
			leaver.Create(apitest.TicTacToe)
		}
		outcomes := apitest.Together(5, func(i int) (code string) {
			if i == 0 {
				return leaver.CodeOfQuery("mutation { deleteAccount }")
			}
			for n := 0; n < 50 && code == ""; n++ {
				if i%2 == 0 {
					code = leaver.CodeOf("createGame", vars{"input": apitest.TicTacToe})
				} else {
					code = leaver.CodeOf("joinGame", apitest.On(host.Create(apitest.TicTacToe)))
				}
			}
			return code
		})
		apitest.Same(t, "outcomes", outcomes[""]+outcomes["UNAUTHENTICATED"], 5)
		abandoned := p.Node.Store.Read.Seat.Query().Where(seatrow.Occupant("PLAYER"), seatrow.PlayerIDIsNil(), seatrow.StatusNEQ("FINISHED"))
		apitest.Same(t, "seats of nobody in unfinished games", abandoned.CountX(t.Context()), 0)
		apitest.Same(t, "log", p.Log.String(), "")
	})
}

func TestOfRenamesAtOnceTheStoredOneIsShownEverywhere(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me := p.Guest()
		g, socket := me.Create(apitest.TicTacToe), me.Connect()
		for round := range 15 {
			apitest.Together(3, func(i int) string {
				return me.CodeOfQuery(fmt.Sprintf(`mutation { changeName(name: "Name %d %d") { id } }`, round, i))
			})
			var stored, onSocket apitest.Player
			me.Do("{ me { name } }", nil, &stored)
			socket.Send("1", "subscribe", vars{"query": "{ me { name } }"})
			socket.Next(&onSocket)
			socket.Expect("complete")
			apitest.Same(t, "names", []string{me.Game(g.ID).Seats[0].Player.Name, onSocket.Name}, []string{stored.Name, stored.Name})
		}
	})
}

func TestARequestThatARenameOvertookShowsTheNewName(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me, g := p.Guest(), p.Guest().Create(apitest.TicTacToe)
		me.Do(`mutation { changeName(name: "Zo") { id } }`, nil, nil)
		created, err := p.Node.Play.Create(t.Context(), auth.Player(me.Player), ticTacToe, nil)
		apitest.Must(t, err)
		joined, err := p.Node.Play.Join(t.Context(), auth.Player(me.Player), g.ID)
		apitest.Must(t, err)
		apitest.Same(t, "names", []string{created.Seats()[0].Player.Name, joined.Seats()[1].Player.Name}, []string{"Zo", "Zo"})
	})
}
