package gcg

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/internal/tileset"
)

// Spell writes a tile with two letters as its face in brackets: [CH], or [ch] for a blank.
func Spell(set *tileset.Set, letters string) string {
	var text strings.Builder
	for _, letter := range letters {
		switch face := set.Faces(string(letter)); {
		case utf8.RuneCountInString(face) == 1:
			text.WriteRune(letter)
		case unicode.IsLower(letter):
			text.WriteString("[" + strings.ToLower(face) + "]")
		default:
			text.WriteString("[" + face + "]")
		}
	}
	return text.String()
}

var bracketed = regexp.MustCompile(`\[\pL+\]`)

// Letters undoes [Spell]. It leaves the brackets around a face that the set does not have.
func Letters(set *tileset.Set, text string) string {
	return bracketed.ReplaceAllStringFunc(text, func(tile string) string {
		face := tile[1 : len(tile)-1]
		letter, ok := set.Spell(strings.ToUpper(face))
		switch {
		case !ok || utf8.RuneCountInString(letter) != 1:
			return tile
		case face == strings.ToLower(face):
			return strings.ToLower(letter)
		}
		return letter
	})
}

// languageOfTiles reads the name of a tile distribution, which is that of its language in English.
func languageOfTiles(name string) string {
	for _, language := range tileset.Languages() {
		if set, _ := tileset.Of(language); strings.EqualFold(name, set.Name()) {
			return language
		}
	}
	return ""
}

// lexicons has the language of the word lists that tournaments use, by their names without the edition.
var lexicons = map[string]string{
	"CSW": "en", "NWL": "en", "TWL": "en", "OWL": "en", "OTCWL": "en", "NSWL": "en", "SOWPODS": "en", "ECWL": "en", "WOW": "en",
	"FRA": "fr", "ODS": "fr", "RD": "de", "DEUTSCH": "de", "FILE": "es", "FISE": "es", "DSW": "nl", "OSPS": "pl",
}

func languageOfLexicon(name string) string {
	if edition := strings.IndexFunc(name, func(char rune) bool { return !unicode.IsLetter(char) }); edition >= 0 {
		name = name[:edition]
	}
	return lexicons[strings.ToUpper(name)]
}

// OtherTiles refuses a file whose line asks for tiles that no word list at hand is played with.
func OtherTiles(line int) error {
	return At(line, engine.Invalid("text", "Line {line} asks for the tiles of another language. Choose a word list in that language, if this server has one.").
		Because("GCG_OTHER_LANGUAGE", "line", line))
}
