// Package sentence holds what the server says to players as whole sentences with named arguments,
// which a catalog can translate.
package sentence

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// Args are the values for a sentence's placeholders, by name.
type Args map[string]any

// Sentence is English text with placeholders such as {name}. Its zero value says nothing.
type Sentence struct {
	text string
	args Args
}

// New returns a sentence. The text must be a constant, never put together from parts.
func New(text string, args Args) Sentence { return Sentence{text, args} }

// String fills in the placeholders. What an argument holds is never read as one.
func (s Sentence) String() string {
	pairs := make([]string, 0, 2*len(s.args))
	for name, value := range s.args {
		pairs = append(pairs, "{"+name+"}", isolated(fmt.Sprint(value)))
	}
	return strings.NewReplacer(pairs...).Replace(s.text)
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
