package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// isRunOn reports whether each line is a list in itself, such as "cat, dog, fish". Several lines count only
// with a space after each comma and no header, since they may otherwise be a spreadsheet's.
func isRunOn(lines []string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool {
		if strings.Contains(line, "\t") || beforeClue.MatchString(line) {
			return true
		}
		if len(lines) == 1 {
			return strings.Count(line, ",")+strings.Count(line, ";") < 2
		}
		return strings.Count(line, ", ") < 2 || strings.ContainsAny(line, `;|"`) || columnsOf(strings.Split(line, ",")) != nil
	})
}

// itemNumber is the number of an item, among others on one line.
var itemNumber = regexp.MustCompile(`(?:^|\s)(\d{1,3})[.)]\s`)

// itemsOf returns the items of a line that has several, or nil. Numbered ones come from a worksheet in
// columns, as in "1. cat  6. dog".
func itemsOf(line string, runsOn bool) (items []string) {
	line = strings.TrimSpace(line)
	if runsOn {
		return strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ';' })
	}
	found := itemNumber.FindAllStringSubmatchIndex(line, mostRows+1)
	if len(found) < 2 || found[0][0] > 0 {
		return nil
	}
	last := 0
	for i, at := range found {
		end := len(line)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		number, _ := strconv.Atoi(line[at[2]:at[3]]) // it is digits
		word := strings.TrimSpace(line[at[1]:end])
		// A clue may have numbers of its own.
		if number <= last || word == "" || strings.Contains(word, "\t") || beforeClue.MatchString(word) {
			return nil
		}
		items, last = append(items, line[at[0]:end]), number
	}
	return items
}
