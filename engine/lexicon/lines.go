package lexicon

import (
	"fmt"
	"iter"
	"strings"
)

// line is a line of a file, numbered from 1 as an editor shows it.
type line struct {
	number int
	text   string
}

func (l line) String() string { return fmt.Sprintf("line %d %.32q", l.number, l.text) }

// contentLines leaves out blank lines, empty rows, ruled lines and comments, and joins the lines of a
// row whose quoted cell has line breaks in it.
func contentLines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number, rest := 1, text; rest != ""; {
			row := firstRow(rest)
			rest = rest[min(len(row)+1, len(rest)):]
			if !isFiller(strings.TrimSpace(row)) && !yield(line{number, strings.ReplaceAll(row, "\n", " ")}) {
				return
			}
			number += 1 + strings.Count(row, "\n")
		}
	}
}

func firstRow(text string) string {
	// This bounds the lines of one quoted cell, so that a stray quote cannot swallow a file.
	const longestCell = 20
	unbalanced := func(row string) bool { return strings.Count(row, `"`)%2 == 1 }
	opens := func(row string) bool {
		at := strings.LastIndexByte(strings.ReplaceAll(row, `""`, "  "), '"')
		return at >= 0 && at < len(row)-1 && (at == 0 || strings.Contains(delimiters, row[at-1:at]))
	}
	first, rest, _ := strings.Cut(text, "\n")
	if !unbalanced(first) || !opens(first) {
		return first
	}
	end := len(first)
	for range longestCell {
		var next string
		next, rest, _ = strings.Cut(rest, "\n")
		if end += 1 + len(next); unbalanced(next) {
			if opens(next) {
				break
			}
			return text[:end]
		}
	}
	return first
}

func isFiller(text string) bool {
	if strings.Trim(text, delimiters+` "-=_:*`) == "" {
		return true
	}
	// "#" also heads a column of numbers, and spreadsheets write "sep=" to name their delimiter.
	hash := text[0] == '#' && (len(text) == 1 || !strings.Contains(delimiters, text[1:2]))
	return hash || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "; ") || strings.HasPrefix(text, "sep=")
}

// excerpt is the lines from which a file's layout is told.
type excerpt struct {
	top []line
	// sample is spread evenly over the file.
	sample           []line
	nextToLast, last line
}

func survey(text string) excerpt {
	const topSize, sampleSize = 30, 500
	var file excerpt
	i, stride := 0, 1
	for l := range contentLines(text) {
		if i < topSize {
			file.top = append(file.top, l)
		}
		if i%stride == 0 {
			file.sample = append(file.sample, l)
		}
		if len(file.sample) == 2*sampleSize {
			for j := range sampleSize {
				file.sample[j] = file.sample[2*j]
			}
			file.sample, stride = file.sample[:sampleSize], 2*stride
		}
		file.nextToLast, file.last, i = file.last, l, i+1
	}
	return file
}
