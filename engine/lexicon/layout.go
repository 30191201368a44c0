package lexicon

import (
	"fmt"
	"slices"
	"strings"
)

// delimiters part columns. An earlier one wins a tie, because definitions are full of commas.
const delimiters = "\t|;,"

// widestTable is the most columns that a table has. A longer row is a run of words.
const widestTable = 30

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
	}
	return ""
}

// read appends the words of a line, and reports what it leaves out.
func (s layout) read(words []string, l line, report *Report) []string {
	entries := []string{s.entry(l.text)}
	if s.flowing {
		entries = s.entries(l.text)
	}
	for _, entry := range entries {
		if why := judge(entry); why != sound {
			report.skip(why, line{l.number, entry})
			continue
		}
		words = append(words, strings.ToUpper(entry))
		if entry != l.text && !s.flowing && entry != s.cell(l.text) {
			report.shortened.add(l)
		}
	}
	return words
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

// detectLayout returns the layout and the lines without any titles, headings and total, which it reports.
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
	if lines = lines[top:]; shape.endsInTotal(lines) {
		report.skip(heading, lines[len(lines)-1])
		lines = lines[:len(lines)-1]
	}
	return shape, lines, nil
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

// findDelimiter picks the delimiter that parts at least half the lines, or a header with "word" in it.
func findDelimiter(sample []line) byte {
	var best byte
	bestRows := (len(sample) - 1) / 2
	for _, delimiter := range []byte(delimiters) {
		if names := (layout{delimiter: delimiter}).names(sample[0].text); len(names) > 1 && slices.Contains(names, "word") &&
			most(sample, func(text string) bool { return len(cells(text, delimiter)) == len(names) }) {
			return delimiter
		}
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

// findColumn picks the first column in which a third of the cells or more are words.
func (s layout) findColumn(sample []line) int {
	for s.column = 0; s.delimiter != 0 && s.column < widestTable; s.column++ {
		if 3*count(sample, func(text string) bool { return judge(s.entry(text)) == sound }) >= len(sample) {
			return s.column
		}
	}
	return 0
}

// hasDefinitions reports whether most lines are a word and a definition with only a space between.
// Prose looks the same, but its first words are in no order, and they recur or vary in case.
func (s layout) hasDefinitions(sample []line) bool {
	var heads []string
	var distinct [letterCases]int
	for _, l := range sample {
		if head, _, setOff := headword(s.cell(l.text)); !setOff {
			if !slices.Contains(heads, head) {
				distinct[caseOf(head)]++
			}
			heads = append(heads, head)
		}
	}
	const tooFewToTell = 8
	return 2*len(heads) > len(sample) &&
		(len(heads) < tooFewToTell || 4*ascents(heads) >= 3*len(heads) || 10*slices.Max(distinct[:]) >= 9*len(heads))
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
	// Fewer entries than this can be all different, or in order, by chance.
	const plenty = 50
	sorted := 10*ascents(all) >= 9*(len(all)-1)
	table := s.delimiter != 0 && len(widths) == 1
	switch {
	case 2*len(crowded) <= len(sample) || 10*len(distinct) < 9*len(all):
		return false, nil
	case len(all) >= plenty && (sorted || len(all) > 2*len(sample)):
		return true, nil
	case table && widths[2]:
		return false, nil
	case sorted || len(sample) == 1:
		return true, nil
	case table:
		return false, nil
	}
	return false, fmt.Errorf("%s may be several words or a word and its definition: "+
		`put one word on each line, or use columns under a header such as "word,definition"`, crowded[0])
}
