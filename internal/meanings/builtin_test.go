package meanings

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/internal/apitest"
)

// everyLine has the whole archive unpacked, for tests that visit more words than look-ups could.
var everyLine = sync.OnceValue(func() map[string][]string {
	archive, _ := englishBlocks()
	lines := map[string][]string{}
	for _, file := range archive.File {
		block, _ := unpack(file)
		for line := range strings.Lines(block) {
			fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
			lines[fields[0]] = fields[1:]
		}
	}
	return lines
})

func define(word string) []Definition {
	found, _ := english(word, func(word string) ([]string, error) { return everyLine()[word], nil })
	return found
}

func TestNearlyEveryEverydayWordAndEveryTwoLetterWordHasAMeaning(t *testing.T) {
	var everyday, everydayDefined, defined float64
	for word := range lexicon.English().All() {
		_, has := everyLine()[word]
		if len(word) == 2 && !has {
			t.Errorf("%s has no meaning", word)
		}
		if has {
			defined++
		}
		if lexicon.Familiarity(word) == lexicon.Everyday {
			everyday++
			if len(define(word)) > 0 {
				everydayDefined++
			}
		}
	}
	t.Logf("%.1f%% of the everyday words, and %.1f%% of all", 100*everydayDefined/everyday, 100*defined/float64(lexicon.English().Len()))
	if everydayDefined < 0.97*everyday {
		t.Error("fewer than 97% of the everyday words have a meaning")
	}
}

func TestAWordIsFoundAtEitherEndOfABlock(t *testing.T) {
	archive, err := englishBlocks()
	apitest.Must(t, err)
	for _, file := range []int{0, 1, len(archive.File) - 1} {
		block, err := unpack(archive.File[file])
		apitest.Must(t, err)
		first, _, _ := strings.Cut(block, "\t")
		for _, word := range []string{first, archive.File[file].Name, "", "A", "ZZZZZ", first + "\t"} {
			items, err := packedItems(word)
			apitest.Must(t, err)
			apitest.Same(t, word, items, everyLine()[word])
		}
	}
}

func TestTheLikeliestMeaningComesFirst(t *testing.T) {
	for word, want := range map[string]string{
		"GEESE": "GOOSE noun web-footed", "WAS": "BE verb", "ARE": "BE verb", "DOES": "DO verb", "HOPING": "HOPE verb", "HOPPING": "HOP verb",
		"BED": "BED noun", "BUILDING": "BUILDING noun", "HAPPIEST": "HAPPY adjective", "TURKEY": "TURKEY noun large gallinaceous bird",
		"AT": "AT preposition", "IT": "IT pronoun", "WHO": "WHO pronoun", "MAY": "MAY verb", "PARIS": "PARIS noun the capital",
	} {
		first := define(word)[0]
		if got := first.Headword + " " + first.PartOfSpeech + " " + first.Text; !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestAWordIsNotTakenForAFormOfAnotherByItsEndingAlone(t *testing.T) {
	for word, other := range map[string]string{"BED": "BE", "SEED": "SEE", "BARED": "BAR", "HAS": "HA", "OWNER": "OWN", "SING": "SE"} {
		if slices.ContainsFunc(define(word), func(found Definition) bool { return found.Headword == other }) {
			t.Errorf("%s is explained by %s", word, other)
		}
	}
}

func TestOffensiveSensesAreLeftOut(t *testing.T) {
	for word := range everyLine() {
		if !lexicon.Offensive(word) {
			continue
		}
		if slices.ContainsFunc(define(word), func(found Definition) bool { return found.Source == WordNet }) {
			t.Errorf("%s is on the offensive list, and has a sense from WordNet", word)
		}
	}
	unfit := regexp.MustCompile(`sex|offensive|French descent|timid man|buttocks|prostitute|Black`)
	for word := range strings.FieldsSeq("BANG BANGED FAIRY FROG FRUIT GOOSE HUMP PANSY QUEEN SCREW SPADE TART TOOL") {
		senses := define(word)
		if len(senses) == 0 || slices.ContainsFunc(senses, func(found Definition) bool { return unfit.MatchString(found.Text) }) {
			t.Errorf("%s: %v", word, senses)
		}
	}
}

func BenchmarkAnInflectedWord(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := english("GEESE", packedItems); err != nil {
			b.Fatal(err)
		}
	}
}
