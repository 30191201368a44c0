// Package paste reads a list of words and clues as people paste it from a document or a spreadsheet.
// It finds the cells and leaves out what only arranges them. What makes a good word is not its concern.
package paste

import "slices"

// Line is a line of the text that is not blank.
type Line struct {
	// Number counts from 1, blank lines included.
	Number int
	// Text is the line as it was pasted, but for its spacing.
	Text       string
	Word, Clue string
	// IsHeading marks a title, or a row that names the columns.
	IsHeading bool
	// HasMoreCells marks a row that has more than a word and a clue, under no header that says which is which.
	HasMoreCells bool
	// Unread marks where the reading stopped.
	Unread bool
}

// mostRows bounds the work of one reading.
const mostRows = 1000

// Read returns the lines of a text in order. If there are too many, the last is marked Unread.
func Read(text string) []Line {
	rows := rowsOf(text)
	if len(rows) <= mostRows {
		return linesOf(rows)
	}
	return append(linesOf(rows[:mostRows]), Line{Number: rows[mostRows].number, Text: rows[mostRows].text, Unread: true})
}

func linesOf(rows []row) []Line {
	stripMarkers(rows)
	dropEmptyColumns(rows)
	for i := range rows {
		rows[i].splitAtClue()
	}
	rows = slices.DeleteFunc(rows, func(r row) bool { return r.filled() == 0 })
	top, named := findHeading(rows)
	twoColumns := slices.ContainsFunc(rows[top:], func(r row) bool { return r.cell(0) != "" && r.cell(1) != "" })

	lines := make([]Line, len(rows))
	for i, r := range rows {
		line := Line{Number: r.number, Text: r.text}
		switch {
		case i < top || r.isTitle || named != nil && slices.Equal(r.cells, rows[top-1].cells):
			line.IsHeading = true
		case named != nil:
			line.Word, line.Clue = r.cell(named.word), r.cell(named.clue)
		case r.cell(0) == "" && r.filled() == 1 && twoColumns:
			line.Clue = r.compact()[0]
		default:
			cells := append(r.compact(), "")
			line.Word, line.Clue, line.HasMoreCells = cells[0], cells[1], r.filled() > 2
		}
		line.Word = bareWord(line.Word)
		lines[i] = line
	}
	return lines
}
