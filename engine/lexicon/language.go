package lexicon

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine/internal/tileset"
)

// Language is one that has Scrabble tiles, and so can have word lists.
type Language struct {
	// Tag is such as "es", and Name is what the language is called in English.
	Tag, Name string
}

// FindLanguage returns the language of a tag such as "es" or "es-MX". Its error lists those that there are.
func FindLanguage(tag string) (Language, error) {
	tiles, err := tilesOf(tag)
	if err != nil {
		return Language{}, err
	}
	return Language{Tag: tiles.Language(), Name: tiles.Name()}, nil
}

func tilesOf(tag string) (*tileset.Set, error) {
	tiles, ok := tileset.Of(tag)
	if !ok {
		return nil, fmt.Errorf("there are no tiles for the language %.20q: use one of %s", tag, strings.Join(tileset.Languages(), ", "))
	}
	return tiles, nil
}

// Spell writes a word, typed or read off a board, as the list would have it, and counts its tiles.
// One that the tiles cannot spell is only put in capitals, and has none.
func (l *Lexicon) Spell(text string) (word string, tiles int) {
	set, _ := tileset.Of(l.Language())
	text = set.Faces(norm.NFC.String(strings.TrimSpace(text)))
	if word, ok := set.Fold(text); ok {
		return word, set.Length(word)
	}
	return strings.ToUpper(text), 0
}
