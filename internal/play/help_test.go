package play_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func casual(opponents ...string) vars {
	return vars{"kind": "SCRABBLE", "scrabble": vars{"casual": true}, "opponents": opponents}
}

// helpOf returns what a caller is shown of a game's hints and takebacks.
func helpOf(caller client, g apitest.Game) (shown struct {
	CanTakeBack bool
	State       struct {
		Casual bool
		Help   []struct{ Seat, After, Hints, TakeBacks int }
		Hint   *struct{ Kind string }
	}
},
) {
	caller.Do(`query ($id: ID!) {
		game(id: $id) { canTakeBack state { ... on Scrabble { casual help { seat after hints takeBacks } hint { kind } } } }
	}`, vars{"id": g.ID}, &shown)
	return shown
}

func myTurn(caller client, g apitest.Game) apitest.Game {
	return caller.Watch(g.ID).Until(func(now apitest.Game) bool { return now.Version >= g.Version && now.Turn.IsMine })
}

func TestAMoveComesBackOnceAndUntilAnotherPersonHasMoved(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(casual("HUMAN", "HUMAN"))
		first, second, third := players[g.Turn.Number-1], players[g.Turn.Number%3], players[(g.Turn.Number+1)%3]
		before := first.Game(g.ID)
		apitest.Same(t, "before any move", first.CodeOf("takeBack", apitest.On(g)), "FORBIDDEN")
		moved := first.Step(g.ID)
		apitest.Same(t, "who can", []bool{helpOf(first, g).CanTakeBack, helpOf(second, g).CanTakeBack, helpOf(p.Client, g).CanTakeBack}, []bool{true, false, false})
		apitest.Same(t, "another's move", second.CodeOf("takeBack", apitest.On(g)), "FORBIDDEN")
		apitest.Same(t, "an old version", first.CodeOf("takeBack", apitest.With(apitest.On(g), "expectedVersion", g.Version)), "STALE_VERSION")

		keyed := apitest.With(apitest.On(g), "idempotencyKey", "back")
		apitest.Same(t, "outcomes", apitest.Together(4, func(int) string { return first.CodeOf("takeBack", keyed) }), map[string]int{"": 4})
		undone := first.Game(g.ID)
		apitest.Same(t, "state", undone.State, before.State)
		apitest.Same(t, "version, turn and date", []any{undone.Version, undone.Turn, undone.PlayedAt.After(moved.PlayedAt)}, []any{moved.Version + 1, before.Turn, true})
		apitest.Same(t, "takebacks that a spectator sees", helpOf(p.Client, g).State.Help[0].TakeBacks, 1)

		moved = first.Step(g.ID)
		apitest.Same(t, "a late repeat", first.Mutate("takeBack", keyed), moved)
		second.Step(g.ID)
		apitest.Same(t, "after the next person's move", first.CodeOf("takeBack", apitest.On(g)), "FORBIDDEN")
		third.Mutate("resign", apitest.On(g))
		apitest.Same(t, "after somebody left", second.CodeOf("takeBack", apitest.On(g)), "FORBIDDEN")
		first.Step(g.ID)
		second.Mutate("resign", apitest.On(g))
		apitest.Same(t, "after the end", first.CodeOf("takeBack", apitest.On(g)), "GAME_OVER")
		apitest.Same(t, "a casual rematch", helpOf(first, first.Mutate("rematch", apitest.On(g))).State.Casual, true)
	})
}

func TestOtherGamesHaveNoHelp(t *testing.T) {
	p := servertest.Once(t)
	for _, input := range []vars{apitest.Scrabble, apitest.TicTacToe} {
		g, players := p.Table(input)
		mover := players[g.Turn.Number-1]
		apitest.Same(t, "hint", mover.CodeOf("askForHint", apitest.On(g)), "FORBIDDEN")
		mover.Step(g.ID)
		apitest.Same(t, "takeback", mover.CodeOf("takeBack", apitest.On(g)), "FORBIDDEN")
	}
}

func TestTheComputersRepliesComeOffMadeOrNotAndTheRecordForgetsThem(t *testing.T) {
	me := servertest.Once(t).Guest()
	start := myTurn(me, me.Create(casual("BEGINNER_BOT")))
	myTurn(me, me.Step(start.ID))
	myTurn(me, me.Step(start.ID))
	me.Mutate("takeBack", apitest.On(start))
	apitest.Same(t, "after two takebacks", me.Mutate("takeBack", apitest.On(start)).State, start.State)
	// These race with the computer's turn.
	for range 5 {
		me.Step(start.ID)
		apitest.Same(t, "after a quick takeback", me.Mutate("takeBack", apitest.On(start)).State, start.State)
	}
	me.Mutate("askForHint", apitest.On(start))
	myTurn(me, me.Mutate("passTurn", apitest.On(start)))
	ended := me.Mutate("resign", apitest.On(start))

	var review []struct{ Rack string }
	var gcg string
	me.Do(`query ($id: ID!) { scrabbleReview(gameId: $id) { rack } }`, vars{"id": start.ID}, &review)
	me.Do(`query ($id: ID!) { scrabbleGcg(gameId: $id) }`, vars{"id": start.ID}, &gcg)
	mine := len(start.State.Turns)
	apitest.Same(t, "lines of the log and of the file", []int{len(ended.State.Turns), strings.Count(gcg, "\n>")}, []int{mine + 3, mine + 2})
	apitest.Same(t, "the rack in the review", review[mine].Rack, start.State.Rack)
}

func TestAtOneScreenTheLastPersonToMoveTakesBack(t *testing.T) {
	me := servertest.Once(t).Guest()
	before := myTurn(me, me.Create(casual("SELF", "BEGINNER_BOT", "SELF")))
	for range 3 {
		next := myTurn(me, me.Step(before.ID))
		undone := me.Mutate("takeBack", apitest.On(next))
		apitest.Same(t, "turn and state", []any{undone.Turn, undone.State}, []any{before.Turn, before.State})
		before = myTurn(me, me.Step(before.ID))
	}
}

func TestAHintReachesOnlyItsSeatAndGainsNoTime(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.With(casual("HUMAN"), "turnSeconds", 600))
		mover, other := players[g.Turn.Number-1], players[2-g.Turn.Number]
		apitest.Same(t, "off turn", other.CodeOf("askForHint", apitest.On(g)), "NOT_YOUR_TURN")
		p.Wait(time.Minute)
		keyed := apitest.With(apitest.On(g), "idempotencyKey", "hint")
		hinted := mover.Mutate("askForHint", keyed)
		apitest.Same(t, "a repeat", mover.Mutate("askForHint", keyed), hinted)
		apitest.Same(t, "version, date and deadline", []any{hinted.Version, hinted.PlayedAt, hinted.Deadline}, []any{g.Version + 1, g.PlayedAt, g.Deadline})
		for i, viewer := range []client{mover, other, p.Client} {
			shown := helpOf(viewer, g).State
			apitest.Same(t, "the mark and the hint", []any{shown.Help[0].Seat, shown.Help[0].Hints, shown.Hint != nil}, []any{g.Turn.Number, 1, i == 0})
		}

		mover.Step(g.ID)
		p.Wait(time.Minute)
		undone := mover.Mutate("takeBack", apitest.On(g))
		apitest.Same(t, "the time for the new turn", undone.Deadline.Sub(undone.UpdatedAt).Round(time.Second), 10*time.Minute)
	})
}

func TestBeingCasualIsPartOfAKeyedRequest(t *testing.T) {
	me := servertest.Once(t).Guest()
	create := func(options any) string {
		return me.CodeOf("createGame", vars{"input": vars{"kind": "SCRABBLE", "scrabble": options}, "idempotencyKey": "new"})
	}
	apitest.Same(t, "outcomes", []string{create(nil), create(vars{"casual": false}), create(vars{"casual": true})}, []string{"", "", "IDEMPOTENCY_KEY_REUSED"})
}
