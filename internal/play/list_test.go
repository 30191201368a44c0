package play_test

import (
	"context"
	"slices"
	"testing"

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
		apitest.Same(t, "mine without a token", p.Client.CodeOfQuery("{ games(mine: true) { nodes { id } } }"), "UNAUTHENTICATED")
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
