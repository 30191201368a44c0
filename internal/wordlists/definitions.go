package wordlists

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"sort"

	"github.com/parlor/parlor/ent"
)

// glossary has a line for each word, in order: the word, a tab and its definition.
type glossary []byte

func newGlossary(definitions map[string]string) glossary {
	lines := glossary{}
	for _, word := range slices.Sorted(maps.Keys(definitions)) {
		lines = fmt.Appendf(lines, "%s\t%s\n", word, definitions[word])
	}
	return lines
}

func (g glossary) define(word string) string {
	lineAt := func(i int) (head, definition []byte) {
		line, _, _ := bytes.Cut(g[bytes.LastIndexByte(g[:i], '\n')+1:], []byte{'\n'})
		head, definition, _ = bytes.Cut(line, []byte{'\t'})
		return head, definition
	}
	head, definition := lineAt(sort.Search(len(g), func(i int) bool {
		head, _ := lineAt(i)
		return string(head) >= word
	}))
	if string(head) != word {
		return ""
	}
	return string(definition)
}

// Definition returns what the host's file said beside a word, given as the list spells it, or "".
func (s *Shelf) Definition(ctx context.Context, id, word string) (string, error) {
	l, _, err := s.find(id)
	if err != nil || l.builtIn != nil {
		return "", err
	}
	definitions := l.definitions.Load()
	if definitions == nil {
		loaded, err, _ := s.loading.Do("definitions "+id, func() (any, error) {
			row, err := s.db.Read.WordFile.Get(context.WithoutCancel(ctx), id)
			if err != nil {
				return new(glossary), ent.MaskNotFound(err)
			}
			return new(glossary(row.Definitions)), nil
		})
		if err != nil {
			return "", err
		}
		definitions, _ = loaded.(*glossary)
		l.definitions.Store(definitions)
	}
	return definitions.define(word), nil
}
