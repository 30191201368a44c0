package lexicon

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Parse reads a word list as people save it: in any case and common encoding, with or without
// quotes, comments, headings, numbers, definitions or more columns. It skips and reports what is not
// a word rather than guess, and its error says why a file is unusable.
func Parse(data []byte) (*Lexicon, Report, error) {
	var report Report
	text, err := plainText(data)
	if err != nil {
		return nil, report, err
	}
	lines := joinQuoted(contentLines(text))
	if len(lines) == 0 {
		return nil, report, errors.New("the file has no words, only comments or empty rows")
	}
	shape, lines, err := detectLayout(lines, &report)
	if err != nil {
		return nil, report, err
	}
	words := make([]string, 0, len(lines))
	for _, l := range lines {
		words = shape.read(words, l, &report)
	}
	read := len(words)
	slices.Sort(words)
	words = slices.Compact(words)
	report.Words, report.Repeats, report.layout = len(words), read-len(words), shape.String()

	// Headings, and words that do not fit a board, are no sign of the wrong kind of file.
	unreadable := report.Skipped - report.skips[heading].count - report.skips[tooShort].count - report.skips[tooLong].count
	switch {
	case read == 0:
		return nil, report, fmt.Errorf("the file has no words of 2 to 15 letters from A to Z: %s", report.skipped())
	case unreadable > read:
		return nil, report, fmt.Errorf("most of the file is not words of letters from A to Z, one on each line: %s", report)
	}
	list, err := Decode(encode(slices.Values(words)))
	return list, report, err
}

// line is a line of a file, numbered from 1 as an editor shows it.
type line struct {
	number int
	text   string
}

func (l line) String() string { return fmt.Sprintf("line %d %.32q", l.number, l.text) }

// contentLines leaves out blank lines, empty rows, ruled lines and comments.
func contentLines(text string) []line {
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	number := 0
	for content := range strings.SplitSeq(text, "\n") {
		number++
		if !isLetters(content) && isFiller(strings.TrimSpace(content)) {
			continue
		}
		lines = append(lines, line{number, content})
	}
	return lines
}

func isFiller(text string) bool {
	if strings.Trim(text, delimiters+` "-=_:*`) == "" {
		return true
	}
	// "#" also heads a column of numbers, and spreadsheets write "sep=" to name their delimiter.
	hash := text[0] == '#' && (len(text) == 1 || !strings.Contains(delimiters, text[1:2]))
	return hash || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "; ") || strings.HasPrefix(text, "sep=")
}
