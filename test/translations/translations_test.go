package translations

import (
	"encoding/json"
	"go/ast"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/sentence"
)

// catalog is a file of translations.
type catalog map[string]map[sentence.Language]string

func readCatalog(t *testing.T, file string) (read catalog) {
	t.Helper()
	text, err := fs.ReadFile(repository, file)
	if err == nil {
		err = json.Unmarshal(text, &read)
	}
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return read
}

// checkEntry wants a text in each language, with exactly these placeholders.
func checkEntry(t *testing.T, file, key string, texts map[sentence.Language]string, names []string) {
	t.Helper()
	for _, language := range sentence.Translated {
		text := texts[language]
		switch got, err := sentence.Placeholders(text); {
		case text == "":
			t.Errorf("%s: %q has no translation into %s", file, key, language)
		case err != nil:
			t.Errorf("%s: %q in %s: %v", file, key, language, err)
		case !slices.Equal(got, names):
			t.Errorf("%s: %q in %s uses %v, but its arguments are %v", file, key, language, got, names)
		case strings.Contains(text, "'"):
			t.Errorf("%s: %q in %s: write ’, since ' is an escape in ICU's format", file, key, language)
		}
	}
	if len(texts) > len(sentence.Translated) {
		t.Errorf("%s: %q has a language that is not one of %v", file, key, sentence.Translated)
	}
}

// refusal is what the source says of a reason.
type refusal struct {
	place   token.Position
	english string
	args    []string
}

var (
	// refusers make a refusal, and take its English message second.
	refusers   = []string{"engine.Refuse", "engine.Invalid", "refusal.OverLimit"}
	reasonName = regexp.MustCompile(`^[A-Z]+(_[A-Z]+)*$`)
)

func refusalsInSource(t *testing.T) map[string]refusal {
	t.Helper()
	reasons := map[string]refusal{}
	because := map[ast.Expr]call{}
	eachCall(t, func(made call) {
		if made.function == ".Because" {
			because[made.Fun.(*ast.SelectorExpr).X] = made
		}
		// One refuser may hand its caller's format to another.
		if !slices.Contains(refusers, made.function) || made.Ellipsis.IsValid() {
			return
		}
		given, ok := because[made.CallExpr]
		if !ok {
			t.Errorf(`%s: follow this refusal with .Because("ITS_REASON"), as CONTRIBUTING.md describes`, made.place)
			return
		}
		reason, found := refusalOf(t, made, given)
		if first, ok := reasons[reason]; ok && (first.english != found.english || !slices.Equal(first.args, found.args)) {
			t.Errorf("%s: %s has another message or other arguments at %s", made.place, reason, first.place)
		}
		reasons[reason] = found
	})
	return reasons
}

func refusalOf(t *testing.T, made, because call) (reason string, found refusal) {
	t.Helper()
	reason, found.place = literal(because.Args[0]), made.place
	if !reasonName.MatchString(reason) || len(because.Args)%2 == 0 {
		t.Errorf(`%s: write out a reason such as "PHRASE_TOO_LONG", and then pairs of a name and a value`, made.place)
	}
	for pair := range slices.Chunk(because.Args[1:], 2) {
		found.args = append(found.args, literal(pair[0]))
	}
	slices.Sort(found.args)
	if reason == string(engine.BadRequest) {
		return reason, found
	}
	found.english = literal(made.Args[1])
	used, err := sentence.Placeholders(found.english)
	if err != nil || strings.Contains(found.english, ", plural,") || slices.ContainsFunc(used, func(name string) bool { return !slices.Contains(found.args, name) }) {
		t.Errorf("%s: each placeholder of the message must be a plain {name} from %v", made.place, found.args)
	}
	return reason, found
}

func TestEveryRefusalHasAReasonAndItsTranslations(t *testing.T) {
	reasons, translatedIn := refusalsInSource(t), map[string]string{}
	for _, file := range filesLike(t, "refusals.json") {
		for reason, texts := range readCatalog(t, file) {
			switch found, used := reasons[reason]; {
			case !used:
				t.Errorf("%s: no refusal has the reason %s", file, reason)
			case translatedIn[reason] != "":
				t.Errorf("%s: %s is translated in %s already", file, reason, translatedIn[reason])
			default:
				checkEntry(t, file, reason, texts, found.args)
			}
			translatedIn[reason] = file
		}
	}
	for reason, found := range reasons {
		if translatedIn[reason] == "" {
			t.Errorf("%s: translate %s into %v in %s/refusals.json", found.place, reason, sentence.Translated, path.Dir(found.place.Filename))
		}
	}
}

func TestEverySentenceHasItsTranslations(t *testing.T) {
	said := map[string]map[string]bool{}
	eachCall(t, func(made call) {
		if made.function != "sentences.New" {
			return
		}
		file, english := path.Join(path.Dir(made.place.Filename), "sentences.json"), literal(made.Args[0])
		names, err := sentence.Placeholders(english)
		if english == "" || err != nil {
			t.Errorf("%s: write the sentence out, with well-formed placeholders: %v", made.place, err)
		}
		checkEntry(t, file, english, readCatalog(t, file)[english], names)
		if said[file] == nil {
			said[file] = map[string]bool{}
		}
		said[file][english] = true
	})
	for _, file := range filesLike(t, "sentences.json") {
		for english := range readCatalog(t, file) {
			if !said[file][english] {
				t.Errorf("%s: nothing in its package says %q", file, english)
			}
		}
	}
}
