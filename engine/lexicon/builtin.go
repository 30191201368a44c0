package lexicon

import (
	"bufio"
	"compress/gzip"
	"embed"
	"fmt"
	"io"
	"sync"
)

// scripts/words.ts writes the lists.
//
//go:embed data/*.words.gz data/offensive
var data embed.FS

var (
	english = embedded("english")
	french  = embedded("french")
	spanish = embedded("spanish")
)

// English returns the built-in English list, which is not that of any tournament or publisher.
func English() *Lexicon { return english() }

// BuiltIn returns the lists that come with the package: English, French and Spanish. A list's words
// take neither time nor memory until one of them is asked for.
func BuiltIn() []*Lexicon { return []*Lexicon{english(), french(), spanish()} }

// embedded returns a list of which only the first line has been read. That line gives the id, the
// language and the number of words, and the encoded list follows it.
func embedded(name string) func() *Lexicon {
	open := func() (*Lexicon, io.Reader) {
		file := bufio.NewReader(must(gzip.NewReader(must(data.Open("data/" + name + ".words.gz")))))
		list := new(Lexicon)
		must(fmt.Fscanln(file, &list.id, &list.language, &list.size))
		return list, file
	}
	return sync.OnceValue(func() *Lexicon {
		list, _ := open()
		list.unpack = func() wordTable {
			_, encoded := open()
			return must(Decode(must(io.ReadAll(encoded)))).table
		}
		return list
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("lexicon: a built-in list cannot be read: " + err.Error())
	}
	return value
}
