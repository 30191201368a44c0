package graph_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestTheEndOfALogCanBeAskedForAlone(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.Scrabble)
		g = players[g.Turn.Number-1].Mutate("passTurn", apitest.On(g))
		players[g.Turn.Number-1].Mutate("resign", apitest.On(g))
		query := func(last string) string {
			return `{ game(id: "` + g.ID + `") { state { ... on Scrabble { turnCount turns(last: ` + last + `) { kind } } } } }`
		}
		for last, want := range map[string]string{"0": "[]", "1": "[{RESIGN}]", "3": "[{PASS} {RESIGN}]", "null": "[{PASS} {RESIGN}]"} {
			var game struct {
				State struct {
					TurnCount int
					Turns     []struct{ Kind string }
				}
			}
			p.Do(query(last), nil, &game)
			apitest.Same(t, "last: "+last, []any{game.State.TurnCount, fmt.Sprint(game.State.Turns)}, []any{2, want})
		}
		apitest.Same(t, "a negative count", p.CodeOfQuery(query("-1")), "INVALID_VALUE")
	})
}

func TestAFinishedGameOfScrabbleCanBeReviewedAndExported(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.Scrabble)
		passer := players[g.Turn.Number-1]
		rack := passer.Game(g.ID).State.Rack
		g = passer.Mutate("passTurn", apitest.On(g))
		played := players[g.Turn.Number-1].Step(g.ID)
		passer.Mutate("resign", apitest.On(g))

		var review []struct {
			Rack         string
			PointsMissed int
			BestPlays    []struct{ Score int }
			Turn         struct{ Kind string }
		}
		p.Do(`{ scrabbleReview(gameId: "`+g.ID+`") { rack pointsMissed bestPlays { score } turn { kind } } }`, nil, &review)
		apitest.Same(t, "turns", []string{review[0].Turn.Kind, review[1].Turn.Kind, review[2].Turn.Kind}, []string{"PASS", played.State.Turns[1].Kind, "RESIGN"})
		apitest.Same(t, "rack", review[0].Rack, rack)
		if best := review[0].BestPlays; len(best) > 0 {
			apitest.Same(t, "missed by passing", review[0].PointsMissed, best[0].Score)
		}
		apitest.Same(t, "missed by the top play", review[1].PointsMissed, 0)

		var gcg string
		p.Do(`{ scrabbleGcg(gameId: "`+g.ID+`") }`, nil, &gcg)
		if !strings.Contains(gcg, passer.Player.Name) || !strings.Contains(gcg, " - +0 0") {
			t.Errorf("the export lacks the player or their pass:\n%s", gcg)
		}
		apitest.Same(t, "another kind", p.CodeOfQuery(`{ scrabbleGcg(gameId: "`+p.Create(apitest.Hangman).ID+`") }`), "INVALID_VALUE")
	})
}
