package scores_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/scores"
	"github.com/parlor/parlor/internal/servertest"
)

func TestAWinIsSubmittedOnce(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me := p.Guest()
		g := me.Create(apitest.Hangman)
		refusedWith := func(code string, c client, g game, user string) {
			_, err := c.Submit(g, user)
			apitest.Same(t, user, apitest.Code(err), code)
		}
		refusedWith("GAME_NOT_OVER", me, g, "early")
		refusedWith("GAME_NOT_WON", me, me.Mutate("resign", apitest.On(me.Create(apitest.Hangman))), "loser")
		g = apitest.Finish(g, me)
		refusedWith("FORBIDDEN", p.Guest(), g, "stranger")
		for _, name := range []string{" ", "\u200b", "line\nbreak", "\u202eflip", "twenty-one characters"} {
			refusedWith("INVALID_VALUE", me, g, name)
		}
		apitest.Same(t, "canSubmitScore", g.CanSubmitScore, true)
		first, err := me.Submit(g, " Zoë <b>'; -- ")
		apitest.Must(t, err)
		apitest.Same(t, "score", first, apitest.Score{ID: first.ID, User: "Zoë <b>'; --", Score: g.State.Tries})
		repeat, _ := me.Submit(g, "Other")
		apitest.Same(t, "repeat", repeat, first)
		apitest.Same(t, "canSubmitScore", me.Game(g.ID).CanSubmitScore, false)

		open := apitest.Finish(p.Create(apitest.Hangman), p.Client)
		refusedWith("", p.Client, open, "anyone")
		apitest.Same(t, "open table", p.Game(open.ID), game{})
	})
}

func TestEachTableOfScoresHasItsOwnOrder(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		var wins []apitest.Score
		for len(wins) < 2 {
			g, players := p.Table(apitest.Scrabble)
			// One seat plays until it has points to spare for its rack, and then both pass.
			for !g.IsOver() {
				if g.Turn.Number == 1 && g.Seats[0].Score < 50+40*len(wins) {
					g = players[0].Step(g.ID)
				} else {
					g = players[g.Turn.Number-1].Mutate("passTurn", apitest.On(g))
				}
			}
			if players[0].Game(g.ID).CanSubmitScore {
				win, err := players[0].Submit(g, []string{"Abe", "bea"}[len(wins)])
				apitest.Must(t, err)
				wins = append(wins, win)
			}
		}
		slices.SortStableFunc(wins, func(a, b apitest.Score) int { return b.Score - a.Score })
		want := []string{fmt.Sprint(wins[0].User, " ", wins[0].Score), fmt.Sprint(wins[1].User, " ", wins[1].Score)}
		apitest.Same(t, "Scrabble", p.TopScores("kind: SCRABBLE"), want)
		apitest.Same(t, "a page", p.TopScores("kind: SCRABBLE, offset: 1, limit: 1"), want[1:])
		apitest.Same(t, "Hangman", p.TopScores("kind: HANGMAN"), nil)
		for _, bad := range []string{"kind: TIC_TAC_TOE", "limit: 101", "offset: -1"} {
			apitest.Same(t, bad, p.CodeOfQuery("{ topScores("+bad+") { id } }"), "INVALID_VALUE")
		}
	})
}

func TestAScrabbleWinByResignationIsNoTopScore(t *testing.T) {
	p := servertest.Once(t)
	g, players := p.Table(apitest.Scrabble)
	players[1].Mutate("resign", apitest.On(g))
	apitest.Same(t, "canSubmitScore", players[0].Game(g.ID).CanSubmitScore, false)
	for seat, code := range []string{"INVALID_VALUE", "GAME_NOT_WON"} {
		_, err := players[seat].Submit(g, "Ada")
		apitest.Same(t, "refusal", apitest.Code(err), code)
	}
	apitest.Same(t, "table", p.TopScores("kind: SCRABBLE"), nil)
}

func TestALongTableOfScoresIsReadInOrder(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		const count = 1100
		p.Write(func(ctx context.Context, tx *ent.Client) error {
			return tx.Score.MapCreateBulk(make([]int, count), func(create *ent.ScoreCreate, i int) {
				create.SetBoard("long").SetKind("HANGMAN").SetScore(i % 2).SetRank(i % 2).
					SetName("same").SetSortName([]byte("same")).SetGameCode(fmt.Sprint(i)).SetCreatedAt(0)
			}).Exec(ctx)
		})
		var order []int
		page := scores.Page{Table: "long", Limit: math.MaxInt, Offset: 3}
		apitest.Must(t, p.Node.Scores.Top(t.Context(), page, func(s scores.Score) { order = append(order, s.Score*10*count+s.ID) }))
		apitest.Same(t, "scores, in order, each once", []any{len(order), slices.IsSorted(order), len(slices.Compact(order))}, []any{count - 3, true, count - 3})
	})
}

func TestTheRecordCountsResultsAgainstOthers(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		g, players := p.Table(apitest.TicTacToe)
		me := players[0]
		for i, square := range apitest.Draw {
			players[i%2].Mutate("placeMark", apitest.Mark(g.ID, square))
		}
		apitest.Finish(me.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"SELF"}}), me, me)
		apitest.Finish(me.Create(apitest.Hangman), me)
		me.Mutate("resign", apitest.On(me.Create(apitest.Hangman)))
		me.Create(apitest.Hangman)

		type record struct {
			Kind             string
			Won, Lost, Drawn int
		}
		var records []record
		me.Do("{ myRecord { kind won lost drawn } }", nil, &records)
		apitest.Same(t, "records", records[:3], []record{{"HANGMAN", 1, 1, 0}, {"TIC_TAC_TOE", 0, 0, 1}, {"SCRABBLE", 0, 0, 0}})
	})
}
