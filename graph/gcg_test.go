package graph_test

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

type gcgRecord struct {
	Players           []string
	Scores            []int
	Lexicon, Language string
	Turns             []struct {
		IsPartial  bool
		EquityLost float64
		Note       *string
		Turn       struct{ BadWords []string }
	}
}

func readGcg(c apitest.Client, text string, lexicon any) (record gcgRecord, err error) {
	err = c.Try(`query ($text: String!, $lexicon: ID) {
		readGcg(text: $text, lexicon: $lexicon) { players scores lexicon language turns { isPartial equityLost note turn { badWords } } }
	}`, apitest.Vars{"text": text, "lexicon": lexicon}, &record)
	return record, err
}

func TestAGCGFileIsReviewedOrRefusedByItsLine(t *testing.T) {
	const players = "#player1 a Ada L.\r\n#player2 b Bo\r\n"
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		record, err := readGcg(p.Client, players+">a: AEINRST 8H AT +4 4\r\n#note Why?\r\n>b: C 8G C.. +5 5", nil)
		apitest.Must(t, err)
		apitest.Same(t, "the record", []any{record.Players, record.Scores, record.Language}, []any{[]string{"Ada L.", "Bo"}, []int{4, 5}, "en"})
		apitest.Same(t, "the turns", []bool{record.Turns[0].EquityLost > 0, record.Turns[0].IsPartial, record.Turns[1].IsPartial}, []bool{true, false, true})
		apitest.Same(t, "the notes", []*string{record.Turns[0].Note, record.Turns[1].Note}, []*string{new("Why?"), nil})

		for text, want := range map[string][]any{
			players + ">a: CAT 8Z CAT +10 10":                {"INVALID_VALUE", 3.0},
			players + "#tile-distribution french":            {"INVALID_VALUE", 3.0},
			players + "#note " + strings.Repeat("a", 48<<10): {"LIMIT_EXCEEDED", nil},
		} {
			_, err := readGcg(p.Client, text, record.Lexicon)
			refused := apitest.ExtensionsOf(t, err)
			apitest.Same(t, "the refusal", []any{refused["code"], refused["line"]}, want)
		}
	})
}
