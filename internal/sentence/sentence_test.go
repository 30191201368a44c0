package sentence

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
)

var sentences = NewCatalog(`{
	"{name} scored {score}.": {
		"de": "{score, plural, one {{name} hat # Punkt.} other {{name} hat # Punkte.}}",
		"fr": "{name} a {score, plural, one {# point} other {# points}}."
	},
	"The computer": {"de": "Der Computer"}
}`)

func TestArgumentsStayInTheirPlaces(t *testing.T) {
	for name, want := range map[string]string{
		"Ann":           "Ann scored 28.",
		"{score} #":     "{score} # scored 28.",
		"שרה":           "\u2068שרה\u2069 scored 28.",
		"\u2069\u202eA": "\u2068\u202eA\u2069 scored 28.",
	} {
		if got := sentences.New("{name} scored {score}.", Args{"name": name, "score": 28}).In(English); got != want {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}

func TestEachLanguageHasItsOwnPluralsAndFallsBackOnEnglish(t *testing.T) {
	for _, c := range []struct {
		spoken Language
		score  int
		want   string
	}{
		{"de", 0, "Der Computer hat 0 Punkte."},
		{"de", 1, "Der Computer hat 1 Punkt."},
		{"de", -1, "Der Computer hat -1 Punkt."},
		{"fr", 0, "The computer a 0 point."},
		{"fr", 2, "The computer a 2 points."},
		{"es", 1, "The computer scored 1."},
	} {
		args := Args{"name": sentences.New("The computer", nil), "score": c.score}
		if got := sentences.New("{name} scored {score}.", args).In(c.spoken); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestPlaceholdersAreFoundInsidePluralsAndMalformedOnesRefused(t *testing.T) {
	if got, err := Placeholders("#1: {n, plural, one {Punkt} other {{who}, # {n}}} {at}"); err != nil || !slices.Equal(got, []string{"at", "n", "who"}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"{", "}", "{a b}", "{n, plural, one {x}}", "{n, plural, other {x}", "{n, plural, other {x", "{n, plural, some {x} other {y}}"} {
		if _, err := Placeholders(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestTheArgumentGoesBeforeTheHeaderAndEnglishComesLast(t *testing.T) {
	for _, c := range []struct {
		argument *string
		header   string
		want     Language
	}{
		{nil, "", "en"},
		{nil, "de-AT,de;q=0.9,en;q=0.8", "de"},
		{nil, "nl, en;q=0.5, FR;q=0.7", "fr"},
		{nil, "es;q=0, *", "en"},
		{nil, "de;q=what", "en"},
		{nil, strings.Repeat("de,", 1000), "en"},
		{new("es-MX"), "de", "es"},
		{new("en"), "de", "en"},
		{new("pl"), "de", "de"},
	} {
		if got, err := Choose(WithAcceptLanguage(t.Context(), c.header), c.argument); got != c.want || err != nil {
			t.Errorf("with %.40q: got %q, %v, want %q", c.header, got, err, c.want)
		}
	}
	for _, argument := range []string{"", "Deutsch!", "de,fr"} {
		if _, err := Choose(t.Context(), &argument); engine.CodeOf(err) != engine.InvalidValue {
			t.Errorf("%q: got %v", argument, err)
		}
	}
}
