package lexicon

import (
	"fmt"
	"slices"
	"strings"
)

// delimiters part columns. An earlier one wins a tie, because definitions are full of commas.
const delimiters = "\t|;,"

// layout is where a file keeps its words. One line seldom shows that, so the whole file decides.
type layout struct {
	// delimiter is 0 in a file without columns.
	delimiter byte
	// column has the words and glossary their definitions, counting from 0. They are the same if the
	// definition follows in the word's cell.
	column, glossary int
	// numbered lines begin with a number and a space.
	numbered bool
	// capitals says that most words are in capitals, and defined that most have a definition after only a space.
	capitals, defined bool
	// defining says that what stands beside the words is worth keeping, unlike "noun" on every other line.
	defining bool
	// flowing lines are nothing but words.
	flowing bool
	// headingsEnd and total are line numbers, or 0.
	headingsEnd, total int
}

// String completes "read 12 words", so that a wrong guess at the layout shows.
func (s layout) String() string {
	switch {
	case s.flowing:
		return ", several to a line"
	case s.delimiter != 0:
		return fmt.Sprintf(" from column %d", s.column+1)
	case s.numbered:
		return " from the column after the numbers"
	}
	return " from column 1"
}

// read returns what a line has in the place of a word, and any definition.
func (s layout) read(text string) (entries []string, definition string) {
	switch {
	case s.column == 0 && isLetters(text):
		return []string{text}, ""
	case s.flowing:
		for _, entry := range s.entries(text) {
			entries = append(entries, spellings(entry)...)
		}
		return entries, ""
	}
	entry, rest := s.split(text)
	if s.glossary != s.column {
		rest = strings.ReplaceAll(s.cell(text, s.glossary), `""`, `"`)
		if inside, quoted := strings.CutPrefix(rest, `"`); quoted {
			rest = strings.TrimSuffix(inside, `"`)
		}
	}
	if rest = strings.TrimLeft(rest, delimiters+" -–—:=#"); number.MatchString(rest) {
		rest = ""
	}
	return spellings(entry), rest
}

// split parts the cell of words into its entry and what follows that.
func (s layout) split(text string) (entry, rest string) {
	text = bare(s.unlisted(s.cell(text, s.column)))
	head, rest, setOff := headword(text)
	// Capitals set off "DOG a pet", but not "CD player".
	if caseOf(head) == upperCase && caseOf(rest) != upperCase && s.delimiter == 0 {
		setOff = setOff || s.capitals || strings.Contains(rest, " ")
	}
	if (setOff || s.defined) && len(spellings(text)) == 1 {
		return head, rest
	}
	return text, ""
}

func (s layout) entry(l line) string {
	entry, _ := s.split(l.text)
	return entry
}

func (s layout) cell(text string, column int) string {
	if row := cells(text, s.delimiter); column < len(row) {
		return strings.TrimSpace(row[column])
	}
	return ""
}

// unlisted strips the "12." or bullet that begins an item of a list. A number without punctuation is
// stripped only in a numbered file, because elsewhere "250 words" is a total.
func (s layout) unlisted(text string) string {
	text = strings.TrimSpace(text)
	if s.numbered {
		text = text[len(counts.FindString(text)):]
	}
	return text[len(bullet.FindString(text)):]
}

// entries splits a line into all that it holds.
func (s layout) entries(text string) []string {
	parts := cells(text, s.delimiter)
	if s.delimiter == 0 {
		parts = strings.Fields(s.unlisted(text))
	}
	for i, part := range parts {
		parts[i] = bare(part)
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}
