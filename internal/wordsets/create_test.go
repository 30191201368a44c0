package wordsets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/wordsets"
)

func words(count int) string { return strings.ReplaceAll(apitest.Numbered(count, "w%d"), " ", "\n") }

func TestAReadingNamesEachLineThatIsNotAWord(t *testing.T) {
	p := servertest.Once(t)
	const text = "Word\tClue\nbat\tflies\n\nкот\tcat\nBat\nbat\thits\n\tno word\n"
	var reading struct {
		Entries  []entry
		Skipped  []struct{ Line, Repeats int }
		Problems []struct {
			Line         int
			Text, Reason string
			Args         []struct{ Name, Value string }
		}
	}
	p.Do(`query ($text: String!) { readWordSet(text: $text) { entries { phrase clue } skipped { line repeats }
		problems { line text reason args { name value } } } }`, vars{"text": text}, &reading)
	apitest.Same(t, "the reading", fmt.Sprint(reading),
		"{[{bat flies} {bat hits}] [{1 0} {5 2}] [{4 кот cat PHRASE_CHARACTER_HAS_NO_KEY [{character к}]} {7 no word PHRASE_EMPTY []}]}")

	_, err := tryCreate(p.Guest(), vars{"title": "T", "text": text}, nil)
	apitest.Same(t, "the refusal", apitest.DetailsOf(t, err), vars{"code": "INVALID_VALUE", "field": "text", "line": 4.0})
}

func TestABadSetIsRefused(t *testing.T) {
	p := servertest.Once(t)
	teacher := p.Guest()
	for _, c := range []struct {
		field string
		value any
	}{
		{"title", " "}, {"maxTries", 2}, {"maxTries", 11}, {"text", "\n"}, {"text", "a\tb\tc"}, {"text", "a: b\x00"},
		{"text", words(wordsets.MaxWords + 1)}, {"text", strings.Repeat("a\n", 2000) + "b"},
	} {
		_, err := tryCreate(teacher, apitest.With(vars{"title": "T", "text": "a"}, c.field, c.value), nil)
		apitest.Same(t, fmt.Sprintf("%.20v", c.value), apitest.ExtensionsOf(t, err)["field"], any(c.field))
	}
	_, err := tryCreate(p.Client, vars{"title": "T", "text": "a"}, nil)
	apitest.Same(t, "without a token", apitest.Code(err), "UNAUTHENTICATED")
	apitest.Same(t, "sets", p.Node.Store.Read.WordSet.Query().CountX(t.Context()), 0)
}

func TestARepeatedRequestMakesOneSet(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		teacher := p.Guest()
		made := apitest.Together(4, func(int) string {
			set, err := tryCreate(teacher, vars{"title": "T", "text": animals}, "key")
			return set.ID + apitest.Code(err)
		})
		apitest.Same(t, "outcomes", len(made), 1)
		_, err := tryCreate(teacher, vars{"title": "T", "text": "other"}, "key")
		apitest.Same(t, "another request", apitest.Code(err), "IDEMPOTENCY_KEY_REUSED")
	})
}

func TestAPlayerOwnsAHundredSets(t *testing.T) {
	teacher := servertest.Once(t).Guest()
	apitest.Together(100, func(int) string { return create(teacher, "a") })
	_, err := tryCreate(teacher, vars{"title": "T", "text": "a"}, nil)
	apitest.Same(t, "one more", apitest.DetailsOf(t, err), apitest.OverLimit("wordSets"))
}
