package names

import (
	"strings"
	"sync"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// These keys are stored. If a change here or in a library alters them, a migration must have the
// stored ones made again.

// Fold returns a form that is the same for names which differ only in case or encoding.
func Fold(name string) string { return cases.Fold().String(norm.NFKC.String(name)) }

// Likeness returns a form that is the same for names which look alike, by Unicode's table of
// confusable characters. Shapes are compared before case is folded, so that I passes for l, and again after.
func Likeness(name string) string {
	seen := strings.Map(func(r rune) rune {
		if isIgnorable(r) {
			return -1
		}
		return r
	}, name)
	return confusables.Skeleton(Fold(confusables.Skeleton(seen)))
}

// sortKeyBytes keeps a key within what PostgreSQL can index. No name in real use comes near it.
const sortKeyBytes = 1024

var collators = sync.Pool{New: func() any { return collate.New(language.Und) }}

// SortKey returns bytes that put names in alphabetical order, with É among the Es. Names that
// differ only in case or encoding have the same key.
func SortKey(name string) []byte {
	collator, _ := collators.Get().(*collate.Collator)
	defer collators.Put(collator)
	key := collator.KeyFromString(new(collate.Buffer), Fold(name))
	return append([]byte{}, key[:min(len(key), sortKeyBytes)]...)
}
