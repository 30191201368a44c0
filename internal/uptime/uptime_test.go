package uptime_test

import (
	"os"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

var hourATurn = apitest.Vars{"kind": "TIC_TAC_TOE", "turnSeconds": 3600}

// wantLater allows for the real time that a test takes.
func wantLater(t *testing.T, after, before apitest.Game, by time.Duration) {
	t.Helper()
	if moved := after.Deadline.Sub(before.Deadline); moved < by || moved > by+time.Minute || after.Version != before.Version {
		t.Errorf("the deadline moved by %s and the version by %d, want %s and 0", moved, after.Version-before.Version, by)
	}
}

func TestAnOutageIsGivenBackAndTheClockThenRunsOn(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(hourATurn)
		watching, mine := p.Watch(g.ID), players[0].Subscribe("subscription { myGamesUpdated { "+apitest.GameFields+" } }")
		watching.NextGame()
		mine.NextGame()
		p.Wait(40 * time.Minute)
		p.Freeze(5 * time.Hour)
		for _, subscriber := range []apitest.Socket{watching, mine} {
			wantLater(t, subscriber.NextGame(), g, 5*time.Hour)
		}
		p.Wait(15 * time.Minute)
		apitest.Must(t, p.Node.Play.Sweep(t.Context()))
		wantLater(t, p.Game(g.ID), g, 5*time.Hour)
		p.Wait(10 * time.Minute)
		apitest.Same(t, "end", watching.Until(apitest.Game.IsOver).EndReason, "TIMED_OUT")
	})
}

func TestAMoveThatIsRetriedAfterAnOutageIsInTime(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(hourATurn)
		p.Freeze(5 * time.Hour)
		moved := players[0].Mutate("placeMark", apitest.With(apitest.Mark(g.ID, apitest.Draw[0]), "expectedVersion", g.Version))
		apitest.Same(t, "the next deadline", moved.Deadline, moved.UpdatedAt.Add(time.Hour))
	})
}

func TestARestartIsGivenBackBeforeTheFirstReply(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database)
		g, _ := p.Table(hourATurn)
		p.Stop()
		later := servertest.Start(t, database, func(s *servertest.Settings) { s.Ahead = servertest.Day })
		wantLater(t, later.Game(g.ID), g, servertest.Day)
	})
}

func TestATimeOfDayThatIsSetBackLengthensNoTurn(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, _ := p.Table(hourATurn)
		p.Freeze(-servertest.Day)
		apitest.Must(t, p.Node.Play.KeepClock(t.Context()))
		wantLater(t, p.Game(g.ID), g, -servertest.Day)
	})
}

func TestOneNodeOfTwoIsNoOutage(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	stays, goes := servertest.Start(t, database), servertest.Start(t, database)
	g, _ := goes.Table(hourATurn)
	goes.Stop()
	stays.Wait(30 * time.Minute)
	back := servertest.Start(t, database, func(s *servertest.Settings) { s.Ahead = 30 * time.Minute })
	apitest.Same(t, "deadlines", []time.Time{stays.Game(g.ID).Deadline, back.Game(g.ID).Deadline}, []time.Time{g.Deadline, g.Deadline})
}

func TestAnotherNodeKnowsOfTheTimeInWhichNoClockRan(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	a, b := servertest.Start(t, database), servertest.Start(t, database)
	earlier, players := a.Table(hourATurn)
	b.Game(earlier.ID)
	players[0].Mutate("resign", apitest.On(earlier))
	b.Freeze(servertest.Day)
	a.Freeze(servertest.Day)
	g, _ := a.Table(hourATurn)
	apitest.Same(t, "deadline", b.Game(g.ID).Deadline, g.UpdatedAt.Add(time.Hour))
}

func TestAServerWithoutDeadlinesWritesNoBeat(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(apitest.TicTacToe)
	players[0].Step(g.ID)
	apitest.Must(t, p.Node.Play.KeepClock(t.Context()))
	apitest.Same(t, "last beat", p.Node.Store.Read.Uptime.Query().OnlyX(t.Context()).BeatAt, 0)
}
