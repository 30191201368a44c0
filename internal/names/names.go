// Package names checks, compares and masks the names that people choose, and makes the ids that the server chooses.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine"
)

// PlayerLength is the most characters in the name of a player or a score.
const PlayerLength = 20

// characterBytes bounds what a reader sees as one character. The longest emoji has 35 bytes.
const characterBytes = 40

// Clean tidies a name and refuses it, as the argument field, unless it is 1 to most characters that
// stay on one line and leave the text around them alone. It counts characters as a reader does.
func Clean(field, name string, most int) (string, error) {
	name = strings.TrimFunc(Typed(name), isBlank)
	if !fits(name, most) || !strings.ContainsFunc(name, IsVisible) {
		return "", engine.Invalid(field, "A name needs 1 to {max} characters.").Because("NAME_LENGTH", "max", most)
	}
	if !IsPlainText(name) {
		return "", engine.Invalid(field, "A name cannot contain control characters.").Because("NAME_CONTROL_CHARACTER")
	}
	return name, nil
}

// directionMarks come unseen with text that is typed or pasted from right to left. The two overrides
// are not among them: they are put there on purpose, and are refused.
var directionMarks = strings.NewReplacer("\u200e", "", "\u200f", "", "\u061c", "",
	"\u202a", "", "\u202b", "", "\u202c", "", "\u2066", "", "\u2067", "", "\u2068", "", "\u2069", "")

// Typed returns a name as its writer saw it: without direction marks, and with its accents composed.
func Typed(name string) string { return norm.NFC.String(directionMarks.Replace(name)) }

func fits(name string, most int) bool {
	for state := -1; name != ""; most-- {
		var character string
		character, name, _, state = uniseg.FirstGraphemeClusterInString(name, state)
		if most == 0 || len(character) > characterBytes {
			return false
		}
	}
	return true
}

// isBlank also knows the spaces that Unicode does not class as such: those of no width, the Hangul
// fillers, and the empty Braille cell and note head.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune("\u200b\u2060\ufeff\u115f\u1160\u3164\uffa0\u2800\U0001d159", r)
}

// isIgnorable reports whether a character is drawn as nothing.
func isIgnorable(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// IsVisible reports whether a character shows by itself.
func IsVisible(r rune) bool { return !isBlank(r) && !isIgnorable(r) && !unicode.IsMark(r) }

// IsPlainText reports whether text is valid UTF-8 without control characters.
func IsPlainText(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsControl(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	})
}
