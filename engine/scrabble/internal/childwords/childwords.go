// Package childwords has the words of up to five letters that a child of eight is likely to know. A language
// model wrote the lists. They are spelled as word lists are, and only ever narrow one down.
package childwords

import (
	"embed"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed *.txt
var files embed.FS

type entry struct{ language, word string }

var known = sync.OnceValue(func() map[entry]bool {
	entries := map[entry]bool{}
	lists, _ := files.ReadDir(".") // an embedded folder can always be read
	for _, list := range lists {
		text, _ := files.ReadFile(list.Name())
		for word := range strings.FieldsSeq(string(text)) {
			entries[entry{strings.TrimSuffix(list.Name(), ".txt"), word}] = true
		}
	}
	return entries
})

// Has reports whether a word in capitals is listed, or is a listed one of three letters or more with an S.
// It is false in a language that has no list.
func Has(language, word string) bool {
	const shortestStem = 3
	stem := strings.TrimSuffix(word, "S")
	return known()[entry{language, word}] || utf8.RuneCountInString(stem) >= shortestStem && known()[entry{language, stem}]
}
