package lexicon

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func listOf(tb testing.TB, text string) *Lexicon {
	tb.Helper()
	list, _, err := Parse([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return list
}

func TestAListHoldsExactlyItsWords(t *testing.T) {
	word := rapid.StringMatching(`[ABZ]{2,4}|A{13}[AB]{1,2}`)
	rapid.Check(t, func(t *rapid.T) {
		words := slices.Compact(slices.Sorted(slices.Values(rapid.SliceOfN(word, 1, 30).Draw(t, "words"))))
		list, err := Decode(encode("en", slices.Values(words)))
		if err != nil {
			t.Fatal(err)
		}
		if got := slices.Collect(list.All()); !slices.Equal(got, words) || list.Len() != len(words) {
			t.Fatalf("got %d words %v, want %v", list.Len(), got, words)
		}
		for _, probe := range append(words, word.Draw(t, "probe"), "", "A", "aa", "ZZZZZ") {
			if got := list.Contains(probe); got != slices.Contains(words, probe) {
				t.Fatalf("Contains(%q) = %v", probe, got)
			}
		}
	})
}

func TestTheIDDependsOnTheWordsAlone(t *testing.T) {
	id := listOf(t, "cat\ndog").ID()
	if other := listOf(t, "DOG,a pet\r\nCat,another\r\nCAT,again").ID(); other != id {
		t.Errorf("the same words have IDs %s and %s", id, other)
	}
	if listOf(t, "cat\ndogs").ID() == id {
		t.Error("other words have the same ID")
	}
}

// Databases hold lists in this form, under this ID.
const stored = "parlor-words 1 d093ba5e122758c7\n0AT\n0CAT\n3S\n1OT\n"

func TestTheStoredFormNeverChanges(t *testing.T) {
	if got := string(listOf(t, "cot\ncats\nat\ncat").Encode()); got != stored {
		t.Errorf("got %q, want %q", got, stored)
	}
}

func TestDecodeRefusesAnyChangedOrMissingByte(t *testing.T) {
	for i := range len(stored) {
		changed := []byte(stored)
		changed[i] ^= 1
		for _, damaged := range [][]byte{changed, []byte(stored[:i])} {
			if _, err := Decode(damaged); err == nil {
				t.Errorf("accepted %q", damaged)
			}
		}
	}
}

func withChecksum(body []byte) []byte {
	return fmt.Appendf(nil, "%s %s %s\n%s", magic, englishFormat, hash(body), body)
}

var malformedBodies = []string{
	"", "\n", "0\n", "0A\n", "0at\n", "1AT\n", "xAT\n", "0AT", "0BE\n0AT\n", "0AT\n2\n", "0AT\n1T\n", "0AT\n0AX\n",
	"0AT\n3E\n", "0ABCDEFGHIJKLMNOP\n",
}

func TestDecodeRefusesMalformedWordsUnderARightChecksum(t *testing.T) {
	for _, body := range malformedBodies {
		if _, err := Decode(withChecksum([]byte(body))); err == nil {
			t.Errorf("accepted %q", body)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, body := range append(malformedBodies, stored, "0AT\n0CAT\n3S\n") {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, encoded := range [][]byte{data, withChecksum(data)} {
			if list, err := Decode(encoded); err == nil && !bytes.Equal(list.Encode(), encoded) {
				t.Fatalf("%q is encoded again as %q", encoded, list.Encode())
			}
		}
	})
}

func TestEnglishHasOrdinaryWordsAndNoSlurs(t *testing.T) {
	for word := range strings.FieldsSeq("AA ZZZS QI PAWN PAWNS KNOB FLANGE ESCORT SUCKED RETARDANT OK EW ZEN EMOJI EMOJIS") {
		if !English().Contains(word) {
			t.Errorf("%s is missing", word)
		}
	}
	for word := range strings.FieldsSeq("ZE GRR MMM SUDOKU SUDOKUS LEDE GIFS NANO DOSA BROMANCE UPCYCLING FRENEMIES DATASET") {
		if !English().Contains(word) {
			t.Errorf("%s is missing", word)
		}
	}
	for word := range strings.FieldsSeq("A XQZ WOP DAGOES JEWED GYPPED") {
		if English().Contains(word) {
			t.Errorf("%s is present", word)
		}
	}
	if n := English().Len(); n < 265_000 {
		t.Errorf("only %d words", n)
	}
}

func TestFamiliarity(t *testing.T) {
	for want, words := range map[Tier]string{
		Everyday: "AT OX OK CAT HOUSES PAWN COLOUR COLOR",
		Familiar: "XI ADZE GECKO",
		Rare:     "QI ZA CS MS ES QAT ZZZS XQZ",
	} {
		for word := range strings.FieldsSeq(words) {
			if got := Familiarity(word); got != want {
				t.Errorf("%s is in tier %d, want %d", word, got, want)
			}
		}
	}
}

func TestOffensiveCoversInflectionsAndSparesLookalikes(t *testing.T) {
	for want, words := range map[bool]string{
		true:  "SHIT SHITTIEST FUCKED FARTS WOP DAGOES SLUTTY RAPIST BINT GINZOES REFFO SCHIZOS SKIMO PICCANINS GIPPED",
		false: "CAT ASSESS CLASS GRAPE COCKPIT SPICE TITLE PAWN LESBIAN SNIGGER SPOOF",
	} {
		for word := range strings.FieldsSeq(words) {
			if Offensive(word) != want {
				t.Errorf("Offensive(%s) = %v", word, !want)
			}
		}
	}
}

func BenchmarkDecodeEnglish(b *testing.B) {
	encoded := English().Encode()
	for b.Loop() {
		if _, err := Decode(encoded); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkParseEnglish(b *testing.B) {
	file := []byte(strings.ToLower(strings.Join(slices.Collect(English().All()), "\n")))
	for b.Loop() {
		if _, _, err := Parse(file); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkFamiliarity(b *testing.B) {
	words := slices.Collect(English().All())
	for i := 0; b.Loop(); i += 7919 {
		Familiarity(words[i%len(words)])
	}
}
