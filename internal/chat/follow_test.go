package chat_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// Two servers on one SQLite file send no notices, so there each has only its repair to go by.
func TestRacingSendersOnTwoNodesAreHeardOnceAndInOrder(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		nodes := []*servertest.Parlor{servertest.Start(t, database), servertest.Start(t, database)}
		g, players := nodes[0].Table(apitest.TicTacToe)
		streams := []apitest.Socket{follow(players[0], g, 0), follow(players[1].At(nodes[1].URL), g, 0)}
		const count = 20
		// Each message goes to both nodes, as an impatient retry would.
		apitest.Same(t, "refusals", apitest.Together(2*count, func(i int) string {
			return codeOfSend(players[i/2%2].At(nodes[i%2].URL), g, fmt.Sprint("line ", i/2), fmt.Sprint(i/2))
		}), map[string]int{"": 2 * count})
		send(players[0], g, "the end")

		stored := messages(players[0], g, "")
		apitest.Same(t, "how many, and the last number", []int{len(stored), stored[len(stored)-1].Number}, []int{count + 1, count + 1})
		for _, stream := range streams {
			for _, want := range stored {
				apitest.Same(t, "the event", next(stream), want)
			}
		}
		apitest.Same(t, "after reconnecting", next(follow(players[1], g, count)).Text, "the end")
	})
}

func TestMarksAndLostSeatsReachAnotherNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		here, there := servertest.Start(t, database), servertest.Start(t, database)
		ann := here.Guest()
		g := ann.Create(forFour)
		bob := join(here.Guest(), g)
		stream, waitFor := follow(bob.At(there.URL), g, 0), followUnread(bob.At(there.URL))
		waitFor()
		send(ann, g, "hello")
		next(stream)
		waitFor(unreadChat{g.ID, 1, 1})
		bob.Mutate("leaveGame", apitest.On(g))
		stream.Expect("complete")
		waitFor()
	})
}

func TestMessagesThatNoNoticeToldOfArrive(t *testing.T) {
	t.Parallel()
	p := servertest.Start(t, storetest.Postgres(t))
	g, players := p.Table(apitest.TicTacToe)
	send(players[0], g, "hello")
	stream, waitFor := follow(players[1], g, 0), followUnread(players[1])
	next(stream)
	waitFor(unreadChat{g.ID, 1, 1})
	fill(p, 30)
	for number := 2; number <= 30; number++ {
		apitest.Same(t, "the number", next(stream).Number, number)
	}
	waitFor(unreadChat{g.ID, 30, 30})
}

func TestASlowReadersMessagesWaitInTheDatabase(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(apitest.TicTacToe)
	caller, err := p.Node.Auth.Authenticate(t.Context(), players[1].Token)
	apitest.Must(t, err)
	stream, err := p.Node.Chat.Follow(auth.WithCaller(t.Context(), caller), g.ID, 0)
	apitest.Must(t, err)
	const count, mostHeld = 40, 10
	for range count {
		send(players[0], g, "held")
	}
	// Only what the server has not yet read can show this change.
	p.Write(func(ctx context.Context, tx *ent.Client) error {
		_, err := tx.ExecContext(ctx, `UPDATE messages SET text = 'stored'`)
		return err
	})
	for number := 1; number <= count; number++ {
		if m := <-stream; m.Number != number || number > mostHeld && m.Text != "stored" {
			t.Fatalf("event %d is %+v", number, m)
		}
	}
}
