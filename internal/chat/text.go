package chat

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/names"
)

const (
	// maxCharacters are counted as a reader does: an emoji or a letter with its accents is one.
	maxCharacters = 500
	// maxBytes is room for that many characters in any script, but not for a heap of accents on each.
	maxBytes = 8000
	maxLines = 20
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// clean trims a message and gives it one kind of line end. Otherwise it is kept as it is, or refused.
func clean(text string) (string, error) {
	text = lineEnds.Replace(strings.TrimSpace(text))
	switch {
	case len(text) > maxBytes || uniseg.GraphemeClusterCount(text) > maxCharacters || !strings.ContainsFunc(text, names.IsVisible):
		return "", engine.Invalid("text", "A message needs 1 to {max} characters.").Because("MESSAGE_LENGTH", "max", maxCharacters)
	case strings.Count(text, "\n") >= maxLines:
		return "", engine.Invalid("text", "A message can have up to {max} lines.").Because("MESSAGE_TOO_MANY_LINES", "max", maxLines)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, isControl):
		return "", engine.Invalid("text", "A message cannot contain control characters.").Because("MESSAGE_CONTROL_CHARACTER")
	}
	return text, nil
}

// isControl allows the marks that right-to-left text needs, but not the two overrides, which make
// any text read backwards.
func isControl(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\u202d' || r == '\u202e'
}
