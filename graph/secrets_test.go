package graph_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestSecretsAppearInNoReplyAndNoLog(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		const phrase = "zanzibar quokka"
		own, guessers := p.Table(vars{"kind": "HANGMAN", "hangman": vars{"phrase": phrase}})
		g, players := p.Table(apitest.Scrabble)
		mover, waiter := players[g.Turn.Number-1], players[2-g.Turn.Number]
		mover.Mutate("exchangeTiles", apitest.With(apitest.On(g), "tiles", mover.Game(g.ID).State.Rack))
		rack := `"` + mover.Game(g.ID).State.Rack + `"`

		for _, viewer := range []client{p.Client, waiter, guessers[1]} {
			for _, query := range []string{
				"{ games { nodes { " + apitest.GameFields + " } } }",
				`{ scrabbleGcg(gameId: "` + g.ID + `") }`,
				`{ scrabbleReview(gameId: "` + g.ID + `") { rack exchangedTiles } }`,
			} {
				response, err := viewer.Post(query, nil)
				apitest.Must(t, err)
				for _, secret := range []string{rack, "zanzibar"} {
					if strings.Contains(string(response.Body)+p.Log.String(), secret) {
						t.Errorf("%s shows %s", query, secret)
					}
				}
			}
		}
		apitest.Same(t, "review", mover.CodeOfQuery(`{ scrabbleReview(gameId: "`+g.ID+`") { rack } }`), "GAME_NOT_OVER")
		apitest.Same(t, "export", mover.CodeOfQuery(`{ scrabbleGcg(gameId: "`+g.ID+`") }`), "GAME_NOT_OVER")
		apitest.Same(t, "unseen tiles", []int{len(waiter.Game(g.ID).State.UnseenTiles), len(p.Game(g.ID).State.UnseenTiles)}, []int{93, 100})
		apitest.Same(t, "solution at the end", guessers[1].Mutate("resign", apitest.On(own)).State.Solution, phrase)
	})
}

func TestAnInternalErrorShowsOnlyARequestID(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		guest := p.Guest()
		p.Write(func(ctx context.Context, tx *ent.Client) error {
			_, err := tx.ExecContext(ctx, "ALTER TABLE scores RENAME TO hidden_scores")
			return err
		})
		err := guest.Try("{ topScores { id } }", nil, nil)
		extensions := apitest.ExtensionsOf(t, err)
		apitest.Same(t, "code", extensions["code"], "INTERNAL")
		if strings.Contains(err.Error(), "scores") {
			t.Errorf("the client learned the cause: %v", err)
		}
		log := p.Log.String()
		if !strings.Contains(log, fmt.Sprint("requestId=", extensions["requestId"])) || !strings.Contains(log, "scores") || strings.Contains(log, guest.Token) {
			t.Errorf("the log should have the id and the cause, and no token: %s", log)
		}
	})
}
