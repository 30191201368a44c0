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
	for i, l := range lines[:max(0, min(len(lines)-1, deepestHeading))] {
		names := s.names(l.text)
		for rank, name := range columnNames {
			if s.column = slices.Index(names, name); s.column >= 0 && s.isHeader(lines, i, rank < surestNames) {
				return i + 1, s.column
			}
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
	name, below := s.entry(lines[i].text), s.entry(lines[i+1].text)
	if len(s.entries(lines[i].text)) > 1 {
		return sure || slices.ContainsFunc(s.names(lines[i].text), isColumnName)
	}
	if sure {
		return ascents([]string{name, below}) == 0 || caseOf(name) != caseOf(below) || gapAfter(lines, i)
	}
	return s.isTitle(lines[i:])
}

// isColumnName recognises the columns that stand beside the words.
func isColumnName(name string) bool {
	return slices.Contains([]string{"definition", "meaning", "description", "score", "points", "length", "id", "notes"}, name)
}

func gapAfter(lines []line, i int) bool { return lines[i+1].number > lines[i].number+1 }

// countTitles counts the lines at the top that would otherwise be misread as words.
func (s layout) countTitles(lines []line) int {
	for i := min(len(lines)-2, deepestHeading); i >= 0; i-- {
		// Below the first line, only a block that a gap ends can be a title.
		if (i == 0 || i < 3 && gapAfter(lines, i)) && s.isTitle(lines[i:]) {
			return i + 1
		}
	}
	return 0
}

// isTitle reports whether the first line stands out from those below it in two ways or more. One is
// not enough: people add a word at the top of a sorted list, and capitalise the first by habit.
func (s layout) isTitle(lines []line) bool {
	const fewest, compared = 3, 20
	below := lines[1:min(len(lines), compared)]
	if len(below) < fewest {
		return false
	}
	title := s.entry(lines[0].text)
	var words []string
	for _, l := range below {
		words = append(words, s.entry(l.text))
	}
	width := len(s.entries(lines[0].text))
	differences := 0
	for _, differs := range []bool{
		gapAfter(lines, 0) && !gapAfter(lines, 1),
		!slices.ContainsFunc(words, func(word string) bool { return isLetters(word) && caseOf(word) == caseOf(title) }),
		ascents(words) == len(words)-1 && ascents([]string{title, words[0]}) == 0,
		count(below, func(text string) bool { return (len(s.entries(text)) == 1) == (width == 1) }) == 0,
		s.delimiter != 0 && slices.ContainsFunc(s.names(lines[0].text)[1:], isColumnName),
		strings.HasSuffix(strings.TrimSpace(lines[0].text), ":"),
	} {
		if differs {
			differences++
		}
	}
	return differences >= 2
}
