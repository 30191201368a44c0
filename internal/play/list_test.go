package play_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/ent"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestListsAreFilteredAndNewestFirst(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me := p.Guest()
		finished := apitest.Finish(me.Create(apitest.Hangman), me).ID
		waiting := me.Create(apitest.Scrabble).ID
		open := p.Create(apitest.Hangman).ID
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
			apitest.Same(t, arguments, me.ListIDs(arguments), want)
		}
		apitest.Same(t, "mine without a token", p.CodeOfQuery("{ games(mine: true) { nodes { id } } }"), "UNAUTHENTICATED")
		for _, bad := range []string{"first: 101", "first: -1", `after: "x"`, `after: ""`} {
			apitest.Same(t, bad, me.CodeOfQuery("{ games("+bad+") { nodes { id } } }"), "INVALID_VALUE")
		}
	})
}

func TestAnUnreadableGameDoesNotBreakAList(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me := p.Guest()
		var ids []string
		for range 4 {
			ids = slices.Insert(ids, 0, me.Create(apitest.Hangman).ID)
		}
		p.Write(func(ctx context.Context, tx *ent.Client) error {
			return tx.Game.Update().Where(gamerow.CodeIn(ids[:2]...)).SetSnapshot([]byte("{")).AddVersion(1).Exec(ctx)
		})
		apitest.Same(t, "games", me.ListIDs("mine: true"), ids[2:])
		apitest.Same(t, "the game itself", me.CodeOfQuery(`{ game(id: "`+ids[0]+`") { id } }`), "INTERNAL")
		apitest.Same(t, "deleting its player", me.CodeOfQuery("mutation { deleteAccount }"), "")
	})
}

func TestListsByPlayFollowMovesAndNothingElse(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		me, friend := p.Guest(), p.Guest()
		// The steps fall in one minute, and then in several, since the index counts in minutes.
		pause := time.Second
		after := func(g game) string {
			p.Wait(pause)
			pause *= 3
			return g.ID
		}
		slow, moved, shared := me.Create(apitest.Hangman), me.Create(apitest.Hangman), me.Create(apitest.TicTacToe)
		waiting := after(me.Create(apitest.Scrabble))
		after(friend.Mutate("joinGame", apitest.On(shared)))
		ended := me.Mutate("resign", apitest.On(shared))
		after(ended)
		quick := after(apitest.Finish(me.Create(apitest.Hangman), me))
		after(me.Step(moved.ID))
		after(me.Mutate("resign", apitest.On(slow)))
		me.Do(`mutation { changeName(name: "Zo") { id } }`, nil, nil)
		friend.Do("mutation { deleteAccount }", nil, nil)

		for filter, want := range map[string][]string{
			"":                                {slow.ID, moved.ID, quick, shared.ID, waiting},
			"status: FINISHED":                {slow.ID, quick, shared.ID},
			"status: FINISHED, kind: HANGMAN": {slow.ID, quick},
		} {
			for _, whose := range []string{"mine: true", "mine: false"} {
				apitest.Same(t, whose+filter, me.ListIDs("orderBy: PLAYED, "+whose+", "+filter), want)
			}
		}
		apitest.Same(t, "playedAt", me.Game(shared.ID).PlayedAt, ended.PlayedAt)

		var page struct{ PageInfo struct{ EndCursor string } }
		me.Do("{ games(first: 1) { pageInfo { endCursor } } }", nil, &page)
		apitest.Same(t, "another order's cursor", me.CodeOfQuery(`{ games(orderBy: PLAYED, after: "`+page.PageInfo.EndCursor+`") { nodes { id } } }`), "INVALID_VALUE")
	})
}
