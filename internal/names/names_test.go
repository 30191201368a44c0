package names

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
)

const (
	family   = "👨\u200d👩\u200d👧\u200d👦"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
)

func TestANameIsKeptAsAReaderSeesIt(t *testing.T) {
	for typed, want := range map[string]string{
		" Zoe\u0308 ":              "Zoë",
		"נועה\u200f":               "נועה",
		"\u202a Ann \u202c":        "Ann",
		"\u3164Ann\u2800\u200b":    "Ann",
		"❤\ufe0f":                  "❤\ufe0f",
		scotland:                   scotland,
		"می\u200cنا":               "می\u200cنا",
		strings.Repeat(family, 20): strings.Repeat(family, 20),
		strings.Repeat("🇧🇷", 20):   strings.Repeat("🇧🇷", 20),
	} {
		if got, err := Clean("name", typed, PlayerLength); got != want || err != nil {
			t.Errorf("%q: got %q and %v", typed, got, err)
		}
	}
}

func TestANameThatIsUnseenTooLongOrUnrulyIsRefused(t *testing.T) {
	for _, name := range []string{
		"", "\u3164", "\u2800", "\uffa0 \u115f\u1160", "\u200f", "\u034f", "\ufe0f", "\u0301", "\u17b4", "\u200d\u2800\u200d",
		strings.Repeat(family, 21), "a" + strings.Repeat("\u0316", 30), "a\u202eb", "a\nb", "a\xff",
	} {
		if got, err := Clean("name", name, PlayerLength); engine.CodeOf(err) != engine.InvalidValue {
			t.Errorf("%q: got %q and %v", name, got, err)
		}
	}
}

func TestANewUsernameHidesNothingAndKeepsSimilarScriptsApart(t *testing.T) {
	for want, usernames := range map[engine.Code][]string{
		"":                  {"Zoë", "Иван", "Ivan_Иван", "Ken健太くん", "נועה\u200f", strings.Repeat("कि", 20)},
		engine.InvalidValue: {"a", "a b", "M\u0430ple", "Αlex", "Maple\u3164", "\u3164\u3164", "Ma\ufe0fple", strings.Repeat("कि", 21)},
	} {
		for _, username := range usernames {
			if _, err := NewUsername(username); engine.CodeOf(err) != want {
				t.Errorf("%q: got %v", username, err)
			}
		}
	}
}

func TestLookAlikesShareALikeness(t *testing.T) {
	seen := map[string]string{}
	for _, alike := range [][]string{
		{"Maple", "maple", "M\u0430ple", "MapIe", "Map1e", "rnaple", "Ｍaple", "𝐌aple", "Maple\u3164"},
		{"Coco", "\u0421\u043e\u0441\u043e", "\u0441\u043e\u0441\u043e", "C0C0"},
		{"ABE", "\u0391\u0392\u0395", "\u0410\u0412\u0415"},
		{"Zoe"}, {"Zoë"}, {"Mali"}, {"Mall"}, {"Ann"}, {"Анна"},
	} {
		likeness := Likeness(alike[0])
		if other, taken := seen[likeness]; taken {
			t.Errorf("%s passes for %s", alike[0], other)
		}
		seen[likeness] = alike[0]
		for _, name := range alike {
			if Likeness(name) != likeness {
				t.Errorf("%q does not pass for %s", name, alike[0])
			}
		}
	}
}

func TestSortKeysAreAlphabeticalAndIgnoreOnlyCase(t *testing.T) {
	inOrder := strings.Fields("adam Ann Anna Emile Émile Eve Łukasz Östen Zack Иван 健太")
	for _, names := range [][]string{inOrder, {"A B", "AB"}, {"🐱", "🦊"}} {
		for i := range names[1:] {
			if bytes.Compare(SortKey(names[i]), SortKey(names[i+1])) >= 0 {
				t.Errorf("%s is not before %s", names[i], names[i+1])
			}
		}
	}
	if !slices.Equal(SortKey("ÉMILE"), SortKey("e\u0301mile")) {
		t.Error("case or encoding changes a key")
	}
}

func TestStoredKeysNeverChange(t *testing.T) {
	const name = "Émil1я🦊"
	const want = `"\u00e9mil1\u044f\U0001f98a" "e\u0301rnill\u1d19\U0001f98a" ` +
		"164c174116cd171114e71b6286f98a00000020003200200020002000200020002000000202020202020202"
	if got := fmt.Sprintf("%+q %+q %x", Fold(name), Likeness(name), SortKey(name)); got != want {
		t.Errorf("got %s", got)
	}
}

func FuzzACleanNameStaysCleanAndHasKeys(f *testing.F) {
	for _, name := range []string{"Ann", family, strings.Repeat("\ufdfa\u0316\u0317", 20), "e\u200f\u0301", "\u0f73\u0f75"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := Clean("name", typed, PlayerLength)
		if err != nil {
			return
		}
		if again, err := Clean("name", name, PlayerLength); again != name || err != nil {
			t.Errorf("%q became %q and then %q, %v", typed, name, again, err)
		}
		if key := SortKey(name); len(key) > sortKeyBytes || Likeness(name) == "" {
			t.Errorf("%q has the keys %x and %q", name, key, Likeness(name))
		}
	})
}
