package graph_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/wordlists"
)

// withSpanishPairs offers a list in which any two tiles make a word, unless they would read as one.
func withSpanishPairs(t *testing.T) func(*servertest.Settings) {
	t.Helper()
	spanish := scrabble.NewDictionary(lexicon.BuiltIn()[2]).TileKinds()
	var words strings.Builder
	for _, first := range spanish {
		for _, second := range spanish {
			fmt.Fprintln(&words, first.Face+second.Face)
		}
	}
	path := filepath.Join(t.TempDir(), "pares.txt")
	apitest.Must(t, os.WriteFile(path, []byte(words.String()), 0o600))
	file, err := wordlists.ReadFile(path, "es", "test")
	apitest.Must(t, err)
	return func(s *servertest.Settings) { s.WordFiles = []*wordlists.File{file} }
}

func scrabbleWith(lexicon any) vars {
	return apitest.With(maps.Clone(apitest.Scrabble), "scrabble", vars{"lexicon": lexicon})
}

func TestAListBringsItsTilesToEveryQuery(t *testing.T) {
	p := servertest.Start(t, storetest.SQLite(t), withSpanishPairs(t))
	var lists []wordlists.Offer
	p.Do("{ lexicons { id name language size builtIn } }", nil, &lists)
	var shown []string
	for _, list := range lists {
		shown = append(shown, fmt.Sprint(list.Language, " ", list.Name, " ", list.BuiltIn))
	}
	apitest.Same(t, "lists", shown, []string{"en English true", "es pares false", "fr French true", "es Spanish true"})

	args := vars{"id": lists[1].ID, "board": strings.Fields(strings.Repeat("............... ", 15))}
	var rules struct {
		Tiles []struct{ Letter, Face string }
	}
	p.Do("query ($id: ID) { scrabbleRules(lexicon: $id) { tiles { letter face } } }", args, &rules)
	ch := rules.Tiles[3]
	apitest.Same(t, "the fourth face", ch.Face, "CH")
	var plays struct {
		Nodes []struct{ Words []struct{ Text string } }
	}
	p.Do(`query ($id: ID, $board: [String!]!, $rack: String!) { scrabblePlays(lexicon: $id, board: $board, rack: $rack) { nodes { words { text } } } }`,
		apitest.With(args, "rack", ch.Letter+"ñ"), &plays)
	if text := plays.Nodes[0].Words[0].Text; text != "CHÑ" && text != "ÑCH" {
		t.Errorf("the best play is %s", text)
	}
	apitest.Same(t, "an unknown list", p.CodeOfQuery(`{ scrabbleRules(lexicon: "none") { tiles { face } } }`), "INVALID_VALUE")
	apitest.Same(t, "a game with one", p.Guest().CodeOf("createGame", vars{"input": scrabbleWith("none")}), "INVALID_VALUE")
	apitest.Same(t, "another kind", p.CodeOf("createGame", vars{"input": vars{"kind": "HANGMAN", "scrabble": vars{}}}), "INVALID_VALUE")
}

func TestAGameKeepsItsLanguageAndScoresOnItsTable(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		p := servertest.Start(t, database, withSpanishPairs(t))
		id := p.Node.Words.Offers()[1].ID
		g, players := p.Table(scrabbleWith(id))
		p.Stop()

		p = servertest.Start(t, database)
		for i := range players {
			players[i] = players[i].At(p.URL)
		}
		for !g.IsOver() {
			g = players[g.Turn.Number-1].Step(g.ID)
		}
		rematch := players[0].Mutate("rematch", apitest.On(g))
		apitest.Same(t, "the rematch", []string{rematch.State.Lexicon, rematch.State.Language}, []string{id, "es"})
		submitted := 0
		for _, player := range players {
			if _, err := player.Submit(g, "Ñu"); err == nil {
				submitted++
			}
		}
		if submitted == 0 && !strings.Contains(apitest.Results(g), "DRAWN") {
			t.Errorf("nobody could submit a score: %s", apitest.Results(g))
		}
		apitest.Same(t, "Spanish scores", len(p.TopScores(`kind: SCRABBLE, language: "es"`)), submitted)
		apitest.Same(t, "English scores", len(p.TopScores("kind: SCRABBLE")), 0)
		apitest.Same(t, "no such table", p.CodeOfQuery(`{ topScores(kind: SCRABBLE, language: "xx") { id } }`), "INVALID_VALUE")
	})
}

func TestOnlyAChosenListIsPartOfARepeatedRequest(t *testing.T) {
	p := servertest.Start(t, storetest.SQLite(t), withSpanishPairs(t))
	player := p.Guest()
	first := player.Mutate("createGame", vars{"input": apitest.Scrabble, "idempotencyKey": "k"})
	apitest.Same(t, "no choice", player.Mutate("createGame", vars{"input": scrabbleWith(nil), "idempotencyKey": "k"}).ID, first.ID)
	other := vars{"input": scrabbleWith(p.Node.Words.Offers()[1].ID), "idempotencyKey": "k"}
	apitest.Same(t, "a choice", player.CodeOf("createGame", other), "IDEMPOTENCY_KEY_REUSED")
}
