package think_test

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/tictactoe"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/think"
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

func TestTicTacToeIsAnsweredWhileSearchesFillThePool(t *testing.T) {
	p := servertest.Once(t)
	var searching sync.WaitGroup
	defer searching.Wait()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	began := make(chan struct{}, 1)
	for range runtime.GOMAXPROCS(0) + 1 {
		searching.Go(func() {
			_ = p.Node.Think.Search(ctx, think.Caller{}, func(context.Context) error {
				live.Signal(began)
				<-ctx.Done()
				return nil
			})
		})
	}
	<-began
	me := p.Guest()
	g := me.Step(me.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"HARD_BOT"}}).ID)
	apitest.Same(t, "version", me.Watch(g.ID).Until(func(e game) bool { return e.Turn.IsMine }).Version, g.Version+1)
}

func TestAMoveChosenForAnOlderVersionIsDropped(t *testing.T) {
	t.Parallel()
	// A node that is not run leaves the computer's turns to the test.
	n, err := node.Open(t.Context(), node.Config{Database: storetest.SQLite(t), Lexicon: lexicon.English(), Log: slog.Default(), Now: time.Now})
	apitest.Must(t, err)
	defer n.Close()
	guest, err := n.Auth.SignInAsGuest(t.Context(), nil, "en", "")
	apitest.Must(t, err)
	created, err := n.Play.Create(t.Context(), guest.Player, play.Settings{Kind: "TIC_TAC_TOE", Options: engine.None{}, Opponents: []play.Opponent{"EASY"}}, nil)
	apitest.Must(t, err)
	id := created.Facts().ID
	_, err = n.Play.Move(t.Context(), play.Request{GameID: id, CallerID: guest.Player.ID}, tictactoe.Square{Row: 1, Column: 1})
	apitest.Must(t, err)
	for _, step := range []struct {
		meanwhile func()
		turn      int
	}{{func() { n.Play.Renamed(t.Context(), guest.Player.ID) }, 2}, {func() {}, 1}} {
		turns, err := n.Play.ComputerTurns(t.Context(), 0, 10)
		apitest.Must(t, err)
		move, err := n.Reader.ChooseMove(t.Context(), turns[0])
		apitest.Must(t, err)
		step.meanwhile()
		apitest.Must(t, n.Play.MoveComputer(t.Context(), move))
		after, err := n.Reader.Get(t.Context(), "", id)
		apitest.Must(t, err)
		apitest.Same(t, "seat on turn", after.Turn(), step.turn)
	}
}
