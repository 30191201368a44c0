package graph_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestEveryKindIsPlayedToItsEnd(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		for _, input := range []vars{apitest.Hangman, apitest.TicTacToe, apitest.Scrabble} {
			started, players := p.Table(input)
			ended := apitest.Finish(started, players...)
			apitest.Same(t, "end", []any{ended.Status, ended.EndReason, ended.Turn.Number}, []any{"FINISHED", "COMPLETED", 0})
			apitest.Same(t, "state read back", p.Game(ended.ID).State.Turns, ended.State.Turns)
			apitest.Same(t, "moves counted", p.Metric(fmt.Sprintf("parlor_moves_total{kind=%q}", ended.Kind)), ended.Version-started.Version)
		}
	})
}

func TestBadSettingsNameTheirField(t *testing.T) {
	guest := servertest.Once(t).Guest()
	for input, field := range map[string]string{
		`kind: HANGMAN, opponents: [HUMAN]`:                              "opponents",
		`kind: TIC_TAC_TOE, opponents: []`:                               "opponents",
		`kind: SCRABBLE, opponents: [SELF, HUMAN]`:                       "opponents",
		`kind: SCRABBLE, opponents: [HUMAN, HUMAN, HUMAN, HUMAN]`:        "opponents",
		`kind: HANGMAN, hangman: {phrase: "a b"}, opponents: [EASY_BOT]`: "opponents",
		`kind: HANGMAN, hangman: {phrase: "!"}`:                          "phrase",
		`kind: SCRABBLE, hangman: {}`:                                    "hangman",
		`kind: HANGMAN, turnSeconds: 4`:                                  "turnSeconds",
		`kind: HANGMAN, turnSeconds: 1209601`:                            "turnSeconds",
	} {
		apitest.Same(t, input, apitest.DetailsOf(t, guest.Try("mutation { createGame(input: {"+input+"}) { id } }", nil, nil)), vars{"code": "INVALID_VALUE", "field": field})
	}
	apitest.Same(t, "games made", guest.ListIDs("mine: true"), nil)
}
