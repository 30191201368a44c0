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
	// column counts from 0.
	column int
	// numbered lines begin with a number and a space.
	numbered bool
	// defined lines have a definition after the word, with only a space between.
	defined bool
	// flowing lines are nothing but words.
	flowing bool
}

// String completes "read 12 words", so that a wrong guess at the layout shows.
func (s layout) String() string {
	switch {
	case s.flowing:
		return ", several to a line"
	case s.delimiter != 0:
		return fmt.Sprintf(" from column %d", s.column+1)
	case s.defined:
		return ", the first of each line"
	}
	return ""
}

// read calls found with each entry of a line.
func (s layout) read(l line, found func(entry string, why flaw)) {
	if !s.flowing {
		entry := s.entry(l.text)
		found(entry, judge(entry))
		return
	}
	for _, entry := range s.entries(l.text) {
		found(entry, judge(entry))
	}
}

// entry returns the word of a line, or else the text that is in its place.
func (s layout) entry(text string) string {
	if s.column == 0 && isLetters(text) {
		return text
	}
	text = s.cell(text)
	head, _, setOff := headword(text)
	if setOff || s.defined {
		return head
	}
	return text
}

func (s layout) cell(text string) string {
	if s.delimiter != 0 {
		row := cells(text, s.delimiter)
		if s.column >= len(row) {
			return ""
		}
		text = row[s.column]
	}
	return bare(unlisted(text, s.numbered))
}

// entries splits a line into all that it holds.
func (s layout) entries(text string) []string {
	var parts []string
	if s.delimiter == 0 {
		parts = strings.Fields(unlisted(text, s.numbered))
	} else {
		parts = cells(text, s.delimiter)
	}
	for i, part := range parts {
		parts[i] = bare(part)
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// detectLayout returns the layout and the lines below any titles and headings, which it reports.
func detectLayout(lines []line, report *Report) (layout, []line, error) {
	var shape layout
	shape.delimiter = findDelimiter(sampleOf(lines))
	top, column := shape.findHeader(lines)
	sample := sampleOf(lines[top:])
	shape.numbered = most(sample, func(text string) bool { return unlisted(text, true) != unlisted(text, false) })
	if shape.column = column; column < 0 {
		shape.column = shape.findColumn(sample)
	}
	// A header over several columns rules out rows of words.
	if top == 0 || len(shape.entries(lines[top-1].text)) == 1 {
		var err error
		if shape.flowing, err = shape.flows(sample); err != nil {
			return shape, nil, err
		}
	}
	shape.defined = shape.delimiter == 0 && shape.hasDefinitions(sample)
	if top == 0 {
		top = shape.countTitles(lines)
	}
	for _, l := range lines[:top] {
		report.skip(heading, l)
	}
	return shape, lines[top:], nil
}

const sampleSize = 500

// sampleOf returns lines spread evenly over the file.
func sampleOf(lines []line) []line {
	var sample []line
	for i := 0; i < len(lines); i += len(lines)/sampleSize + 1 {
		sample = append(sample, lines[i])
	}
	return sample
}

func count(lines []line, matches func(text string) bool) int {
	n := 0
	for _, l := range lines {
		if matches(l.text) {
			n++
		}
	}
	return n
}

func most(lines []line, matches func(text string) bool) bool {
	return 2*count(lines, matches) > len(lines)
}

// findDelimiter picks the delimiter that parts at least half the lines, one cell being a single word.
func findDelimiter(sample []line) byte {
	var best byte
	bestRows := (len(sample) - 1) / 2
	for _, delimiter := range []byte(delimiters) {
		rows := count(sample, func(text string) bool {
			row := cells(text, delimiter)
			// In "AA lava, rough" the comma belongs to the definition.
			if head, rest, _ := headword(strings.TrimSpace(row[0])); delimiter != '\t' && rest != "" && isLetters(head) {
				return false
			}
			return len(row) > 1
		})
		if rows > bestRows {
			best, bestRows = delimiter, rows
		}
	}
	return best
}

// findColumn picks the first column that is mostly words.
func (s layout) findColumn(sample []line) int {
	const widest = 20
	for s.column = 0; s.delimiter != 0 && s.column < widest; s.column++ {
		if most(sample, func(text string) bool { return len(s.entry(text)) > 1 && isLetters(s.entry(text)) }) {
			return s.column
		}
	}
	return 0
}

// hasDefinitions reports whether most lines are a word and a definition with only a space between.
// Prose looks the same, but its first words are in no order.
func (s layout) hasDefinitions(sample []line) bool {
	var heads []string
	for _, l := range sample {
		if head, _, setOff := headword(s.cell(l.text)); !setOff {
			heads = append(heads, head)
		}
	}
	const tooFewToTell = 20
	return 2*len(heads) > len(sample) && (len(heads) < tooFewToTell || 4*ascents(heads) >= 3*len(heads))
}

// ascents counts the entries that come after the one before in the alphabet.
func ascents(entries []string) int {
	n := 0
	for i := 1; i < len(entries); i++ {
		if strings.ToUpper(entries[i-1]) < strings.ToUpper(entries[i]) {
			n++
		}
	}
	return n
}

// flows reports whether lines hold several words each. Definitions and other columns give themselves
// away by their punctuation, their case, or words that recur.
func (s layout) flows(sample []line) (bool, error) {
	var all []string
	var crowded []line
	distinct, widths := map[string]bool{}, map[int]bool{}
	for _, l := range sample {
		entries := s.entries(l.text)
		if len(entries) > 1 {
			crowded, widths[len(entries)] = append(crowded, l), true
		}
		for _, entry := range entries {
			if len(entry) > 1 && isLetters(entry) && caseOf(entry) == caseOf(entries[0]) {
				distinct[entry] = true
			}
		}
		all = append(all, entries...)
	}
	const (
		tableColumns = 3
		plenty       = 50
	)
	switch {
	case 2*len(crowded) <= len(sample) || 10*len(distinct) < 9*len(all):
		return false, nil
	case len(sample) == 1 || 10*ascents(all) >= 9*(len(all)-1):
		return true, nil
	case s.delimiter != 0:
		return len(all) > tableColumns*len(sample) || len(widths) > 1, nil
	case len(all) >= plenty && len(all) > 2*len(sample):
		return true, nil
	}
	return false, fmt.Errorf("%s may be several words or a word and its definition: "+
		"put one word on each line, with a tab or a comma before any definition", crowded[0])
}
