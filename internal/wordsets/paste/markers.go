package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	title = regexp.MustCompile(`^#+ \D`)
	// sure is a bullet, or a label that no phrase begins with. Word's own bullets are private characters.
	sure = regexp.MustCompile(`^(?:[•◦▪▫■□●○‣⁃·∙☐✓✔➢➤►\p{Co}] ?|[-*+–—>](?: \[[ xX]\])?(?: |$)|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]+)\) ?|#\d{1,3}(?: |$)|\d{1,3}\.[-)]?(?: |$))`)
	// counted and lettered may be the start of a phrase, as in "101 Dalmatians" and "E. coli".
	counted  = regexp.MustCompile(`^(\d{1,3})(?:(?: ?[-–:])? |$|\.)`)
	lettered = regexp.MustCompile(`^(?:[a-zA-Z]|[ivx]+|[IVX]+)\.(?: |$)`)
)

// stripMarkers takes the numbers and bullets off the rows. One that could be part of a phrase
// counts only if the row before or after has its like.
func stripMarkers(rows []row) {
	starts := make([]string, len(rows)+2)
	for i, r := range rows {
		starts[i+1] = append(r.compact(), "")[0]
	}
	for i := range rows {
		r, before, start, after := &rows[i], starts[i], starts[i+1], starts[i+2]
		r.isTitle = title.MatchString(start) && r.filled() == 1
		marker := sure.FindString(start)
		switch number := numberOf(start); {
		case marker != "":
		case number >= 0 && (numberOf(before) == number-1 && number > 0 || numberOf(after) == number+1):
			marker = counted.FindString(start)
		case lettered.MatchString(before) || lettered.MatchString(after):
			marker = lettered.FindString(start)
		case start == "o" && r.filled() > 1 && (before == "o" || after == "o"):
			marker = start
		}
		if marker == "" {
			continue
		}
		at := slices.Index(r.cells, start)
		r.isMarked, r.cells[at] = true, strings.TrimSpace(start[len(marker):])
	}
}

// numberOf returns the number that a cell begins with, or -1.
func numberOf(cell string) int {
	found := counted.FindStringSubmatch(cell)
	if found == nil || found[0] != cell && strings.HasSuffix(found[0], ".") && strings.ContainsAny(cell[len(found[0]):][:1], "0123456789") {
		return -1
	}
	number, _ := strconv.Atoi(found[1]) // it is digits
	return number
}
