package graph_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/wordlists"
)

type definition struct{ Headword, PartOfSpeech, Text, Source string }

func definitions(c client, word string, lexicon any) (found []definition) {
	c.Do(`query ($word: String!, $lexicon: ID) { definitions(word: $word, lexicon: $lexicon) { headword partOfSpeech text source } }`,
		vars{"word": word, "lexicon": lexicon}, &found)
	return found
}

type checkedWord struct {
	Text     string
	Valid    bool
	Language string
}

func checkWord(c client, word string, lexicon any) (checked checkedWord) {
	c.Do(`query ($word: String!, $lexicon: ID) { checkWord(word: $word, lexicon: $lexicon) { text valid language } }`,
		vars{"word": word, "lexicon": lexicon}, &checked)
	return checked
}

func TestAnyoneCanLookUpAWord(t *testing.T) {
	p := servertest.Once(t)
	goose := definitions(p.Client, " geese ", nil)[0]
	apitest.Same(t, "an irregular plural", []string{goose.Headword, goose.PartOfSpeech, goose.Source}, []string{"GOOSE", "noun", "WORDNET"})
	apitest.Same(t, "one that a model wrote", definitions(p.Client, "Za", nil), []definition{{"ZA", "noun", "pizza (slang)", "MODEL"}})
	apitest.Same(t, "a Hangman word with an accent", definitions(p.Client, "café", nil)[0].Headword, "CAFE")
	apitest.Same(t, "a word with many senses", len(definitions(p.Client, "better", nil)), 5)
	for _, word := range []string{"QQQZ", "", "ice cream", "\x00", "猫", strings.Repeat("a", 5_000)} {
		apitest.Same(t, "no word", definitions(p.Client, word, nil), []definition{})
	}

	apitest.Same(t, "in the list", checkWord(p.Client, "qi ", nil), checkedWord{"QI", true, "en"})
	apitest.Same(t, "not in it", checkWord(p.Client, "don't", nil), checkedWord{"DON'T", false, "en"})
	var short []string
	p.Do(`{ twoLetterWords }`, nil, &short)
	apitest.Same(t, "two-letter words", []any{len(short), short[0], short[len(short)-1]}, []any{128, "AA", "ZO"})

	for _, query := range []string{`definitions(word: "qi", lexicon: "none") { text }`, `checkWord(word: "qi", lexicon: "none") { valid }`, `twoLetterWords(lexicon: "none")`} {
		apitest.Same(t, "an unknown list", p.CodeOfQuery("{"+query+"}"), "INVALID_VALUE")
	}
}

func TestAHostsListKeepsItsLanguageAndItsDefinitions(t *testing.T) {
	p := servertest.Once(t, func(s *servertest.Settings) {
		for language, text := range map[string]string{
			"en": "word\tdefinition\nQI\ta circulating life force\nPAN\ta flat pot\n",
			"es": "word\tdefinition\npan\t\nche\tnombre de una letra\nñu\tantílope de África\nno\tniega algo\ncalle\tvía de una ciudad\n",
		} {
			path := filepath.Join(t.TempDir(), "club-"+language+".tsv")
			apitest.Must(t, os.WriteFile(path, []byte(text), 0o600))
			file, err := wordlists.ReadFile(path, language, "test")
			apitest.Must(t, err)
			s.WordFiles = append(s.WordFiles, file)
		}
	})
	ids := map[string]string{}
	for _, offer := range p.Node.Words.Offers() {
		ids[offer.Name] = offer.ID
	}
	english, spanish := ids["club-en"], ids["club-es"]

	qi := definitions(p.Client, "qi", english)
	apitest.Same(t, "the host's comes first", qi[0], definition{"QI", "", "a circulating life force", "WORD_LIST"})
	apitest.Same(t, "the built-in one follows", qi[1].Source, "MODEL")
	apitest.Same(t, "in Spanish", definitions(p.Client, "ñu", spanish), []definition{{"ÑU", "", "antílope de África", "WORD_LIST"}})
	apitest.Same(t, "no English meaning for a Spanish word", definitions(p.Client, "PAN", spanish), []definition{})
	apitest.Same(t, "as on a board", checkWord(p.Client, "CAĽE", spanish), checkedWord{"CALLE", true, "es"})
	apitest.Same(t, "with an accent", checkWord(p.Client, "ché", spanish), checkedWord{"CHE", true, "es"})
	var short []string
	p.Do(`query ($id: ID) { twoLetterWords(lexicon: $id) }`, vars{"id": spanish}, &short)
	apitest.Same(t, "words of two tiles", short, []string{"CHE", "NO", "ÑU"})
}
