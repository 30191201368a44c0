package graph_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestSubscribersWithOneDocumentEachGetWhatTheyWouldBeAnswered(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(apitest.Scrabble)
	viewers := []apitest.Client{players[0], players[1], p.Client, p.Guest(), p.Client}
	var sockets []apitest.Socket
	for _, viewer := range viewers {
		sockets = append(sockets, viewer.Watch(g.ID))
	}
	for range 4 {
		for i, viewer := range viewers {
			seen := sockets[i].Until(func(seen apitest.Game) bool { return seen.Version == g.Version })
			apitest.Same(t, fmt.Sprint("the event of viewer ", i), seen, viewer.Game(g.ID))
		}
		g = players[g.Turn.Number-1].Step(g.ID)
	}
}

func TestSpectatorsWhoAskDifferentlyShareNothing(t *testing.T) {
	p := servertest.Once(t)
	g, _ := p.Table(apitest.TicTacToe)
	const document = `subscription A($id: ID!, $more: Boolean!) { gameUpdated(id: $id) { version kind @include(if: $more) } }
		subscription B($id: ID!, $more: Boolean!) { gameUpdated(id: $id) { version status @include(if: $more) } }`
	for _, ask := range []struct {
		document, name string
		more           bool
		want           string
	}{
		{document, "A", false, "map[version:2]"},
		{document, "A", true, "map[kind:TIC_TAC_TOE version:2]"},
		{document, "B", true, "map[status:IN_PROGRESS version:2]"},
		{strings.ReplaceAll(document, "version", "v: version"), "A", false, "map[v:2]"},
	} {
		socket := p.Connect()
		socket.Send("1", "subscribe", apitest.Vars{"query": ask.document, "operationName": ask.name, "variables": apitest.Vars{"id": g.ID, "more": ask.more}})
		var seen map[string]any
		socket.Next(&seen)
		apitest.Same(t, "the event", fmt.Sprint(seen), ask.want)
	}
}

func TestSomeoneWhoDeclinedSharesNoEventWithStrangers(t *testing.T) {
	p := servertest.Once(t)
	ann, rude := p.Guest(), p.SignUp("Shithead")
	g := ann.Create(apitest.With(apitest.TicTacToe, "invite", []string{rude.Player.ID}))
	rude.Mutate("leaveGame", apitest.On(g))
	for _, viewer := range []apitest.Client{rude, p.Client, rude} {
		name := viewer.Watch(g.ID).NextGame().Seats[1].DeclinedBy.Name
		apitest.Same(t, "whether the name is shown", name == rude.Player.Name, viewer.Token != "")
	}
}
