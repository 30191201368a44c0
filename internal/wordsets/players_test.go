package wordsets_test

import (
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestADeletedPlayerTakesTheirSetsAndResultsAlong(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		teacher, ada, bo := p.Guest(), p.Named("Ada"), p.Named("Bo")
		id := create(teacher, animals)
		next(ada, id)
		next(bo, id)
		stream := follow(teacher, id)
		until(stream, func(set wordSet) bool { return len(set.Results) == 2 })
		ada.Do("mutation { deleteAccount }", nil, nil)
		apitest.Same(t, "the grid", until(stream, func(set wordSet) bool { return len(set.Results) == 1 }).grid(), []string{"Bo ..."})
		teacher.Do("mutation { deleteAccount }", nil, nil)
		apitest.Same(t, "the set and the games", []any{read(bo, id).ID, countGames(p)}, []any{"", 0})
	})
}

func TestAGuestWhoSignsInKeepsTheirSetsAndProgress(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		teacher, guest, account := p.Guest(), p.Named("Ada"), p.SignUp("omar")
		owned, alone, shared := create(guest, animals), create(teacher, animals), create(teacher, "ox")
		solve(guest, alone)
		half := next(guest, alone)
		solve(guest, shared)
		next(account, shared)

		guest.Session(`signIn(username: "omar", password: "` + apitest.Password + `", keepGuestGames: true)`)
		apitest.Same(t, "the guest's set is the account's", read(account, owned).IsMine, true)
		apitest.Same(t, "progress", []any{len(read(account, alone).Finished), next(account, alone).ID}, []any{1, half.ID})
		apitest.Same(t, "where both played", read(teacher, shared).grid(), []string{"omar 0"})
		apitest.Same(t, "games", countGames(p), 1)
	})
}

func TestAnIdleGuestWithASetOrAResultIsKept(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		teacher, pupil := p.Guest(), p.Guest()
		p.Guest()
		id := create(teacher, animals)
		solve(pupil, id)
		manage(teacher, `closeWordSet(id: %q) { id }`, id)
		p.Wait(40 * servertest.Day)
		apitest.Must(t, p.Node.Tidy(t.Context()))
		apitest.Same(t, "players", p.Node.Store.Read.Player.Query().CountX(t.Context()), 2)
	})
}
