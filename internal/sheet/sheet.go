// Package sheet writes CSV that a spreadsheet opens cleanly, with what people typed kept as text.
package sheet

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
)

// byteOrderMark is how Excel knows that a file is UTF-8.
const byteOrderMark = "\uFEFF"

// CSV writes rows of strings and numbers. A string stays text, and nil is an empty cell.
func CSV(rows [][]any) string {
	var file strings.Builder
	file.WriteString(byteOrderMark)
	writer := csv.NewWriter(&file)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			cells[i] = cell(value)
		}
		_ = writer.Write(cells) // a Builder never fails
	}
	writer.Flush()
	return file.String()
}

var (
	// formula finds where one could begin. Where lists are split at semicolons, that is also after one.
	formula = regexp.MustCompile(`(^|[;\t\r\n])([\s\p{Z}"]*[-=+@－＝＋＠])`)
	// value is text that would be read as a number, a date, a time or a truth value, such as 007 or 1/2.
	value = regexp.MustCompile(`(?i)^\s*(true|false|[($€£.,]*\d[\d\s.,:/%)e+-]*)\s*$`)
)

// cell puts an apostrophe before whatever a spreadsheet would not leave as text.
func cell(content any) string {
	switch content := content.(type) {
	case nil:
		return ""
	case string:
		if value.MatchString(content) {
			return "'" + content
		}
		return formula.ReplaceAllString(content, "$1'$2")
	}
	return fmt.Sprint(content)
}
