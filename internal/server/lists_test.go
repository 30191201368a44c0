package server_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/play"
)

// listIDs pages through `games` two at a time.
func listIDs(c client, arguments string) (ids []string) {
	c.TB.Helper()
	for after := any(nil); ; {
		var page struct {
			Nodes    []game
			PageInfo struct {
				HasNextPage bool
				EndCursor   string
			}
		}
		c.Do("query ($after: String) { games(first: 2, after: $after, "+arguments+") { nodes { id } pageInfo { hasNextPage endCursor } } }",
			vars{"after": after}, &page)
		for _, listed := range page.Nodes {
			ids = append(ids, listed.ID)
		}
		if after = page.PageInfo.EndCursor; !page.PageInfo.HasNextPage {
			return ids
		}
	}
}

func TestListsAreFilteredAndNewestFirst(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		me := p.Guest()
		finished := finish(me.Create(hangmanInput), me).ID
		waiting := me.Create(scrabbleInput).ID
		open := p.Create(hangmanInput).ID
		unlisted := me.Create(vars{"kind": "HANGMAN", "visibility": "UNLISTED"}).ID
		alone := me.Create(vars{"kind": "TIC_TAC_TOE", "opponents": []string{"SELF"}}).ID
		for arguments, want := range map[string][]string{
			"":                                 {alone, open, waiting, finished},
			"kind: HANGMAN":                    {open, finished},
			"status: IN_PROGRESS":              {alone, open},
			"kind: SCRABBLE, status: FINISHED": nil,
			"mine: true":                       {alone, unlisted, waiting, finished},
			"mine: true, kind: HANGMAN":        {unlisted, finished},
			"mine: true, status: WAITING":      {waiting},
			"mine: true, status: FINISHED":     {finished},
		} {
			same(t, arguments, listIDs(me, arguments), want)
		}
		same(t, "mine without a token", codeOfQuery(p.client, "{ games(mine: true) { nodes { id } } }"), "UNAUTHENTICATED")
		for _, bad := range []string{"first: 101", "first: -1", `after: "x"`, `after: ""`} {
			same(t, bad, codeOfQuery(me, "{ games("+bad+") { nodes { id } } }"), "INVALID_VALUE")
		}
	})
}

func TestAnUnreadableGameDoesNotBreakAList(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		me := p.Guest()
		var ids []string
		for range 4 {
			ids = slices.Insert(ids, 0, me.Create(hangmanInput).ID)
		}
		p.write(func(ctx context.Context, tx *ent.Client) error {
			return tx.Game.Update().Where(gamerow.CodeIn(ids[:2]...)).SetSnapshot([]byte("{")).AddVersion(1).Exec(ctx)
		})
		same(t, "games", listIDs(me, "mine: true"), ids[2:])
		same(t, "the game itself", codeOfQuery(me, `{ game(id: "`+ids[0]+`") { id } }`), "INTERNAL")
		same(t, "deleting its player", codeOfQuery(me, "mutation { deleteAccount }"), "")
	})
}

type score struct {
	ID, User string
	Score    int
}

func submit(c client, g game, user string) (submitted score, err error) {
	err = c.Try("mutation ($id: ID!, $user: String!) { submitScore(gameId: $id, user: $user) { id user score } }", vars{"id": g.ID, "user": user}, &submitted)
	return submitted, err
}

func topScores(c client, arguments string) (rows []string) {
	c.TB.Helper()
	var scores []score
	c.Do("{ topScores("+arguments+") { user score } }", nil, &scores)
	for _, s := range scores {
		rows = append(rows, fmt.Sprint(s.User, " ", s.Score))
	}
	return rows
}

func TestAWinIsSubmittedOnce(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		me := p.Guest()
		g := me.Create(hangmanInput)
		refusedWith := func(code string, c client, g game, user string) {
			_, err := submit(c, g, user)
			same(t, user, apitest.Code(err), code)
		}
		refusedWith("GAME_NOT_OVER", me, g, "early")
		refusedWith("GAME_NOT_WON", me, me.Mutate("resign", on(me.Create(hangmanInput))), "loser")
		g = finish(g, me)
		refusedWith("FORBIDDEN", p.Guest(), g, "stranger")
		for _, name := range []string{" ", "\u200b", "line\nbreak", "\u202eflip", "twenty-one characters"} {
			refusedWith("INVALID_VALUE", me, g, name)
		}
		same(t, "canSubmitScore", g.CanSubmitScore, true)
		first, err := submit(me, g, " Zoë <b>'; -- ")
		must(t, err)
		same(t, "score", first, score{first.ID, "Zoë <b>'; --", g.State.Tries})
		repeat, _ := submit(me, g, "Other")
		same(t, "repeat", repeat, first)
		same(t, "canSubmitScore", me.Game(g.ID).CanSubmitScore, false)

		open := finish(p.Create(hangmanInput), p.client)
		refusedWith("", p.client, open, "anyone")
		same(t, "open table", p.Game(open.ID), game{})
	})
}

func TestEachTableOfScoresHasItsOwnOrder(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		var best string
		for _, name := range []string{"bea", "Cal", "Abe"} {
			g, players := p.Table(scrabbleInput)
			for name == "Cal" && g.Status == "IN_PROGRESS" && g.Seats[0].Score == 0 {
				g = players[g.Turn.Number-1].Step(g.ID)
			}
			points := players[1].Mutate("resign", on(g)).Seats[0].Score
			_, err := submit(players[0], g, name)
			must(t, err)
			if name == "Cal" {
				best = fmt.Sprint("Cal ", points)
			}
		}
		same(t, "Scrabble", topScores(p.client, "kind: SCRABBLE"), []string{best, "Abe 0", "bea 0"})
		same(t, "a page", topScores(p.client, "kind: SCRABBLE, offset: 1, limit: 1"), []string{"Abe 0"})
		same(t, "Hangman", topScores(p.client, "kind: HANGMAN"), nil)
		for _, bad := range []string{"kind: TIC_TAC_TOE", "limit: 101", "offset: -1"} {
			same(t, bad, codeOfQuery(p.client, "{ topScores("+bad+") { id } }"), "INVALID_VALUE")
		}
	})
}

func TestALongTableOfScoresIsReadInOrder(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		const count = 1100
		p.write(func(ctx context.Context, tx *ent.Client) error {
			return tx.Score.MapCreateBulk(make([]int, count), func(create *ent.ScoreCreate, i int) {
				create.SetBoard("long").SetKind("HANGMAN").SetScore(i % 2).SetRank(i % 2).
					SetName("same").SetSortName([]byte("same")).SetGameCode(fmt.Sprint(i)).SetCreatedAt(0)
			}).Exec(ctx)
		})
		var order []int
		must(t, p.node.Play.TopScores(t.Context(), "long", math.MaxInt, 3, func(s play.Score) { order = append(order, s.Score*10*count+s.ID) }))
		same(t, "scores, in order, each once", []any{len(order), slices.IsSorted(order), len(slices.Compact(order))}, []any{count - 3, true, count - 3})
	})
}
