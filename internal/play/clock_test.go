package play_test

import (
	"bytes"
	"context"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestADeadlineFiresOnceWithNobodyConnected(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		untimed, _ := p.Table(apitest.TicTacToe)
		waiting := p.Guest().Create(vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600})
		g, players := p.Table(vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600})
		p.Wait(50 * time.Minute)
		g = players[0].Step(g.ID)
		apitest.Same(t, "deadline", g.Deadline, g.UpdatedAt.Add(time.Hour))
		p.Wait(50 * time.Minute)
		apitest.Must(t, p.Node.Play.Sweep(t.Context()))
		apitest.Same(t, "before the deadline", p.Game(g.ID).Version, g.Version)

		p.Wait(300 * servertest.Day)
		apitest.Eventually(t, "the deadline", func() bool { return p.Game(g.ID).IsOver() })
		apitest.Must(t, p.Node.Play.Sweep(t.Context()))
		ended := p.Game(g.ID)
		apitest.Same(t, "end", []any{ended.EndReason, apitest.Results(ended), ended.Version, ended.Deadline.IsZero()}, []any{"TIMED_OUT", "WON LOST", g.Version + 1, true})
		apitest.Same(t, "games without a clock running", []int{p.Game(untimed.ID).Version, p.Game(waiting.ID).Version}, []int{untimed.Version, waiting.Version})
	})
}

func TestAMoveAfterTheDeadlineIsTooLate(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600})
		p.Wait(time.Hour)
		apitest.Same(t, "move", players[0].CodeOf("placeMark", apitest.Mark(g.ID, apitest.Draw[0])), "GAME_OVER")
		apitest.Same(t, "results", apitest.Results(p.Game(g.ID)), "LOST WON")
	})
}

func TestADamagedGameDoesNotStopOtherDeadlines(t *testing.T) {
	p := servertest.Once(t)
	timed := vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}, "turnSeconds": 3600}
	damaged, players := p.Table(timed)
	if damaged.Turn.Number == 1 {
		players[0].Mutate("passTurn", apitest.On(damaged))
	}
	whole, _ := p.Table(timed)
	p.Write(func(ctx context.Context, tx *ent.Client) error {
		row := tx.Game.Query().Where(gamerow.Code(damaged.ID)).OnlyX(ctx)
		// Only the first seat keeps its hand.
		return row.Update().SetSnapshot(bytes.Replace(row.Snapshot, []byte(`"},{"rack"`), []byte(`"}],"lost":[{"rack"`), 1)).AddVersion(1).Exec(ctx)
	})
	p.Wait(time.Hour)
	apitest.Eventually(t, "both deadlines", func() bool {
		return p.Game(whole.ID).Version > whole.Version && strings.Contains(p.Log.String(), "game "+damaged.ID+": panic")
	})
}

func TestOnlyANewTurnRestartsTheClock(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN", "HUMAN"}, "turnSeconds": 3600})
		p.Wait(30 * time.Minute)
		resigned := players[g.Turn.Number%4].Mutate("resign", apitest.On(g))
		apitest.Same(t, "deadline after a resignation off turn", resigned.Deadline, g.Deadline)

		p.Wait(30 * time.Minute)
		next := p.Watch(g.ID).Until(func(seen game) bool { return seen.Version > resigned.Version })
		apitest.Same(t, "after one of three runs out", []any{next.Status, next.State.Turns[1].Kind, next.Deadline}, []any{"IN_PROGRESS", "TIMEOUT", next.UpdatedAt.Add(time.Hour)})
	})
}

func TestAFreeFirstTurnStartsEachClockAtItsFirstMove(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600, "freeFirstTurn": true})
		for _, player := range players {
			apitest.Same(t, "deadline of a first turn", g.Deadline.IsZero(), true)
			p.Wait(servertest.Day)
			g = player.Step(g.ID)
		}
		apitest.Same(t, "deadline of a second turn", g.Deadline, g.UpdatedAt.Add(time.Hour))

		players[0].Mutate("resign", apitest.On(g))
		players[0].Mutate("rematch", apitest.On(g))
		again := players[1].Mutate("rematch", apitest.On(g))
		apitest.Same(t, "rematch", []any{again.Status, again.Deadline.IsZero()}, []any{"IN_PROGRESS", true})
	})
}
