// Package meanings says what a word means and whether a list has it, without the network.
package meanings

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/internal/wordlists"
)

// MaxDefinitions is the most that one word gets.
const MaxDefinitions = 5

// Source says who wrote a definition.
type Source string

// The sources of a definition.
const (
	WordNet  Source = "WORDNET"
	Model    Source = "MODEL"
	WordList Source = "WORD_LIST"
)

// Definition is one sense of a word.
type Definition struct {
	// Headword is the word that is defined, in capitals: GOOSE for GEESE.
	Headword string
	// PartOfSpeech is empty if it is not known.
	PartOfSpeech string
	Text         string
	Source       Source
}

// Checked is a word as a list would spell it, and whether the list has it.
type Checked struct {
	Text     string
	Valid    bool
	Language string
}

// Service answers for any list that the server has. In its methods, a nil id means the default list.
type Service struct{ lists *wordlists.Shelf }

// New returns a service that has unpacked nothing yet.
func New(lists *wordlists.Shelf) *Service { return &Service{lists: lists} }

// Define returns the meanings of a word as it was typed: the list's own, and then for English the
// built-in ones, the likeliest first.
func (s *Service) Define(ctx context.Context, typed string, listID *string) (found []Definition, err error) {
	list, err := s.lists.Choose(listID)
	if err != nil {
		return nil, err
	}
	word, _ := list.Words().Spell(typed)
	own, err := s.lists.Definition(ctx, list.ID(), word)
	if own != "" {
		found = append(found, Definition{Headword: word, Text: own, Source: WordList})
	}
	if err != nil || list.Words().Language() != "en" {
		return found, err
	}
	builtIn, err := english(withoutAccents(word), packedItems)
	found = append(found, builtIn...)
	return found[:min(len(found), MaxDefinitions)], err
}

// Check looks for a word, as it was typed, in a list.
func (s *Service) Check(typed string, listID *string) (Checked, error) {
	list, err := s.lists.Choose(listID)
	if err != nil {
		return Checked{}, err
	}
	word, _ := list.Words().Spell(typed)
	return Checked{Text: word, Valid: list.Words().Contains(word), Language: list.Words().Language()}, nil
}

// TwoTileWords lists the shortest words of a list in its alphabet's order.
func (s *Service) TwoTileWords(listID *string) (found []string, err error) {
	list, err := s.lists.Choose(listID)
	if err != nil {
		return nil, err
	}
	// Trying each pair is quicker than reading a list of millions.
	words, kinds := list.Words(), list.TileKinds()
	for _, first := range kinds {
		for _, second := range kinds {
			if word, tiles := words.Spell(first.Face + second.Face); tiles == 2 && words.Contains(word) && !slices.Contains(found, word) {
				found = append(found, word)
			}
		}
	}
	return found, nil
}

// withoutAccents is for Hangman, whose phrases may have a CAFÉ.
func withoutAccents(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(word))
}
