package lexicon

import (
	"slices"
	"strings"
)

// What people call the columns of a word list, the surest first.
var (
	wordColumns = []string{
		"word", "words", "headword", "wordlist", "word list", "mot", "wort", "palabra", "woord", "słowo",
		"term", "terms", "entry", "lemma", "spelling", "vocabulary", "lexicon", "dictionary", "english", "name", "text",
	}
	definitionColumns = []string{"definition", "meaning", "description", "définition", "bedeutung", "definición", "significado", "betekenis", "znaczenie"}
	otherColumns      = slices.Concat(definitionColumns, []string{"score", "points", "length", "id", "notes"})
	// These make a header even when nothing else does.
	surestColumns = wordColumns[:slices.Index(wordColumns, "term")]
)

// indexOfAny returns the column with the surest of the names, or -1.
func indexOfAny(header, names []string) int {
	for _, name := range names {
		if i := slices.Index(header, name); i >= 0 {
			return i
		}
	}
	return -1
}

// names returns the cells of a line in small letters.
func (s layout) names(l line) []string {
	names := cells(strings.ToLower(l.text), s.delimiter)
	for i, name := range names {
		names[i] = strings.TrimSuffix(bare(name), ":")
	}
	return names
}

// deepestHeading is how many lines from the top a title or a header row may be.
const deepestHeading = 10

// findHeader returns the line number and the names of the row that heads a table, if one does.
func (s layout) findHeader(top []line) (end int, header []string) {
	for i, l := range top[:min(len(top), deepestHeading)] {
		names, width := s.names(l), len(s.entries(l.text))
		overNumbers := i+1 < len(top) && namesNumbers(names, s.names(top[i+1]))
		// Only titles come above a header: they are shorter, set apart, not words, or the upper of two header rows.
		if s.delimiter == 0 || width < 2 || width > widestTable ||
			i > 0 && (i > 1 || !overNumbers) && !gapAfter(top, i-1) && isLetters(s.entry(top[i-1])) && len(s.entries(top[i-1].text)) >= width {
			continue
		}
		named := indexOfAny(names[1:], otherColumns) >= 0
		if indexOfAny(names, surestColumns) >= 0 || indexOfAny(names, wordColumns) >= 0 && indexOfAny(names, otherColumns) >= 0 ||
			i == 0 && len(top) > 1 && (named || overNumbers) {
			return l.number, names
		}
	}
	return 0, nil
}

// namesNumbers reports whether a row has a name above a number.
func namesNumbers(names, below []string) bool {
	for i := range min(len(names), len(below)) {
		if isLetters(names[i]) && number.MatchString(below[i]) {
			return true
		}
	}
	return false
}

func gapAfter(lines []line, i int) bool {
	return i+1 < len(lines) && lines[i+1].number > lines[i].number+1
}

// findTitles returns the number of the last line at the top that would otherwise be misread as a word.
func (s layout) findTitles(top []line) int {
	const longest = 3
	for i := min(len(top), deepestHeading) - 1; i >= 0; i-- {
		// Titles of several lines do not begin with a lone word, and end at a gap or in the name of the column.
		named := s.isColumnName(top[i])
		possible := i == 0 || named && (gapAfter(top, i-1) || !isLetters(s.entry(top[i-1]))) ||
			i < longest && gapAfter(top, i) && !isLetters(bare(top[0].text))
		if possible && s.isTitle(top[i:], named) {
			return top[i].number
		}
	}
	return 0
}

// isColumnName recognises "Word" and "word definition", but not "word a unit of speech".
func (s layout) isColumnName(l line) bool {
	head, rest, _ := headword(strings.ToLower(bare(strings.TrimRight(l.text, delimiters+" :"))))
	next, _, _ := strings.Cut(rest, " ")
	return slices.Contains(surestColumns, head) && (next == "" || next == "list" || slices.Contains(otherColumns, next))
}

// isTitle reports whether the first line stands out from those below it in two ways or more. One is
// not enough: people add a word at the top of a sorted list, and capitalise the first by habit.
func (s layout) isTitle(lines []line, named bool) bool {
	// A few lines can share a case or an order by chance.
	pattern, below := 5, lines[1:min(len(lines), 20)]
	if named {
		pattern, below = 1, below[:min(len(below), 1)]
	} else if len(below) < 2 {
		return false
	}
	title, single := s.entry(lines[0]), len(s.entries(lines[0].text)) == 1
	var words []string
	for _, l := range below {
		if word := s.entry(l); isLetters(word) {
			words = append(words, word)
		}
	}
	signs := []bool{
		named,
		gapAfter(lines, 0) && (named || !gapAfter(lines, 1)),
		len(words) >= pattern && caseOf(title) != caseOf(words[0]) && count(words, func(word string) bool { return caseOf(word) != caseOf(words[0]) }) == 0,
		len(words) >= pattern && ascents(words...) == len(words)-1 && ascents(title, words[0]) == 0,
		count(below, func(l line) bool { return (len(s.entries(l.text)) == 1) == single }) == 0,
		named && (!single || len(words) == 0) || strings.HasSuffix(strings.TrimSpace(lines[0].text), ":"),
	}
	return count(signs, func(sign bool) bool { return sign }) >= 2
}

// isTotal reports whether the last line is a sum under the list, and not the word TOTAL.
func (s layout) isTotal(above, last line) bool {
	name, word := s.entry(last), s.entry(above)
	return above.number > 0 && slices.Contains([]string{"total", "totals", "sum", "count"}, strings.ToLower(name)) &&
		strings.ContainsAny(last.text, "0123456789") && (caseOf(name) != caseOf(word) || ascents(word, name) == 0)
}
