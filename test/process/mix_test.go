package process

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/push/pushtest"
	"github.com/parlor/parlor/internal/store"
)

// pastime is a client of one feature, which remembers what was acknowledged to it from one server to the next.
type pastime interface {
	// step does a little more, starting from wherever a kill has left things. It reports whether that reached a result.
	step(l *load) bool
	// audit checks that a new server has all that was acknowledged, and has it once.
	audit(t *testing.T, s *server, database string)
}

// mix is play with every feature on.
type mix struct {
	tables   []*table
	letters  *correspondence
	pastimes []pastime
}

func newMix(s *server, service *pushtest.Service) *mix {
	letters := newCorrespondence(s, service)
	m := &mix{tables: newTables(s), letters: letters, pastimes: []pastime{letters, newClub(s), &class{}, analyst{}}}
	for _, kind := range []string{"TIC_TAC_TOE", "SCRABBLE"} {
		input := apitest.Vars{"kind": kind, "clock": apitest.Vars{"seconds": 3600, "incrementSeconds": 5}}
		m.tables = append(m.tables, &table{input: input, players: [2]apitest.Client{s.Guest(), letters.reader}})
	}
	return m
}

// start sets everyone going. The channel has a value for each pastime that reaches a result on this server.
func (m *mix) start(s *server) (*load, chan struct{}) {
	l, results := newLoad(s, m.tables), make(chan struct{}, len(m.pastimes))
	for _, p := range m.pastimes {
		l.clients.Go(func() {
			for reported := false; !l.killed.Load(); {
				if p.step(l) && !reported {
					reported = true
					results <- struct{}{}
				}
			}
		})
	}
	return l, results
}

// audit must come before the clients could do a lost thing again.
func (m *mix) audit(t *testing.T, s *server, database string, seen []apitest.Game) {
	t.Helper()
	var ids []string
	latest := map[string]apitest.Game{}
	for _, g := range seen {
		if ids = append(ids, g.ID); g.Version > latest[g.ID].Version {
			latest[g.ID] = g
		}
	}
	audit(t, database, seen, ids...)
	for _, g := range latest {
		auditClocks(t, s, g)
	}
	auditRecords(t, database)
	for _, p := range m.pastimes {
		p.audit(t, s, database)
	}
}

// auditClocks checks the time of each seat that was waiting, unless the game has gone on.
func auditClocks(t *testing.T, s *server, seen apitest.Game) {
	t.Helper()
	if seen.Clock.Seconds == 0 {
		return
	}
	now := s.Game(seen.ID)
	for i, seat := range seen.Seats {
		if now.Version == seen.Version && seat.Number != seen.Turn.Number {
			apitest.Same(t, "a stopped clock", now.Seats[i].ClockSeconds, seat.ClockSeconds)
		}
	}
}

// auditRecords checks that the record of each pair of players counts each of their finished games once.
func auditRecords(t *testing.T, database string) {
	t.Helper()
	inspect(t, database, func(ctx context.Context, tx *ent.Client) {
		wrong, err := store.Select[string](ctx, tx, `SELECT player_id FROM (
			SELECT player_id, other_id, won + lost + drawn AS games FROM acquaintances UNION ALL
			SELECT mine.player_id, other.player_id, -1 FROM seats mine JOIN seats other ON other.game_id = mine.game_id
			WHERE mine.status = 'FINISHED' AND other.player_id <> mine.player_id
		) AS counted GROUP BY player_id, other_id HAVING sum(games) <> 0`)
		if must(t, err); len(wrong) > 0 {
			t.Errorf("the records of %v do not agree with their games", wrong)
		}
	})
}

// analyst keeps the server searching, which stores nothing.
type analyst struct{}

func (analyst) step(l *load) bool {
	var choices []struct{ Equity float64 }
	l.as(apitest.Client{}).Do(`query ($board: [String!]!) { scrabbleAnalysis(board: $board, rack: "AEINRST") { equity } }`,
		apitest.Vars{"board": slices.Repeat([]string{strings.Repeat(".", 15)}, 15)}, &choices)
	time.Sleep(20 * time.Millisecond) // Without a pause it would take a core from the others.
	return len(choices) > 0
}

func (analyst) audit(*testing.T, *server, string) {}
