// Package sentence holds what the server itself says to players, as whole sentences with named
// arguments, and puts them into a player's language.
package sentence

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/bidi"
)

// Args are the values for a sentence's placeholders, by name. One may be a [Sentence] itself.
type Args map[string]any

// Catalog holds the translations of one package's sentences.
type Catalog struct {
	translations func() (map[string]map[Language]string, error)
}

// NewCatalog takes the text of a sentences.json, and reads it when it is first needed.
func NewCatalog(file string) *Catalog {
	return &Catalog{sync.OnceValues(func() (read map[string]map[Language]string, err error) {
		err = json.Unmarshal([]byte(file), &read)
		return read, err
	})}
}

// Sentence is something to say, in no language yet. Its zero value says nothing.
type Sentence struct {
	catalog *Catalog
	english string
	args    Args
}

// New returns a sentence. Write its English out in the call, and name the catalog `sentences`, so that
// test/translations finds it.
func (c *Catalog) New(english string, args Args) Sentence { return Sentence{c, english, args} }

// In words the sentence in a language, or else in English. What an argument holds is never read as a placeholder.
func (s Sentence) In(spoken Language) string {
	if s.catalog == nil {
		return ""
	}
	translations, err := s.catalog.translations()
	parsed, parseErr := parse(cmp.Or(translations[s.english][spoken], s.english))
	if err != nil || parseErr != nil {
		return s.english
	}
	return s.fill(parsed, spoken)
}

func (s Sentence) fill(parts pattern, spoken Language) string {
	var text strings.Builder
	for _, each := range parts {
		value := s.args[each.name]
		switch inner, isSentence := value.(Sentence); {
		case each.name == "":
			text.WriteString(each.text)
		case each.forms != nil:
			count, _ := value.(int)
			text.WriteString(s.fill(each.formFor(count, spoken), spoken))
		case isSentence:
			text.WriteString(inner.In(spoken))
		default:
			text.WriteString(isolated(fmt.Sprint(value)))
		}
	}
	return text.String()
}

var formNames = map[plural.Form]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

func (p part) formFor(count int, spoken Language) pattern {
	name := formNames[plural.Cardinal.MatchPlural(language.Make(string(spoken)), max(count, -count), 0, 0, 0, 0)]
	if form, ok := p.forms[name]; ok {
		return form
	}
	return p.forms["other"]
}

// isolated keeps right-to-left text, and characters that set a direction, from reordering the words around them.
func isolated(text string) string {
	if !strings.ContainsFunc(text, reorders) {
		return text
	}
	// An isolate that the text opens or closes itself would pair up with ours.
	return "\u2068" + strings.NewReplacer("\u2066", "", "\u2067", "", "\u2068", "", "\u2069", "").Replace(text) + "\u2069"
}

func reorders(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN || class >= bidi.Control
}
