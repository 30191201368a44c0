package server_test

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/apitest"
)

const day = 24 * time.Hour

func isOver(g game) bool { return g.Status == "FINISHED" }

func TestADeadlineFiresOnceWithNobodyConnected(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		untimed, _ := p.Table(ticTacToeInput)
		waiting := p.Guest().Create(vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600})
		g, players := p.Table(vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600})
		p.wait(50 * time.Minute)
		g = players[0].Step(g.ID)
		same(t, "deadline", g.Deadline, g.UpdatedAt.Add(time.Hour))
		p.wait(50 * time.Minute)
		must(t, p.node.Play.Sweep(t.Context()))
		same(t, "before the deadline", p.Game(g.ID).Version, g.Version)

		p.wait(300 * day)
		apitest.Eventually(t, "the deadline", func() bool { return isOver(p.Game(g.ID)) })
		must(t, p.node.Play.Sweep(t.Context()))
		ended := p.Game(g.ID)
		same(t, "end", []any{ended.EndReason, results(ended), ended.Version, ended.Deadline.IsZero()}, []any{"TIMED_OUT", "WON LOST", g.Version + 1, true})
		same(t, "games without a clock running", []int{p.Game(untimed.ID).Version, p.Game(waiting.ID).Version}, []int{untimed.Version, waiting.Version})
	})
}

func TestAMoveAfterTheDeadlineIsTooLate(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g, players := p.Table(vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600})
		p.wait(time.Hour)
		same(t, "move", codeOf(players[0], "placeMark", apitest.Mark(g.ID, apitest.Draw[0])), "GAME_OVER")
		same(t, "results", results(p.Game(g.ID)), "LOST WON")
	})
}

func TestADamagedGameDoesNotStopOtherDeadlines(t *testing.T) {
	p := once(t)
	timed := vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN"}, "turnSeconds": 3600}
	damaged, players := p.Table(timed)
	if damaged.Turn.Number == 1 {
		players[0].Mutate("passTurn", on(damaged))
	}
	whole, _ := p.Table(timed)
	p.write(func(ctx context.Context, tx *ent.Client) error {
		row := tx.Game.Query().Where(gamerow.Code(damaged.ID)).OnlyX(ctx)
		// Only the first seat keeps its hand.
		return row.Update().SetSnapshot(bytes.Replace(row.Snapshot, []byte(`"},{"rack"`), []byte(`"}],"lost":[{"rack"`), 1)).AddVersion(1).Exec(ctx)
	})
	p.wait(time.Hour)
	apitest.Eventually(t, "both deadlines", func() bool {
		return p.Game(whole.ID).Version > whole.Version && strings.Contains(p.log.String(), "game "+damaged.ID+": panic")
	})
}

func TestOnlyANewTurnRestartsTheClock(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g, players := p.Table(vars{"kind": "SCRABBLE", "opponents": []string{"HUMAN", "HUMAN", "HUMAN"}, "turnSeconds": 3600})
		p.wait(30 * time.Minute)
		resigned := players[g.Turn.Number%4].Mutate("resign", on(g))
		same(t, "deadline after a resignation off turn", resigned.Deadline, g.Deadline)

		p.wait(30 * time.Minute)
		next := p.Watch(g.ID).Until(func(seen game) bool { return seen.Version > resigned.Version })
		same(t, "after one of three runs out", []any{next.Status, next.State.Turns[1].Kind, next.Deadline}, []any{"IN_PROGRESS", "TIMEOUT", next.UpdatedAt.Add(time.Hour)})
	})
}

func TestComputerOpponentsPlayToTheEnd(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		me := p.Guest()
		for _, input := range []vars{
			{"kind": "TIC_TAC_TOE", "opponents": []string{"HARD_BOT"}, "turnSeconds": 3600},
			{"kind": "SCRABBLE", "opponents": []string{"EASY_BOT", "MEDIUM_BOT", "HARD_BOT"}},
		} {
			g := me.Create(input)
			events := me.Watch(g.ID)
			for !isOver(g) {
				seen := g.Version
				if g = events.Until(func(e game) bool { return e.Version >= seen && (isOver(e) || e.Turn.IsMine) }); !isOver(g) {
					g = me.Step(g.ID)
					same(t, "the computer's deadline", g.Deadline.IsZero(), true)
				}
			}
			same(t, "end", g.EndReason, "COMPLETED")
		}
		same(t, "log", p.log.String(), "")
	})
}

func TestTheComputerOpensARematch(t *testing.T) {
	me := once(t).Guest()
	g := me.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"EASY_BOT"}})
	me.Mutate("resign", on(g))
	again := me.Watch(me.Mutate("rematch", on(g)).ID).Until(func(e game) bool { return e.Turn.IsMine })
	same(t, "seats", []any{again.Seats[0].Bot, again.Turn.Number}, []any{"EASY", 2})
}

func TestWhatIsIdleIsClearedAway(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		idleTable, touchedTable := p.Create(hangmanInput), p.Create(hangmanInput)
		idleGuest, returningGuest, playingGuest, account := p.Guest(), p.Guest(), p.Guest(), p.signUp("marta")
		owned := playingGuest.Create(hangmanInput)
		p.wait(20 * day)
		p.Mutate("guess", with(on(touchedTable), "letter", "q"))
		returningGuest.Do("{ me { id } }", nil, nil)
		p.wait(11 * day)
		must(t, p.node.Tidy(t.Context()))

		same(t, "games", []string{p.Game(idleTable.ID).ID, p.Game(touchedTable.ID).ID, p.Game(owned.ID).ID}, []string{"", touchedTable.ID, owned.ID})
		players := p.node.Store.Read.Player.Query().IDsX(t.Context())
		for who, kept := range map[string]bool{idleGuest.Player.ID: false, returningGuest.Player.ID: true, playingGuest.Player.ID: true, account.Player.ID: true} {
			same(t, "player kept", slices.Contains(players, who), kept)
		}
		same(t, "sessions, which only two guests still have", p.node.Store.Read.Session.Query().CountX(t.Context()), 2)
		same(t, "the expired token", codeOfQuery(account, "{ me { id } }"), "UNAUTHENTICATED")
	})
}
