package hangman

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine"
)

const (
	hidden          = '_'
	maxPhraseLength = 60
)

func isKey(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// fused holds the keys for the letters that Unicode does not take apart into a letter and an accent.
var fused = map[rune]string{
	'ß': "s", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'ħ': "h", 'ı': "i", 'ŧ': "t", 'ŋ': "n",
}

// keysFor returns the keys that reveal a character of a tidy phrase. Any one of them does.
func keysFor(r rune) string {
	if r >= utf8.RuneSelf {
		r, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	}
	if isKey(r) {
		return string(r)
	}
	return fused[r]
}

func reveals(guess, phrase string) bool {
	return strings.ContainsFunc(phrase, func(r rune) bool { return strings.Contains(keysFor(r), guess) })
}

var straightQuotes = strings.NewReplacer("‘", "'", "’", "'", "ʼ", "'", "ʻ", "'", "´", "'", "“", `"`, "”", `"`, "„", `"`)

// tidy returns a phrase as it is played: in lower case, with straight quotes, single spaces and
// composed accents, and without the invisible characters and the ligatures of pasted text.
func tidy(phrase string) string {
	var plain strings.Builder
	for _, r := range straightQuotes.Replace(phrase) {
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		case unicode.In(r, unicode.Letter, unicode.Digit):
			plain.WriteString(norm.NFKC.String(string(r)))
		default:
			plain.WriteRune(r)
		}
	}
	return norm.NFC.String(strings.ToLower(strings.Join(strings.Fields(plain.String()), " ")))
}

// checkPhrase quotes at most one character of a tidy phrase, because refusals may be logged.
func checkPhrase(phrase string) error {
	if utf8.RuneCountInString(phrase) > maxPhraseLength {
		return engine.Invalid("phrase", "Shorten the phrase to {max} characters or fewer.").Because("PHRASE_TOO_LONG", "max", maxPhraseLength)
	}
	toGuess := false
	for _, r := range phrase {
		switch {
		case keysFor(r) != "":
			toGuess = true
		case unicode.In(r, unicode.Letter, unicode.Number):
			return engine.Invalid("phrase", "No key reveals “{character}”. Use A to Z, with or without accents, and digits.").
				Because("PHRASE_CHARACTER_HAS_NO_KEY", "character", string(r))
		case unicode.Is(unicode.Pc, r):
			return engine.Invalid("phrase", "Take “{character}” out of the phrase. It looks like a hidden letter.").
				Because("PHRASE_CHARACTER_LOOKS_HIDDEN", "character", string(r))
		case !unicode.IsPrint(r) || r == utf8.RuneError:
			return engine.Invalid("phrase", "Take the character {codePoint} out of the phrase. It cannot be shown.").
				Because("PHRASE_CHARACTER_INVISIBLE", "codePoint", fmt.Sprintf("%U", r))
		}
	}
	if !toGuess {
		return engine.Invalid("phrase", "Enter a phrase with at least one letter or digit.").Because("PHRASE_EMPTY")
	}
	return nil
}

// mask hides each letter and digit that no guess reveals, along with any accents that follow it.
func mask(phrase string, guesses []string) string {
	shown := true
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			if shown {
				return r
			}
			return -1
		}
		keys := keysFor(r)
		shown = keys == "" || slices.ContainsFunc(guesses, func(guess string) bool { return strings.Contains(keys, guess) })
		if shown {
			return r
		}
		return hidden
	}, phrase)
}
