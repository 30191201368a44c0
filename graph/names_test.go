package graph_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

const rude = "Sh1t Head"

func TestOnlyItsOwnerSeesAnOffensiveNameOnAScore(t *testing.T) {
	p := servertest.Once(t)
	owner, stranger := p.Guest(), p.Guest()
	submit := func(c client, name string) string {
		score, err := c.Submit(apitest.Finish(c.Create(apitest.Hangman), c), name)
		apitest.Must(t, err)
		apitest.Same(t, "the name in the receipt", score.User, name)
		return fmt.Sprint(" ", score.Score)
	}
	score := submit(owner, rude)
	apitest.Same(t, "the owner's table", owner.TopScores("kind: HANGMAN"), []string{rude + score})
	apitest.Same(t, "a stranger's table", stranger.TopScores("eachNameOnce: true"), []string{"***" + score})

	// A score from an open table has no owner, and nor has a caller without a token an id.
	submit(p.Client, "f u c k")
	submit(p.Client, "Dickens")
	response, err := p.HTTP(http.MethodGet, "/api/scores", "")
	apitest.Must(t, err)
	for _, table := range []string{string(response.Body), fmt.Sprint(p.TopScores("kind: HANGMAN"))} {
		if strings.Count(table, "***") != 2 || !strings.Contains(table, "Dickens") {
			t.Error("the table is", table)
		}
	}
}

func TestAPublicGameShowsAnOffensiveNameOnlyAtItsTable(t *testing.T) {
	p := servertest.Once(t)
	creator, stranger := p.Named(rude), p.Named("Scunthorpe")
	g := creator.Create(vars{"kind": "TIC_TAC_TOE", "visibility": "PUBLIC"})
	const fields = "{ createdBy { name } seats { player { name } } }"
	type shown struct {
		CreatedBy apitest.Player
		Seats     []apitest.Seat
	}
	for want, viewers := range map[string][]client{rude: {creator}, "***": {stranger, p.Client}} {
		for _, viewer := range viewers {
			var lobby []shown
			var listed struct{ Nodes []shown }
			viewer.Subscribe("subscription { lobbyUpdated " + fields + " }").Next(&lobby)
			viewer.Do("{ games { nodes "+fields+" } }", nil, &listed)
			for _, game := range []shown{lobby[0], listed.Nodes[0]} {
				apitest.Same(t, "the creator in a list", []string{game.CreatedBy.Name, game.Seats[0].Player.Name}, []string{want, want})
			}
			apitest.Same(t, "the creator when watched", viewer.Watch(g.ID).NextGame().Seats[0].Player.Name, want)
		}
	}
	apitest.Same(t, "the creator to an opponent", stranger.Mutate("joinGame", apitest.On(g)).Seats[0].Player.Name, rude)
	apitest.Same(t, "the opponent to a spectator", p.Game(g.ID).Seats[1].Player.Name, "Scunthorpe")

	unlisted := creator.Create(vars{"kind": "TIC_TAC_TOE", "visibility": "UNLISTED"})
	apitest.Same(t, "the creator to someone with the link", stranger.Game(unlisted.ID).Seats[0].Player.Name, rude)
}
