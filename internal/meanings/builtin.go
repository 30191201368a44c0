package meanings

import (
	"archive/zip"
	_ "embed" // The meanings are part of the binary.
	"fmt"
	"io"
	"sort"
	"strings"
	"sync"
)

// englishData is a zip file, which scripts/meanings writes. Each file in it is a block of about 32 KB
// of sorted lines, named for its last word, so a look-up unpacks one block and keeps nothing.
//
// A line is a word and, after tabs, its items. An item is a part of speech, a space and a text:
//
//	noun a donkey     a sense from WordNet
//	*noun a donkey    a sense written by a model
//	>noun GOOSE       the word is a form of this one
//
//go:embed data/english.zip
var englishData string

var englishBlocks = sync.OnceValues(func() (*zip.Reader, error) {
	return zip.NewReader(strings.NewReader(englishData), int64(len(englishData)))
})

// sensesOfABase is how many are given for a word that is only pointed to.
const sensesOfABase = 2

// english returns the senses of a word in capitals, and those of the words that it is a form of.
func english(word string, itemsOf func(word string) ([]string, error)) (found []Definition, err error) {
	items, err := itemsOf(word)
	for _, item := range items {
		if len(found) >= MaxDefinitions {
			break
		}
		form, isForm := strings.CutPrefix(item, ">")
		if !isForm {
			found = append(found, sense(word, item))
			continue
		}
		part, base, _ := strings.Cut(form, " ")
		baseItems, err := itemsOf(base)
		if err != nil {
			return nil, err
		}
		enough := len(found) + sensesOfABase
		for _, baseItem := range baseItems {
			// The base's own forms do not match, since their part begins with their mark.
			if next := sense(base, baseItem); next.PartOfSpeech == part && len(found) < enough {
				found = append(found, next)
			}
		}
	}
	return found, err
}

func sense(word, item string) Definition {
	source := WordNet
	if rest, byModel := strings.CutPrefix(item, "*"); byModel {
		item, source = rest, Model
	}
	part, text, _ := strings.Cut(item, " ")
	return Definition{Headword: word, PartOfSpeech: part, Text: text, Source: source}
}

// packedItems returns the items on a word's line, if it has one.
func packedItems(word string) ([]string, error) {
	archive, err := englishBlocks()
	if err != nil {
		return nil, fmt.Errorf("opening the built-in meanings: %w", err)
	}
	i := sort.Search(len(archive.File), func(i int) bool { return archive.File[i].Name >= word })
	if i == len(archive.File) {
		return nil, nil
	}
	block, err := unpack(archive.File[i])
	if err != nil {
		return nil, fmt.Errorf("unpacking the built-in meanings: %w", err)
	}
	for line := range strings.Lines(block) {
		if head, items, _ := strings.Cut(line, "\t"); head == word {
			// The copy lets the block go.
			return strings.Split(strings.Clone(strings.TrimSuffix(items, "\n")), "\t"), nil
		}
	}
	return nil, nil
}

func unpack(file *zip.File) (string, error) {
	packed, err := file.Open()
	if err != nil {
		return "", err
	}
	defer packed.Close()
	block := make([]byte, file.UncompressedSize64)
	_, err = io.ReadFull(packed, block)
	return string(block), err
}
