package apitest

import (
	"fmt"
	"strings"
)

// TournamentFields selects what a [Tournament] holds.
const TournamentFields = `id title status isOpen isOrganiser canStartRound roundsStarted roundsPlanned csv myEntrant { number entry }
	latecomers { number player { name } }
	standings { rank points won lost drawn byes spread entrant { number entry player { id name } } }
	round { number bye { name } bouts { table status outcome isAwarded canReplay gameId sides { isAwaited score result entrant { number player { id name } } } } }`

// Entrant is the schema's Entrant.
type Entrant struct {
	Number int
	Entry  string
	Player Player
}

// Bout is the schema's Bout.
type Bout struct {
	Table                   int
	Status, Outcome, GameID string
	IsAwarded, CanReplay    bool
	Sides                   []struct {
		Entrant   Entrant
		IsAwaited bool
		Score     int
		Result    string
	}
}

// Tournament is the schema's Tournament, with its newest round. Null is the zero value.
type Tournament struct {
	ID, Title, Status, CSV             string
	IsOpen, IsOrganiser, CanStartRound bool
	RoundsStarted, RoundsPlanned       int
	MyEntrant                          Entrant
	Latecomers                         []Entrant
	Standings                          []struct {
		Entrant                              Entrant
		Points                               float64
		Rank, Won, Lost, Drawn, Byes, Spread int
	}
	Round struct {
		Number int
		Bye    Player
		Bouts  []Bout
	}
}

// Table words the standings, as in "1 Ann 2-0-1, 2 Bob 0-2-1 WITHDRAWN".
func (t Tournament) Table() string {
	lines := make([]string, len(t.Standings))
	for i, s := range t.Standings {
		line := fmt.Sprintf("%d %s %d-%d-%d %s", s.Rank, s.Entrant.Player.Name, s.Won, s.Lost, s.Drawn, s.Entrant.Entry)
		lines[i] = strings.TrimSuffix(line, " PLAYING")
	}
	return strings.Join(lines, ", ")
}

// TryOrganise creates a tournament from a TournamentInput. The key is nil or a string.
func (c Client) TryOrganise(input Vars, key any) (t Tournament, err error) {
	err = c.Try("mutation ($input: TournamentInput!, $key: String) { createTournament(input: $input, idempotencyKey: $key) { "+TournamentFields+" } }",
		Vars{"input": input, "key": key}, &t)
	return t, err
}

// Organise creates a tournament, which these players join in order.
func (c Client) Organise(input Vars, players ...Client) Tournament {
	c.TB.Helper()
	t, err := c.TryOrganise(input, nil)
	Must(c.TB, err)
	for _, player := range players {
		t = player.Run(t, "joinTournament", "")
	}
	return t
}

// TryRun calls a mutation on a tournament, with further arguments such as "number: 1".
func (c Client) TryRun(on Tournament, mutation, arguments string) (t Tournament, err error) {
	err = c.Try(fmt.Sprintf("mutation { %s(id: %q %s) { %s } }", mutation, on.ID, arguments, TournamentFields), nil, &t)
	return t, err
}

// Run is TryRun for a mutation that must succeed.
func (c Client) Run(on Tournament, mutation, arguments string) Tournament {
	c.TB.Helper()
	t, err := c.TryRun(on, mutation, arguments)
	Must(c.TB, err)
	return t
}

// Tournament returns a tournament, or the zero value if there is none.
func (c Client) Tournament(id string) (t Tournament) {
	c.TB.Helper()
	c.Do(fmt.Sprintf("{ tournament(id: %q) { %s } }", id, TournamentFields), nil, &t)
	return t
}
