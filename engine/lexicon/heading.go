package lexicon

import (
	"slices"
	"strings"
)

// deepestHeading is how many lines from the top a title or a header row may be.
const deepestHeading = 10

// columnNames are what people call a column of words, the surest first.
var columnNames = []string{
	"word", "words", "headword", "wordlist", "word list", "term", "terms", "entry", "lemma", "spelling",
	"vocabulary", "lexicon", "dictionary", "english", "name", "text",
}

// surestNames is how many of columnNames make a header even when nothing else does.
const surestNames = 5

// findHeader returns the number of lines down to the header row, and the column of words that it
// names. Without a header it returns 0 and -1.
func (s layout) findHeader(lines []line) (top, column int) {
	for i, l := range lines[:min(len(lines), deepestHeading)] {
		names := s.names(l.text)
		if len(names) > widestTable {
			continue
		}
		for rank, name := range columnNames {
			if s.column = slices.Index(names, name); s.column >= 0 && s.isHeader(lines, i, rank < surestNames) {
				return i + 1, s.column
			}
		}
		// "Animal,Score" names no column of words, but is a header all the same.
		if i == 0 && len(names) > 1 && s.namesColumns(lines) {
			return 1, -1
		}
	}
	return 0, -1
}

// names returns the cells of a line in lower case.
func (s layout) names(text string) []string {
	text = strings.ToLower(text)
	if s.delimiter == 0 {
		head, rest, _ := headword(bare(text))
		if !slices.Contains([]string{"", ":", "list", "definition", "meaning", "score"}, strings.Split(rest, " ")[0]) {
			return nil
		}
		return []string{head}
	}
	names := cells(text, s.delimiter)
	for i, name := range names {
		names[i] = strings.TrimSuffix(bare(name), ":")
	}
	return names
}

// isHeader tells the heading "Word" in lines[i] from the word WORD, or a definition that says "word".
func (s layout) isHeader(lines []line, i int, sure bool) bool {
	// Only titles come above a header, and they are set apart or are not words.
	if i > 0 && !gapAfter(lines, i-1) && isLetters(s.entry(lines[i-1].text)) && isLetters(layout{}.entry(lines[i-1].text)) &&
		len(s.entries(lines[i-1].text)) >= len(s.entries(lines[i].text)) {
		return false
	}
	switch {
	case len(s.entries(lines[i].text)) > 1:
		return sure || slices.ContainsFunc(s.names(lines[i].text), isColumnName)
	case !sure:
		return s.isTitle(lines[i:])
	case i == len(lines)-1:
		return i == 0
	}
	name, below := s.entry(lines[i].text), s.entry(lines[i+1].text)
	return ascents([]string{name, below}) == 0 || caseOf(name) != caseOf(below) || gapAfter(lines, i)
}

// namesColumns reports whether the first row names a column, or has a name above a column of numbers.
func (s layout) namesColumns(lines []line) bool {
	if len(lines) < 2 {
		return false
	}
	names, below := s.names(lines[0].text), s.names(lines[1].text)
	for i, name := range names[:min(len(names), len(below))] {
		if isLetters(name) && isNumber(below[i]) || i > 0 && isColumnName(name) {
			return true
		}
	}
	return false
}

// isColumnName recognises the columns that stand beside the words.
func isColumnName(name string) bool {
	return slices.Contains([]string{"definition", "meaning", "description", "score", "points", "length", "id", "notes"}, name)
}

func gapAfter(lines []line, i int) bool { return lines[i+1].number > lines[i].number+1 }

// countTitles counts the lines at the top that would otherwise be misread as words.
func (s layout) countTitles(lines []line) int {
	const longest = 3
	for i := min(len(lines)-1, longest) - 1; i >= 0; i-- {
		// A title of several lines ends at a gap, and does not begin with a lone word.
		if (i == 0 || gapAfter(lines, i) && !isLetters(bare(lines[0].text))) && s.isTitle(lines[i:]) {
			return i + 1
		}
	}
	return 0
}

// isTitle reports whether the first line stands out from those below it in two ways or more. One is
// not enough: people add a word at the top of a sorted list, and capitalise the first by habit.
func (s layout) isTitle(lines []line) bool {
	// A few lines can share a case or an order by chance.
	const pattern, compared = 5, 20
	below := lines[1:min(len(lines), compared)]
	if len(below) < 2 {
		return false
	}
	title, single := s.entry(lines[0].text), len(s.entries(lines[0].text)) == 1
	var words []string
	cases := map[letterCase]bool{}
	for _, l := range below {
		if word := s.entry(l.text); isLetters(word) {
			words, cases[caseOf(word)] = append(words, word), true
		}
	}
	differences := 0
	for _, differs := range []bool{
		gapAfter(lines, 0) && !gapAfter(lines, 1),
		len(words) >= pattern && len(cases) == 1 && !cases[caseOf(title)],
		len(words) >= pattern && ascents(words) == len(words)-1 && ascents([]string{title, words[0]}) == 0,
		count(below, func(text string) bool { return (len(s.entries(text)) == 1) == single }) == 0,
		strings.HasSuffix(strings.TrimSpace(lines[0].text), ":"),
	} {
		if differs {
			differences++
		}
	}
	return differences >= 2
}

// endsInTotal reports whether the last line is a sum under the list, and not the word TOTAL.
func (s layout) endsInTotal(lines []line) bool {
	if len(lines) < 2 {
		return false
	}
	last := lines[len(lines)-1].text
	name, above := s.entry(last), s.entry(lines[len(lines)-2].text)
	return slices.Contains([]string{"total", "totals", "sum", "count"}, strings.ToLower(name)) &&
		strings.ContainsAny(last, "0123456789") && (caseOf(name) != caseOf(above) || ascents([]string{above, name}) == 0)
}
