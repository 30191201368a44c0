package play_test

import (
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestComputerOpponentsPlayToTheEnd(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me := p.Guest()
		for _, input := range []vars{
			{"kind": "TIC_TAC_TOE", "opponents": []string{"HARD_BOT"}, "turnSeconds": 3600},
			{"kind": "SCRABBLE", "opponents": []string{"EASY_BOT", "MEDIUM_BOT", "HARD_BOT"}},
		} {
			g := me.Create(input)
			events := me.Watch(g.ID)
			for !g.IsOver() {
				seen := g.Version
				if g = events.Until(func(e game) bool { return e.Version >= seen && (e.IsOver() || e.Turn.IsMine) }); !g.IsOver() {
					g = me.Step(g.ID)
					apitest.Same(t, "the computer's deadline", g.Deadline.IsZero(), true)
				}
			}
			apitest.Same(t, "end", g.EndReason, "COMPLETED")
		}
		apitest.Same(t, "log", p.Log.String(), "")
	})
}

func TestTheComputerOpensARematch(t *testing.T) {
	me := servertest.Once(t).Guest()
	g := me.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"EASY_BOT"}})
	me.Mutate("resign", apitest.On(g))
	again := me.Watch(me.Mutate("rematch", apitest.On(g)).ID).Until(func(e game) bool { return e.Turn.IsMine })
	apitest.Same(t, "seats", []any{again.Seats[0].Bot, again.Turn.Number}, []any{"EASY", 2})
}
