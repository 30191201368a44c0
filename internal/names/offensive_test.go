package names

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var corpus = flag.String("names", "", "a file with a name on each line, for TestMaskAFile")

func masked(all []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return Public(name) == name })
}

func linesOf(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
}

// TestMaskAFile measures the figures in docs/names.md.
func TestMaskAFile(t *testing.T) {
	if *corpus == "" {
		t.Skip("give -names FILE")
	}
	all := linesOf(t, *corpus)
	found := masked(all)
	t.Logf("%d of %d are masked: %s", len(found), len(all), strings.Join(found, ", "))
}

func TestDisguisedNamesAreMasked(t *testing.T) {
	t.Parallel()
	missed := slices.DeleteFunc(linesOf(t, "testdata/disguised.txt"), func(name string) bool { return Public(name) == Mask })
	if known := []string{"kcuf", "Mike Hunt", "Ben Dover"}; !slices.Equal(missed, known) {
		t.Errorf("%d are missed: %q", len(missed), missed)
	}
}

func TestHarmlessNamesAreLeftAlone(t *testing.T) {
	t.Parallel()
	harmless := strings.Split("Scunthorpe,Dickens,Dick Van Dyke,Penistone,Essex,Sussex Sam,Hancock,Cockburn,Cassandra,Bass,Class 5b,Cl4ss,Assisi,"+
		"Matsushita,Harshit,Yoshito,Nigel,Niger,Nazir,Anna Lee,Ana L.,AnaL,Josh17,Anna55,Room 455,Fagan,Titus,Cummings,Therapist,Grapes,Analyst,"+
		"Nancy,Jerry,Wang,Fanny,Concha,Marschall,Barsch,Monique,Dominique,Computer,Reputation,Pollard,Vergara,Hercule,Shiite,Rappe,"+
		"J. R. R.,A**,***,c l a s s,Саша,Δημήτρης,李明,محمد,Zoë 🎲,Former player", ",")
	if found := masked(harmless); len(found) > 0 {
		t.Errorf("these are masked: %q", found)
	}
}

func TestAnyTextIsMaskedOrKeptWhole(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.OneOf(rapid.String(), rapid.StringMatching(`[asS5$*# .ßﷺ\x{301}]{0,20}`)).Draw(t, "name")
		if got := Public(name); got != name && got != Mask {
			t.Fatalf("it became %q", got)
		}
		if Public(name+" asshole") != Mask {
			t.Fatal("it hides the word after it")
		}
	})
}

func BenchmarkPublic(b *testing.B) {
	for what, name := range map[string]string{"usual": "Cheerful Otter 42", "hardest": "s***c***p***b***m***"} {
		b.Run(what, func(b *testing.B) {
			for b.Loop() {
				isOffensive(name)
			}
		})
	}
	b.Run("again", func(b *testing.B) {
		for b.Loop() {
			Public("Cheerful Otter 42")
		}
	})
}
