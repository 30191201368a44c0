package wordsets_test

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/wordsets"
)

// BenchmarkRead shows what readWordSet must cost: for a full set, and for the worst that a request can hold.
func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"a full set":      strings.ReplaceAll(words(wordsets.MaxWords), "\n", " - a clue of a few words\n"),
		"short lines":     strings.Repeat("a\n", refusal.MaxBody/3),
		"unclosed quotes": strings.Repeat("\"a\n", refusal.MaxBody/5),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				wordsets.Read(text)
			}
		})
	}
}
