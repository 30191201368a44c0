package wordsets_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestOnlyTheOwnerManagesASet(t *testing.T) {
	p := servertest.Once(t)
	teacher, pupil := p.Guest(), p.Guest()
	id := create(teacher, animals)
	next(pupil, id)
	for _, call := range []string{
		`closeWordSet(id: %q) { id }`, `deleteWordSet(id: %q)`,
		`renamePupil(id: %q, playerId: "` + pupil.Player.ID + `", name: "x") { id }`, `removePupil(id: %q, playerId: "` + pupil.Player.ID + `") { id }`,
	} {
		apitest.Same(t, call, []string{manage(pupil, call, id), manage(p.Client, call, id), manage(teacher, call, "nothing")},
			[]string{"FORBIDDEN", "UNAUTHENTICATED", "GAME_NOT_FOUND"})
	}
	apitest.Same(t, "a stranger's name", manage(teacher, `renamePupil(id: %q, playerId: "who", name: "x") { id }`, id), "INVALID_VALUE")
}

func TestAPupilsNameIsTheSetsOwn(t *testing.T) {
	p := servertest.Once(t)
	teacher, pupil := p.Guest(), p.Named("Otter")
	id := create(teacher, "a")
	const join = `playWordSet(id: %q, name: %q) { id }`
	apitest.Same(t, "no name", manage(pupil, join, id, " "), "INVALID_VALUE")
	manage(pupil, join, id, "Rude")
	apitest.Same(t, "as given", read(teacher, id).grid(), []string{"Rude ."})
	manage(teacher, `renamePupil(id: %q, playerId: %q, name: "Ada") { id }`, id, pupil.Player.ID)
	manage(pupil, join, id, "Ruder")
	own := read(pupil, id).Results[0]
	apitest.Same(t, "in the set and elsewhere", []string{own.Name, own.Player.Name}, []string{"Ada", "Otter"})
}

func TestRemovingClosingAndDeletingTakeTheGamesAlong(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		teacher, ada, bo := p.Guest(), p.Named("Ada"), p.Named("Bo")
		id := create(teacher, animals)
		solve(ada, id)
		watching := ada.Watch(next(ada, id).ID)
		watching.NextGame()
		half := next(bo, id)

		manage(teacher, `removePupil(id: %q, playerId: %q) { id }`, id, ada.Player.ID)
		watching.Expect("complete")
		set := read(teacher, id)
		apitest.Same(t, "once removed", fmt.Sprintln(set.grid(), len(set.Removed), read(ada, id).IsRemoved, codeOfNext(ada, id), countGames(p)),
			"[Bo ...] 1 true FORBIDDEN 1\n")
		manage(teacher, `removePupil(id: %q, playerId: %q, removed: false) { id }`, id, ada.Player.ID)
		apitest.Same(t, "let back in", fmt.Sprintln(len(read(ada, id).Finished), next(ada, id).Status), "1 IN_PROGRESS\n")

		manage(teacher, `closeWordSet(id: %q) { id }`, id)
		open, err := p.Node.WordSets.IsOpen(t.Context(), id)
		apitest.Must(t, err)
		late := bo.CodeOf("guess", apitest.With(apitest.On(half), "letter", "a"))
		apitest.Same(t, "once closed", fmt.Sprintln(open, late, codeOfNext(bo, id), codeOfNext(p.Guest(), id), countGames(p)),
			"false GAME_NOT_FOUND GAME_OVER GAME_OVER 0\n")
		manage(teacher, `closeWordSet(id: %q, closed: false) { id }`, id)
		next(bo, id)

		manage(teacher, `deleteWordSet(id: %q)`, id)
		pupils := p.Node.Store.Read.Pupil.Query().CountX(t.Context())
		apitest.Same(t, "once deleted", fmt.Sprintln(read(bo, id).ID == "", codeOfNext(bo, id), countGames(p), pupils), "true GAME_NOT_FOUND 0 0\n")
	})
}
