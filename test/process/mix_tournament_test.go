package process

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
)

// club plays one round robin after another.
type club struct {
	organiser apitest.Client
	members   map[string]apitest.Client
	// held has the tournaments as they were last seen, from the one that was running at the last audit.
	held     []apitest.Tournament
	finished int
}

func newClub(s *server) *club {
	c := &club{organiser: s.Guest(), members: map[string]apitest.Client{}}
	for range 4 {
		member := s.Guest()
		c.members[member.Player.ID] = member
	}
	return c
}

func (c *club) step(l *load) (decided bool) {
	organiser := l.as(c.organiser)
	if len(c.held) == 0 || c.held[len(c.held)-1].Status == "FINISHED" {
		created, err := organiser.TryOrganise(apitest.Vars{"title": "Club night", "game": ticTacToe}, fmt.Sprint(c.finished))
		apitest.Must(l, err)
		c.held = append(c.held, created)
	}
	now := &c.held[len(c.held)-1]
	switch *now = organiser.Tournament(now.ID); {
	case now.Status == "FINISHED":
		c.finished++
	case len(now.Standings) < len(c.members):
		for _, member := range c.members {
			*now = l.as(member).Run(*now, "joinTournament", "")
		}
	case now.CanStartRound:
		*now = organiser.Run(*now, "startRound", fmt.Sprint("number: ", now.RoundsStarted+1))
	default:
		for _, bout := range now.Round.Bouts {
			decided = bout.Outcome == "" && c.advance(l, bout).IsOver() || decided
		}
	}
	return decided
}

// advance makes one change to a bout's game. Most end by resignation, so that kills often meet results.
func (c *club) advance(l *load, bout apitest.Bout) apitest.Game {
	g := l.as(c.organiser).Game(bout.GameID)
	for _, side := range bout.Sides {
		if side.IsAwaited {
			g = l.as(c.members[side.Entrant.Player.ID]).Mutate("joinGame", apitest.On(g))
		}
	}
	onTurn := l.as(c.members[g.Seats[g.Turn.Number-1].Player.ID])
	if bout.Table == 1 && c.finished%2 == 1 {
		return l.saw(onTurn.Step(g.ID))
	}
	return l.saw(onTurn.Mutate("resign", apitest.On(g)))
}

// audit adds up the standings from the games, which have an audit of their own.
func (c *club) audit(t *testing.T, s *server, _ string) {
	for _, seen := range c.held {
		now := s.Tournament(seen.ID)
		if now.RoundsStarted < seen.RoundsStarted || len(now.Standings) < len(seen.Standings) || seen.Status == "FINISHED" && now.Status != seen.Status {
			t.Errorf("a client saw\n%+v\nand the server has\n%+v", seen, now)
		}
		var played struct {
			Rounds []struct{ Games []apitest.Game }
		}
		s.Do(`query ($id: ID!) { tournament(id: $id) { rounds { games { seats { result player { id } } } } } }`, apitest.Vars{"id": seen.ID}, &played)
		results := map[string]int{}
		for _, round := range played.Rounds {
			apitest.Same(t, "the games of a round", len(round.Games), len(c.members)/2)
			for _, g := range round.Games {
				for _, seat := range g.Seats {
					results[seat.Player.ID+seat.Result]++
				}
			}
		}
		for _, standing := range now.Standings {
			id := standing.Entrant.Player.ID
			apitest.Same(t, "wins, losses and draws", []int{standing.Won, standing.Lost, standing.Drawn},
				[]int{results[id+"WON"], results[id+"LOST"], results[id+"DRAWN"]})
		}
	}
	c.held = c.held[max(0, len(c.held)-1):]
}
