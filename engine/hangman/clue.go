package hangman

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine"
)

const maxClueLength = 200

// tidyClue returns a clue on one line, with composed accents and without marks that set a direction.
func tidyClue(clue string) string {
	undirected := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, clue)
	return norm.NFC.String(strings.Join(strings.Fields(undirected), " "))
}

func checkClue(clue string) error {
	if utf8.RuneCountInString(clue) > maxClueLength {
		return engine.Invalid("clue", "Shorten the clue to {max} characters or fewer.").Because("CLUE_TOO_LONG", "max", maxClueLength)
	}
	for _, r := range clue {
		if unicode.IsControl(r) || r == utf8.RuneError {
			return engine.Invalid("clue", "Take the character {codePoint} out of the clue. It cannot be shown.").
				Because("CLUE_CHARACTER_INVISIBLE", "codePoint", fmt.Sprintf("%U", r))
		}
	}
	return nil
}

// blankOut hides a tidy phrase wherever it stands as whole words in its clue, which is often a
// sentence that shows its use.
func blankOut(phrase, clue string) string {
	if clue == "" {
		return ""
	}
	const edge = `[^\pL\pN]`
	spelled := strings.ReplaceAll(regexp.QuoteMeta(phrase), "'", "['‘’ʼ´]")
	standing := regexp.MustCompile(`(?i)(^|` + edge + `)` + spelled + `($|` + edge + `)`)
	// Two in a row share the space between them, so the second is found only on another pass.
	for range 2 {
		clue = standing.ReplaceAllString(clue, "${1}___${2}")
	}
	return clue
}
