// Package names checks the names that people choose, and makes the ids that the server chooses.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine"
)

// PlayerLength is the most characters in the name of a player or a score.
const PlayerLength = 20

// Clean trims a name and refuses it, as the argument field, unless it is 1 to most characters that
// stay on one line and leave the text around them alone.
func Clean(field, name string, most int) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	if utf8.RuneCountInString(name) > most || !strings.ContainsFunc(name, isVisible) {
		return "", engine.Invalid(field, "A name needs 1 to %d characters.", most)
	}
	if !IsPlainText(name) {
		return "", engine.Invalid(field, "A name cannot contain control characters.")
	}
	return name, nil
}

func isVisible(r rune) bool { return !unicode.In(r, unicode.Cf, unicode.White_Space) }

// IsPlainText reports whether text is valid UTF-8 without control characters.
func IsPlainText(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsControl(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	})
}

// Fold returns a form that is the same for names which differ only in case or encoding.
func Fold(name string) string { return cases.Fold().String(norm.NFKC.String(name)) }
