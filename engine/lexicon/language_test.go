package lexicon

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine/internal/tileset"
)

func listIn(t *testing.T, language, text string) (*Lexicon, Report) {
	t.Helper()
	list, report, err := ParseIn(language, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return list, report
}

func wordsOf(list *Lexicon) string { return strings.Join(slices.Collect(list.All()), " ") }

func TestAListIsReadAndStoredInItsLanguage(t *testing.T) {
	for _, c := range []struct{ language, file, want string }{
		{"fr", "été\ncœur\nporte-clé\nc\u0327a", "CA COEUR ETE"},
		{"de", "Straße\nBär\nÖl", "BÄR STRASSE ÖL"},
		{"de", "B\xe4r\nMa\xdf", "BÄR MASS"},
		// CH is one tile, which is no word, and the long word has 17 letters but 15 tiles.
		{"es", "niño\nchía\nch\nkilo\nachicharrariamos\nachicharrasteis", "ACHICHARRARIAMOS ACHICHARRASTEIS CHIA NIÑO"},
		{"pl", "żółć\nłąka\nquiz\n" + strings.Repeat("ż", 15) + "\n" + strings.Repeat("ż", 14) + "a", "ŁĄKA ŻÓŁĆ " + strings.Repeat("Ż", 14) + "A " + strings.Repeat("Ż", 15)},
	} {
		list, _ := listIn(t, c.language, c.file)
		decoded, err := Decode(list.Encode())
		if err != nil || wordsOf(decoded) != c.want || decoded.Language() != c.language || decoded.ID() != list.ID() {
			t.Errorf("%s: got %s and %v, want %s", c.language, wordsOf(list), err, c.want)
		}
	}
}

func TestTheSameWordsInTwoLanguagesAreTwoLists(t *testing.T) {
	ids := map[string]bool{}
	for _, language := range tileset.Languages() {
		list, _ := listIn(t, language, "los\nmas")
		ids[list.ID()] = true
	}
	if len(ids) != len(tileset.Languages()) {
		t.Errorf("the ids are %v", ids)
	}
}

func TestTheStoredFormOfOtherLanguagesNeverChanges(t *testing.T) {
	const body = "es\n0AÑO\n4S\n0CHE\n"
	if list, _ := listIn(t, "es", "che\naño\naños"); string(list.Encode()) != "parlor-words 2 "+hash([]byte(body))+"\n"+body {
		t.Errorf("got %q", list.Encode())
	}
	for _, body := range []string{"en\n0AT\n", "xx\n0AT\n", "ES\n0AT\n", "es\n0CH\n", "es\n0KILO\n"} {
		if _, err := Decode([]byte("parlor-words 2 " + hash([]byte(body)) + "\n" + body)); err == nil {
			t.Errorf("accepted %q", body)
		}
	}
}

func TestParseInRefusesWhatItWouldHaveToGuess(t *testing.T) {
	for language, cause := range map[string]string{"pl": "save it as UTF-8", "xx": "use one of en, "} {
		if _, _, err := ParseIn(language, []byte("\xb3\xb9ka\nkot")); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", language, err)
		}
	}
}

func TestALongListInSmallLettersLosesItsNames(t *testing.T) {
	const others = "NBC\nOslo\nPolish\npolish\n"
	for _, c := range []struct{ language, file, want string }{
		{"en", strings.Repeat("cat\n", 996), "CAT POLISH"},
		{"en", strings.Repeat("cat\n", 995), "CAT NBC OSLO POLISH"},
		{"en", strings.Repeat("CAT\n", 996), "CAT NBC OSLO POLISH"},
		{"en", strings.Repeat("Cat\n", 996), "CAT NBC OSLO POLISH"},
		{"de", strings.Repeat("Tag\n", 996), "OSLO POLISH TAG"},
	} {
		list, report := listIn(t, c.language, c.file+others)
		reported := strings.Contains(report.String(), `as names or abbreviations (line 997 "NBC"`)
		if wordsOf(list) != c.want || reported == list.Contains("NBC") {
			t.Errorf("%s, %.3s: got %s, want %s (%s)", c.language, c.file, wordsOf(list), c.want, report)
		}
	}
}

func TestTheBuiltInListsAreWhatTheirFirstLinesSay(t *testing.T) {
	for i, c := range []struct{ language, has, lacks string }{
		{"en", "QUIZ", "ETE"},
		{"fr", "ETE OEUF MANGEASSIONS CA OU", "KG CF ETC JANV MOTSCLES ÉTÉ"},
		{"es", "NIÑO CHURRO LLAVE ÑU", "CH LL KILO"},
	} {
		list := BuiltIn()[i]
		if list.Language() != c.language || list.Len() != len(list.words().bounds)-1 || !strings.Contains(string(list.Encode()[:40]), list.ID()) {
			t.Errorf("%s: the list says %s %s %d", c.language, list.ID(), list.Language(), list.Len())
		}
		for word := range strings.FieldsSeq(c.has + " " + c.lacks) {
			if list.Contains(word) != slices.Contains(strings.Fields(c.has), word) {
				t.Errorf("%s: Contains(%s) = %v", c.language, word, list.Contains(word))
			}
		}
	}
}

func TestABuiltInListIsUnpackedAtItsFirstWord(t *testing.T) {
	list := embedded("offensive")()
	if list.ID() == "" || list.Language() != "en" || list.Len() == 0 || list.table.bounds != nil {
		t.Errorf("describing the list unpacked %d words", len(list.table.bounds))
	}
	if !list.Contains("FART") {
		t.Error("a word is missing")
	}
}

func TestEveryLanguageHasOffensiveLabels(t *testing.T) {
	labels := map[string][2]string{
		"en": {"SHIT", "MERDIER"},
		"fr": {"MERDE EMMERDIONS CONS CONNE BAISERENT ENCULEE NEGRESSES PUTES", "BAISSER CONTE CULTE PISSENLIT DEPUTE VIOLON"},
		"es": {"PUTAS JODIERON COÑO MARICONES CAGASTEIS FOLLAR", "DISPUTA CONO FOLLETO SEXTO CASA"},
		"de": {"ARSCHLOCH GEFICKT NEGERN", "MARSCH HAUS"},
		"nl": {"KLOOTZAK HOEREN", "HOERA HUIS"},
		"pl": {"KURWA ZAJEBISTY GÓWNO", "KURA DUPLIKAT"},
	}
	for _, language := range tileset.Languages() {
		for i, words := range labels[language] {
			for word := range strings.SplitSeq(words, " ") {
				if got := OffensiveIn(language, word); got != (i == 0) {
					t.Errorf("OffensiveIn(%s, %q) = %v", language, word, got)
				}
			}
		}
	}
}
