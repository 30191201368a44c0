package tileset_test

import (
	"testing"
	"unicode"

	"github.com/parlor/parlor/engine/internal/tileset"
)

func set(t *testing.T, language string) *tileset.Set {
	t.Helper()
	found, ok := tileset.Of(language)
	if !ok {
		t.Fatalf("%s has no tiles", language)
	}
	return found
}

func TestEveryTableIsWithinWhatTheEngineTakes(t *testing.T) {
	for _, language := range tileset.Languages() {
		s := set(t, language)
		tiles, total, vowels := s.Tiles(), 0, 0
		for number, tile := range tiles[:len(tiles)-1] {
			small := unicode.ToLower(tile.Letter)
			if small == tile.Letter || unicode.ToUpper(small) != tile.Letter || max(small, tile.Letter) > 0xFFFF {
				t.Errorf("%s: %c is not a capital of 16 bits with a small form", language, tile.Letter)
			}
			letters, _ := s.Spell(tile.Face)
			if found, _ := s.Number(small); found != number || letters != string(tile.Letter) {
				t.Errorf("%s: %s has no letter of its own", language, tile.Face)
			}
			if tile.Count < 1 || tile.Value < 1 || tile.Value > 15 {
				t.Errorf("%s: %+v needs a count, and a value from 1 to 15", language, tile)
			}
			if total += tile.Count; tile.Vowel {
				vowels++
			}
		}
		if len(tiles)-1 > tileset.MaxLetters || total > 250 || vowels == 0 {
			t.Errorf("%s has %d letters, %d vowels and %d tiles", language, len(tiles)-1, vowels, total)
		}
	}
}

func TestTheSetsHaveTheirPublishedSizes(t *testing.T) {
	for language, want := range map[string]int{"en": 100, "fr": 102, "de": 102, "es": 100, "nl": 102, "pl": 100} {
		total := 0
		for _, tile := range set(t, language).Tiles() {
			total += tile.Count
		}
		if total != want {
			t.Errorf("%s has %d tiles", language, total)
		}
	}
}

func TestATagMayNameARegion(t *testing.T) {
	if set(t, "ES-mx") != set(t, "es") || set(t, "en") != tileset.English() {
		t.Error("one language has two sets")
	}
	for _, tag := range []string{"", "e", "est", "-es"} {
		if _, ok := tileset.Of(tag); ok {
			t.Errorf("%q has tiles", tag)
		}
	}
}

func TestAnEntryIsFoldedInItsLanguage(t *testing.T) {
	for language, entries := range map[string]map[string]string{
		"en": {"Cat": "CAT", "café": "", "ıt": "", "a-b": "", "a?": "", "": "", "a\xff": ""},
		"fr": {"élève": "ELEVE", "garçon": "GARCON", "cœur": "COEUR", "e\u0301te\u0301": "ETE", "l'eau": ""},
		"de": {"Straße": "STRASSE", "GRÖẞE": "GRÖSSE", "u\u0308ber": "ÜBER", "Café": "CAFE"},
		"es": {"añejo": "AÑEJO", "pingüino": "PINGUINO", "chillón": "CHILLON", "kilo": "", "čo": "CO"},
		"nl": {"ideeën": "IDEEEN", "ĳs": "IJS"},
		"pl": {"żółć": "ŻÓŁĆ", "quiz": "", "attaché": ""},
	} {
		for entry, want := range entries {
			if got, ok := set(t, language).Fold(entry); got != want || ok != (want != "") {
				t.Errorf("%s: %q is folded to %q, want %q", language, entry, got, want)
			}
		}
	}
}

func TestSpanishDoublesAreOneTile(t *testing.T) {
	spanish := set(t, "es")
	for word, want := range map[string]string{"CHURRO": "ČUŘO", "LLAÑA": "ĽAÑA", "CLARO": "CLARO", "KILO": "", "ČA": "", "casa": ""} {
		letters, ok := spanish.Spell(word)
		if letters != want || ok != (want != "") || spanish.Length(word) != len([]rune(want)) {
			t.Errorf("%s is spelled %q, want %q", word, letters, want)
		}
		if ok && spanish.Faces(letters) != word {
			t.Errorf("%s reads as %s", letters, spanish.Faces(letters))
		}
	}
	if got := spanish.Faces("čA?"); got != "CHA?" {
		t.Errorf("got %s", got)
	}
}
