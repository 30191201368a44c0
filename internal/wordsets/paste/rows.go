package paste

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/names"
)

// row is a line in cells, or several lines if a quoted cell runs over them.
type row struct {
	number int
	text   string
	cells  []string
	// isMarked is set if the row had a number or a bullet, and isTitle if it is marked as a title.
	isMarked, isTitle bool
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// compact returns the cells that are not empty.
func (r row) compact() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) filled() int { return len(r.compact()) }

var (
	lineBreak = regexp.MustCompile("\r\n|[\n\r\v\f\u0085\u2028\u2029]")
	// unseen are a byte order mark, a space of no width, a word joiner, a soft hyphen and an old end of file.
	unseen = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u2060", "", "\u00ad", "", "\x1a", "")
	// ruled is a line with nothing but the rules and borders of a table, or a fence of Markdown.
	ruled = regexp.MustCompile(`^(?:[-=_*|:+,;"\s]*|\x60{3}\w*)$`)
)

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// rowsOf stops soon after mostRows.
func rowsOf(text string) (rows []row) {
	lines := lineBreak.Split(unseen.Replace(names.Typed(text)), -1)
	isBlank := func(line string) bool { return ruled.MatchString(squeeze(line)) }
	var written []string
	for i := 0; i < len(lines) && len(written) <= mostRows; i++ {
		if !isBlank(lines[i]) {
			written = append(written, lines[i])
		}
	}
	delimiter, runsOn := delimiterOf(written), isRunOn(written)
	for i := 0; i < len(lines) && len(rows) <= mostRows; i++ {
		if isBlank(lines[i]) {
			continue
		}
		if items := itemsOf(lines[i], runsOn); len(items) > 0 {
			for _, item := range items {
				rows = append(rows, row{number: i + 1, text: squeeze(item), cells: []string{squeeze(item)}})
			}
			continue
		}
		cells, used := record(lines[i:], delimiter)
		for j := range cells {
			cells[j] = squeeze(cells[j])
		}
		rows = append(rows, row{number: i + 1, text: squeeze(lines[i]), cells: cells})
		i += used - 1
	}
	return rows
}

// delimiterOf returns what stands between the cells. A comma or a semicolon also occurs in phrases
// and clues, so it counts only under a header, or if most lines have it as a program would write it.
func delimiterOf(lines []string) rune {
	for _, delimiter := range "\t|;," {
		isHeader := func(line string) bool { return columnsOf(strings.Split(line, string(delimiter))) != nil }
		if slices.ContainsFunc(lines[:min(len(lines), deepestHeader)], isHeader) {
			return delimiter
		}
	}
	if slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(strings.TrimSpace(line), "\t") }) {
		return '\t'
	}
	for _, delimiter := range "|;," {
		parted := 0
		for _, line := range lines {
			word, rest, found := strings.Cut(line, string(delimiter))
			if found && !beforeClue.MatchString(word) && (delimiter != ',' || !strings.HasPrefix(rest, " ")) {
				parted++
			}
		}
		if parted*2 > len(lines) {
			return delimiter
		}
	}
	return '\t'
}

// longestCell is how many lines a quoted cell may run over.
const longestCell = 6

// record returns the cells that begin on the first line, and how many lines they take. Quotes that
// are not as a spreadsheet writes them are part of the text.
func record(lines []string, delimiter rune) (cells []string, used int) {
	for used = 1; strings.Contains(lines[0], `"`) && used <= min(len(lines), longestCell); used++ {
		reader := csv.NewReader(strings.NewReader(strings.Join(lines[:used], "\n")))
		reader.Comma, reader.TrimLeadingSpace = delimiter, delimiter != '\t'
		if cells, err := reader.Read(); err == nil {
			return cells, used
		}
	}
	return strings.Split(lines[0], string(delimiter)), 1
}

// dropEmptyColumns takes away the columns on the left that no row uses.
func dropEmptyColumns(rows []row) {
	empty := -1
	for _, r := range rows {
		if first := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }); first >= 0 && (empty < 0 || first < empty) {
			empty = first
		}
	}
	for i, r := range rows {
		rows[i].cells = r.cells[min(max(empty, 0), len(r.cells)):]
	}
}

// beforeClue is a spaced dash or equals sign, a long dash, or a colon that is not in a time of day.
var beforeClue = regexp.MustCompile(`\s(?:--?|[‐‑‒–−=→]|->)(?:\s|$)|[—：]|:(?:\D|$)`)

var (
	// leaningDash is a word and its clue with a space only after the dash, as in "cat- a pet".
	leaningDash = regexp.MustCompile(`^(.*?\pL)[-–] (.+)$`)
	// suspended follows a hyphen that belongs to its phrase, as in "pre- and post-war".
	suspended = regexp.MustCompile(`^(?:and|or|to|und|oder|bis|y|o|et|ou) `)
)

// splitAtClue makes two cells of a row's only one, if that has a clue in it.
func (r *row) splitAtClue() {
	cells := r.compact()
	if len(cells) != 1 || r.cell(0) == "" && !r.isMarked && !beforeClue.MatchString(cells[0]) {
		return
	}
	r.cells = cells
	if at := beforeClue.FindStringIndex(cells[0]); at != nil {
		word, clue := cells[0][:at[0]], cells[0][at[1]:]
		if cells[0][at[0]] == ':' {
			clue = cells[0][at[0]+1:]
		}
		r.cells = []string{squeeze(word), squeeze(clue)}
	} else if found := leaningDash.FindStringSubmatch(cells[0]); found != nil && !suspended.MatchString(found[2]) {
		r.cells = found[1:]
	}
}

var (
	straightQuotes = strings.NewReplacer("‘", "'", "’", "'", "‚", "'", "“", `"`, "”", `"`, "„", `"`)
	wrapped        = regexp.MustCompile(`^(?:"([^"]+)"|'([^']+)'|«([^»]+)»|\*+([^*]+)\*+)$`)
)

// bareWord returns a word with straight quotes, and without those around it, emphasis or a list's comma.
func bareWord(word string) string {
	word = strings.TrimRight(straightQuotes.Replace(word), ",; ")
	return strings.TrimSpace(wrapped.ReplaceAllString(word, "$1$2$3$4"))
}
