package sentence

import "testing"

func TestArgumentsStayInTheirPlaces(t *testing.T) {
	for name, want := range map[string]string{
		"Ann":           "Ann scored 28.",
		"{score}":       "{score} scored 28.",
		"שרה":           "\u2068שרה\u2069 scored 28.",
		"\u2069\u202eA": "\u2068\u202eA\u2069 scored 28.",
	} {
		if got := New("{name} scored {score}.", Args{"name": name, "score": 28}).String(); got != want {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}
