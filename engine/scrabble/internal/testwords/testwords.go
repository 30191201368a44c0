// Package testwords gives tests word lists that are quick to make into a graph.
package testwords

import (
	"slices"
	"strings"
	"sync"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// Of returns an English list of the given words. It panics if there are none.
func Of(words ...string) *lexicon.Lexicon { return In("en", words...) }

// In is [Of] for any language.
func In(language string, words ...string) *lexicon.Lexicon {
	list, _, err := lexicon.ParseIn(language, []byte(strings.Join(words, "\n")))
	if err != nil {
		panic(err)
	}
	return list
}

// Graph returns the search graph of an English list.
func Graph(words *lexicon.Lexicon) *gaddag.Graph {
	graph, err := kit.English().Graph(words.All())
	if err != nil {
		panic(err)
	}
	return graph
}

// Small returns the English words of up to four letters, and a tenth of those of five to eight.
var Small = sync.OnceValue(func() *lexicon.Lexicon {
	var words []string
	seen := 0
	for word := range lexicon.English().All() {
		if seen++; len(word) <= 4 || len(word) <= 8 && seen%10 == 0 {
			words = append(words, word)
		}
	}
	return Of(words...)
})

// Spanish and Polish return made-up lists that use all the tiles of those languages: [Small], respelled.
var (
	Spanish = respelled("es", "K", "CH", "W", "LL", "TT", "RR", "NG", "Ñ")
	Polish  = respelled("pl", "Q", "Ą", "V", "Ł", "X", "Ź", "CH", "Ć", "EE", "Ę", "NG", "Ń", "OO", "Ó", "SH", "Ś", "TH", "Ż")
)

func respelled(language string, oldAndNew ...string) func() *lexicon.Lexicon {
	return sync.OnceValue(func() *lexicon.Lexicon {
		words := strings.Join(slices.Collect(Small().All()), "\n")
		return In(language, strings.NewReplacer(oldAndNew...).Replace(words))
	})
}
