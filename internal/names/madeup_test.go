package names

import (
	"testing"

	"github.com/parlor/parlor/internal/sentence"
)

func TestEveryLanguageMakesUpAThousandValidNamesThatAgreeInGender(t *testing.T) {
	samples := map[sentence.Language][]string{
		"en": {"Brave Otter"},
		"de": {"Flinker Fuchs", "Flinke Eule", "Flinkes Zebra"},
		"es": {"Búho Curioso", "Águila Curiosa", "Nutria Veloz"},
		"fr": {"Renard Rusé", "Loutre Rusée", "Tortue Sage"},
	}
	for _, spoken := range append([]sentence.Language{sentence.English}, sentence.Translated...) {
		made := map[string]bool{}
		for number := range namings[spoken].count() {
			name := namings[spoken].name(number)
			if clean, err := Clean("name", name, PlayerLength); clean != name || made[name] || isOffensive(name) {
				t.Errorf("%q is made twice, is masked, or is no name: %v", name, err)
			}
			made[name] = true
		}
		if len(made) < 1000 {
			t.Errorf("%s has only %d names", spoken, len(made))
		}
		for _, name := range samples[spoken] {
			if !made[name] {
				t.Errorf("%s lacks %q", spoken, name)
			}
		}
	}
}
