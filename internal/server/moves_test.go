package server_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestEveryKindIsPlayedToItsEnd(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		for _, input := range []vars{hangmanInput, ticTacToeInput, scrabbleInput} {
			started, players := p.Table(input)
			ended := finish(started, players...)
			same(t, "end", []any{ended.Status, ended.EndReason, ended.Turn.Number}, []any{"FINISHED", "COMPLETED", 0})
			same(t, "state read back", p.Game(ended.ID).State.Turns, ended.State.Turns)
			same(t, "moves counted", p.metric(fmt.Sprintf("parlor_moves_total{kind=%q}", ended.Kind)), ended.Version-started.Version)
		}
	})
}

func TestARefusedMoveHasItsCodeAndChangesNothing(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g, players := p.Table(ticTacToeInput)
		x, o, stranger := players[0], players[1], p.Guest()
		before := x.Mutate("placeMark", apitest.Mark(g.ID, [2]int{1, 1}))
		mark := func() vars { return apitest.Mark(g.ID, [2]int{2, 2}) }
		for _, refused := range []struct {
			code     string
			caller   client
			mutation string
			args     vars
		}{
			{"NOT_YOUR_TURN", x, "placeMark", mark()},
			{"FORBIDDEN", stranger, "placeMark", mark()},
			{"UNAUTHENTICATED", p.client, "placeMark", mark()},
			{"OCCUPIED_LOCATION", o, "placeMark", apitest.Mark(g.ID, [2]int{1, 1})},
			{"INVALID_VALUE", o, "placeMark", apitest.Mark(g.ID, [2]int{4, 1})},
			{"INVALID_VALUE", o, "passTurn", on(g)},
			{"INVALID_VALUE", o, "placeMark", with(mark(), "idempotencyKey", "")},
			{"INVALID_VALUE", o, "placeMark", with(mark(), "idempotencyKey", "a\x00b")},
			{"INVALID_VALUE", o, "placeMark", with(mark(), "idempotencyKey", strings.Repeat("k", 129))},
			{"STALE_VERSION", o, "placeMark", with(mark(), "expectedVersion", g.Version)},
			{"GAME_NOT_FOUND", o, "placeMark", with(mark(), "gameId", "'; DROP TABLE games; \x00")},
			{"GAME_NOT_STARTED", x, "placeMark", with(mark(), "gameId", x.Create(ticTacToeInput).ID)},
			{"GAME_FULL", stranger, "joinGame", on(g)},
			{"GAME_NOT_OVER", o, "rematch", on(g)},
			{"FORBIDDEN", o, "leaveGame", on(g)},
		} {
			same(t, fmt.Sprint(refused.mutation, refused.args), codeOf(refused.caller, refused.mutation, refused.args), refused.code)
		}
		same(t, "game", x.Game(g.ID), before)
	})
}

func TestBadSettingsNameTheirField(t *testing.T) {
	guest := once(t).Guest()
	for input, field := range map[string]string{
		`kind: HANGMAN, opponents: [HUMAN]`:                              "opponents",
		`kind: TIC_TAC_TOE, opponents: []`:                               "opponents",
		`kind: SCRABBLE, opponents: [SELF]`:                              "opponents",
		`kind: SCRABBLE, opponents: [HUMAN, HUMAN, HUMAN, HUMAN]`:        "opponents",
		`kind: HANGMAN, hangman: {phrase: "a b"}, opponents: [EASY_BOT]`: "opponents",
		`kind: HANGMAN, hangman: {phrase: "!"}`:                          "phrase",
		`kind: SCRABBLE, hangman: {}`:                                    "hangman",
		`kind: HANGMAN, turnSeconds: 4`:                                  "turnSeconds",
		`kind: HANGMAN, turnSeconds: 1209601`:                            "turnSeconds",
	} {
		same(t, input, extensionsOf(t, guest.Try("mutation { createGame(input: {"+input+"}) { id } }", nil, nil)), vars{"code": "INVALID_VALUE", "field": field})
	}
	same(t, "games made", listIDs(guest, "mine: true"), nil)
}

func TestRacingMovesOnOneVersionLeaveOne(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g := p.Create(ticTacToeInput)
		same(t, "outcomes", together(9, func(i int) string {
			return codeOf(p.client, "placeMark", with(apitest.Mark(g.ID, apitest.Draw[i]), "expectedVersion", g.Version))
		}), map[string]int{"": 1, "STALE_VERSION": 8})
	})
}

func TestRacingMovesWithoutAVersionAllLand(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g := p.Create(hangmanInput)
		together(4, func(i int) string { return codeOf(p.client, "guess", with(on(g), "letter", "cgjk"[i:i+1])) })
		after := p.Game(g.ID)
		same(t, "tries and version", []int{after.State.Tries, after.Version}, []int{4, g.Version + 4})
	})
}

func TestAKeyedRequestTakesEffectOnceEvenAfterARestart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := start(t, database)
		guest := p.Guest()
		create := vars{"input": vars{"kind": "TIC_TAC_TOE", "opponents": []string{"SELF"}}, "idempotencyKey": "new"}
		same(t, "games made", len(together(5, func(int) string { g, _ := guest.TryMutate("createGame", create); return g.ID })), 1)
		g := guest.Mutate("createGame", create)
		first := with(with(apitest.Mark(g.ID, apitest.Draw[0]), "idempotencyKey", "first"), "expectedVersion", g.Version)
		same(t, "outcomes", together(5, func(int) string { return codeOf(guest, "placeMark", first) }), map[string]int{"": 5})

		// This one would be a legal move if its key were new.
		same(t, "reused key", codeOf(guest, "placeMark", with(apitest.Mark(g.ID, apitest.Draw[1]), "idempotencyKey", "first")), "IDEMPOTENCY_KEY_REUSED")
		same(t, "reused key", codeOf(guest, "resign", with(on(g), "idempotencyKey", "first")), "IDEMPOTENCY_KEY_REUSED")
		same(t, "reused key", codeOf(guest, "createGame", vars{"input": hangmanInput, "idempotencyKey": "new"}), "IDEMPOTENCY_KEY_REUSED")
		same(t, "key without a token", codeOf(p.client, "createGame", create), "UNAUTHENTICATED")
		ended := guest.Mutate("resign", on(g))
		same(t, "version", ended.Version, g.Version+2)

		p.stop()
		guest = guest.At(start(t, database).URL)
		same(t, "repeated move", guest.Mutate("placeMark", first), ended)
		same(t, "repeated create", guest.Mutate("createGame", create), ended)
	})
}

func TestTwoCallersMayUseTheSameKey(t *testing.T) {
	g, players := once(t).Table(ticTacToeInput)
	for i, player := range players {
		g = player.Mutate("placeMark", with(apitest.Mark(g.ID, apitest.Draw[i]), "idempotencyKey", "1"))
	}
	same(t, "grid", g.State.Grid, []string{"XO.", "...", "..."})
}

func TestAStaleCacheDecidesNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		// Two servers on one SQLite file send each other no notices at all.
		nodes := []*parlor{start(t, database), start(t, database)}
		g, players := nodes[0].Table(ticTacToeInput)
		for i, square := range apitest.Draw {
			g = players[i%2].At(nodes[i%2].URL).Mutate("placeMark", with(apitest.Mark(g.ID, square), "expectedVersion", g.Version))
			same(t, "version at the other server", nodes[(i+1)%2].Game(g.ID).Version, g.Version)
		}
		same(t, "results", results(g), "DRAWN DRAWN")
	})
}

func TestSecretsAppearInNoReplyAndNoLog(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		const phrase = "zanzibar quokka"
		own, guessers := p.Table(vars{"kind": "HANGMAN", "hangman": vars{"phrase": phrase}})
		g, players := p.Table(scrabbleInput)
		mover, waiter := players[g.Turn.Number-1], players[2-g.Turn.Number]
		mover.Mutate("exchangeTiles", with(on(g), "tiles", mover.Game(g.ID).State.Rack))
		rack := `"` + mover.Game(g.ID).State.Rack + `"`

		for _, viewer := range []client{p.client, waiter, guessers[1]} {
			for _, query := range []string{
				"{ games { nodes { " + apitest.GameFields + " } } }",
				`{ scrabbleGcg(gameId: "` + g.ID + `") }`,
				`{ scrabbleReview(gameId: "` + g.ID + `") { rack exchangedTiles } }`,
			} {
				response, err := viewer.Post(query, nil)
				must(t, err)
				for _, secret := range []string{rack, "zanzibar"} {
					if strings.Contains(string(response.Body)+p.log.String(), secret) {
						t.Errorf("%s shows %s", query, secret)
					}
				}
			}
		}
		same(t, "review", codeOfQuery(mover, `{ scrabbleReview(gameId: "`+g.ID+`") { rack } }`), "GAME_NOT_OVER")
		same(t, "export", codeOfQuery(mover, `{ scrabbleGcg(gameId: "`+g.ID+`") }`), "GAME_NOT_OVER")
		same(t, "unseen tiles", []int{len(waiter.Game(g.ID).State.UnseenTiles), len(p.Game(g.ID).State.UnseenTiles)}, []int{93, 100})
		same(t, "solution at the end", guessers[1].Mutate("resign", on(own)).State.Solution, phrase)
	})
}

func TestAFinishedGameOfScrabbleCanBeReviewedAndExported(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		g, players := p.Table(scrabbleInput)
		passer := players[g.Turn.Number-1]
		rack := passer.Game(g.ID).State.Rack
		g = passer.Mutate("passTurn", on(g))
		played := players[g.Turn.Number-1].Step(g.ID)
		passer.Mutate("resign", on(g))

		var review []struct {
			Rack         string
			PointsMissed int
			BestPlays    []struct{ Score int }
			Turn         struct{ Kind string }
		}
		p.Do(`{ scrabbleReview(gameId: "`+g.ID+`") { rack pointsMissed bestPlays { score } turn { kind } } }`, nil, &review)
		same(t, "turns", []string{review[0].Turn.Kind, review[1].Turn.Kind, review[2].Turn.Kind}, []string{"PASS", played.State.Turns[1].Kind, "RESIGN"})
		same(t, "rack", review[0].Rack, rack)
		if best := review[0].BestPlays; len(best) > 0 {
			same(t, "missed by passing", review[0].PointsMissed, best[0].Score)
		}
		same(t, "missed by the top play", review[1].PointsMissed, 0)

		var gcg string
		p.Do(`{ scrabbleGcg(gameId: "`+g.ID+`") }`, nil, &gcg)
		if !strings.Contains(gcg, passer.Player.Name) || !strings.Contains(gcg, " - +0 0") {
			t.Errorf("the export lacks the player or their pass:\n%s", gcg)
		}
		same(t, "another kind", codeOfQuery(p.client, `{ scrabbleGcg(gameId: "`+p.Create(hangmanInput).ID+`") }`), "INVALID_VALUE")
	})
}

func TestAnInternalErrorShowsOnlyARequestID(t *testing.T) {
	each(t, func(t *testing.T, p *parlor) {
		guest := p.Guest()
		p.write(func(ctx context.Context, tx *ent.Client) error {
			_, err := tx.ExecContext(ctx, "ALTER TABLE scores RENAME TO hidden_scores")
			return err
		})
		err := guest.Try("{ topScores { id } }", nil, nil)
		extensions := extensionsOf(t, err)
		same(t, "code", extensions["code"], "INTERNAL")
		if strings.Contains(err.Error(), "scores") {
			t.Errorf("the client learned the cause: %v", err)
		}
		log := p.log.String()
		if !strings.Contains(log, fmt.Sprint("requestId=", extensions["requestId"])) || !strings.Contains(log, "scores") || strings.Contains(log, guest.Token) {
			t.Errorf("the log should have the id and the cause, and no token: %s", log)
		}
	})
}
