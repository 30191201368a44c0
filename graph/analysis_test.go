package graph_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestAPositionIsAnalyzedAndAMoveJudged(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		board, _ := json.Marshal(scrabble.Board{}.Rows())
		on := func(field, rest string) string { return "{ " + field + "(board: " + string(board) + ", " + rest + " }" }
		type choice struct {
			Kind, ExchangedTiles, Leave string
			Equity, WinChance           float64
		}
		const fields = "{ kind exchangedTiles leave equity winChance }"
		var behind []choice
		p.Do(on("scrabbleAnalysis", `rack: "IIIUUUV", lead: -150, first: 2) `+fields), nil, &behind)
		if len(behind) != 2 || behind[0].Kind != "EXCHANGE" || behind[0].WinChance > 0.25 {
			t.Fatalf("got %+v", behind)
		}
		var verdict struct {
			Played     choice
			EquityLost float64
		}
		p.Do(on("judgeScrabbleMove", `rack: "IIIUUUV", leads: [-150], exchange: "`+strings.ToLower(behind[1].ExchangedTiles)+`") { equityLost played `+fields+"}"), nil, &verdict)
		apitest.Same(t, "the move", verdict.Played, behind[1])
		apitest.Same(t, "equity lost", verdict.EquityLost, behind[0].Equity-behind[1].Equity)

		for _, query := range []string{
			on("scrabbleAnalysis", `rack: "QQ", depth: DEEP) { kind }`),
			on("scrabbleAnalysis", `rack: "Q", first: 101) { kind }`),
			on("judgeScrabbleMove", `rack: "Q", tiles: [], exchange: "Q") { equityLost }`),
		} {
			apitest.Same(t, query, p.CodeOfQuery(query), "INVALID_VALUE")
		}
	})
}
