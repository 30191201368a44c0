package graph

import (
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/internal/refusal"
)

// maxGCG bytes leave room in a request for the query and for JSON's escapes. A game without notes has about 1 KB.
const maxGCG = 48 << 10

// readGCG reads a file with the word list that the caller names, or else with one in the file's language.
func (r *Resolver) readGCG(text string, lexicon *string) (*scrabble.Transcript, error) {
	if len(text) > maxGCG {
		return nil, refusal.OverLimit("gcgSize", "A GCG file can be at most {kilobytes} KB. Remove its notes.").
			Because("GCG_TOO_LARGE", "kilobytes", maxGCG>>10)
	}
	return scrabble.ReadGCG(text, func(language string) (*scrabble.Dictionary, error) {
		for _, offer := range r.Words.Offers() {
			if lexicon == nil && offer.Language == language {
				return r.Words.Choose(&offer.ID)
			}
		}
		return r.Words.Choose(lexicon)
	})
}
