package wordsets_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/names"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/wordsets"
)

func TestASetIsLiveOnAnotherNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p, other := servertest.Start(t, database), servertest.Start(t, database)
		teacher, ada, bo := p.Guest(), p.Named("Ada"), p.Named("Bo")
		id := create(teacher, "ox")
		grid, own := follow(teacher.At(other.URL), id), follow(bo.At(other.URL), id)
		until(grid, func(wordSet) bool { return true })
		until(own, func(wordSet) bool { return true })
		solve(ada, id)
		until(grid, func(set wordSet) bool { return slices.Equal(set.grid(), []string{"Ada 0"}) })
		manage(teacher, `deleteWordSet(id: %q)`, id)
		grid.Expect("complete")
		// Bo has had no event in between, since Ada's word changed nothing that he sees.
		own.Expect("complete")
	})
}

func TestAFullSetFitsAReplyAndLoadsNoGame(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	teacher, last := p.Guest(), p.Guest()
	id := create(teacher, words(wordsets.MaxWords))
	p.Write(func(ctx context.Context, tx *ent.Client) error {
		for range wordsets.MaxPupils - 1 {
			player := tx.Player.Create().SetID(names.NewID()).SetName("P").SetCreatedAt(1).SetSeenAt(1).SaveX(ctx)
			tx.Pupil.Create().SetSetID(id).SetPlayer(player).SetName("P").SetRemoved(false).SetGameCode("").SetWord(0).
				SetMarks(strings.Repeat("0d", wordsets.MaxWords/2)).ExecX(ctx)
		}
		return nil
	})
	g := next(last, id)
	_, err := tryNext(p.Guest(), id)
	apitest.Same(t, "one pupil more", apitest.DetailsOf(t, err), apitest.OverLimit("pupilsPerWordSet"))

	loads := p.Metric("parlor_game_loads_total")
	apitest.Same(t, "pupils, with every field", len(read(teacher, id).Results), wordsets.MaxPupils)
	stream := teacher.Subscribe(fmt.Sprintf("subscription { wordSetUpdated(id: %q) { results { name marks } } }", id))
	until(stream, func(wordSet) bool { return true })
	last.Mutate("resign", apitest.On(g))
	until(stream, func(set wordSet) bool { return strings.Contains(set.Results[wordsets.MaxPupils-1].Marks, "a") })
	apitest.Same(t, "games loaded", p.Metric("parlor_game_loads_total"), loads)

	const removal = `removePupil(id: %q, playerId: %q, removed: %t) { id }`
	manage(teacher, removal, id, last.Player.ID, true)
	next(p.Guest(), id)
	apitest.Same(t, "undoing a removal whose place is taken", manage(teacher, removal, id, last.Player.ID, false), "LIMIT_EXCEEDED")
}
