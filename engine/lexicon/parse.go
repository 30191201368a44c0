package lexicon

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine/internal/tileset"
)

// MaxBytes bounds a file that [Parse] reads, and also what a gzip file unpacks to.
const MaxBytes = 100_000_000

// maxWords bounds the entries that are words, repeats included.
const maxWords = 5_000_000

// longestDefinition is in characters.
const longestDefinition = 500

// Parse reads an English word list as people save it: in any case and common encoding, with or without
// quotes, comments, headings, numbers, definitions or more columns. It skips and reports what is not
// a word rather than guess, and its error says why a file is unusable.
func Parse(data []byte) (*Lexicon, Report, error) { return ParseIn(englishTag, data) }

// ParseIn is [Parse] for any tag that [FindLanguage] knows. It spells each entry with that language's tiles.
func ParseIn(language string, data []byte) (*Lexicon, Report, error) {
	tiles, err := tilesOf(language)
	if err != nil {
		return nil, Report{}, err
	}
	text, err := plainText(data, tiles)
	if err != nil {
		return nil, Report{}, err
	}
	file := survey(text)
	if len(file.top) == 0 {
		return nil, Report{}, errors.New("the file has no words, only comments or empty rows")
	}
	shape, err := detectLayout(file)
	if err != nil {
		return nil, Report{}, err
	}
	r := reader{tiles: tiles, ofName: map[string]bool{}}
	r.report = Report{Definitions: map[string]string{}, language: tiles.Name(), layout: shape.String()}
	for l := range contentLines(text) {
		if l.number <= shape.headingsEnd || l.number == shape.total {
			r.report.skip(heading, l)
		} else if r.read(l, shape); len(r.words)+len(r.capitalised) > maxWords {
			return nil, Report{}, fmt.Errorf("the list has more than %d million words, which is the most that can be read", maxWords/1_000_000)
		}
	}
	return r.finish()
}

// reader gathers the words of a file.
type reader struct {
	tiles  *tileset.Set
	report Report
	words  []string
	// capitalised words wait here, and their lines in names, until the whole list shows whether they are names.
	capitalised []string
	names       tally
	// entries counts all that stood in a word's place, and small those not capitalised.
	entries, small int
	// ofName has the words whose definition came from a capitalised entry.
	ofName map[string]bool
}

func (r *reader) read(l line, shape layout) {
	entries, definition := shape.read(l.text)
	for _, entry := range entries {
		style := caseOf(entry)
		capitalised := style == upperCase || style == mixedCase && !r.tiles.CapitalizesNouns()
		if r.entries++; !capitalised {
			r.small++
		}
		word, why := judge(entry, r.tiles)
		switch {
		case why != sound:
			r.report.skip(why, line{l.number, entry})
			continue
		case capitalised:
			r.capitalised = append(r.capitalised, word)
			r.names.add(line{l.number, entry})
		default:
			r.words = append(r.words, word)
		}
		if definition == "" {
			continue
		}
		if shape.delimiter == 0 {
			r.report.shortened.add(l)
		}
		// The first definition stands, unless it may be a name's: "polish" overrules "Polish".
		if shape.defining && (r.report.Definitions[word] == "" || r.ofName[word] && !capitalised) {
			r.report.Definitions[word], r.ofName[word] = fmt.Sprintf("%.*s", longestDefinition, definition), capitalised
		}
	}
}

func (r *reader) finish() (*Lexicon, Report, error) {
	// A short list is somebody's choice of words, however they were typed.
	const dictionarySize = 1000
	report := &r.report
	if r.entries >= dictionarySize && 2*r.small > r.entries {
		report.skips[name], report.Skipped = r.names, report.Skipped+r.names.count
	} else {
		r.words = append(r.words, r.capitalised...)
	}
	read := len(r.words)
	slices.Sort(r.words)
	words := slices.Compact(r.words)
	report.Words, report.Repeats = len(words), read-len(words)

	unreadable := 0
	for _, why := range []flaw{severalWords, foreign, notLetters, noWord} {
		unreadable += report.skips[why].count
	}
	switch {
	case read == 0:
		return nil, *report, fmt.Errorf("the file has no words of 2 to 15 %s tiles: %s", report.language, strings.Join(report.skipped(), "; "))
	case unreadable > read+report.skips[name].count:
		return nil, *report, fmt.Errorf("most of the file is not %s words, one on each line: %s", report.language, report)
	}
	list, err := Decode(encode(r.tiles.Language(), slices.Values(words)))
	if err != nil {
		return nil, *report, err
	}
	maps.DeleteFunc(report.Definitions, func(word, _ string) bool { return !list.Contains(word) })
	return list, *report, nil
}

// judge spells a bare entry, or says why it is not a word.
func judge(entry string, tiles *tileset.Set) (word string, why flaw) {
	word, spelled := tiles.Fold(entry)
	switch length := tiles.Length(word); {
	case spelled && length < minTiles:
		return "", tooShort
	case spelled && length > maxTiles:
		return "", tooLong
	case spelled:
		return word, sound
	case entry == "":
		return "", noWord
	case strings.ContainsAny(entry, " \t"):
		return "", severalWords
	case isLetters(entry):
		return "", foreign
	}
	return "", notLetters
}
