package paste

import (
	"regexp"
	"slices"
	"strings"
)

// deepestHeader is how many rows from the top a header may be.
const deepestHeader = 6

// What people call a list and its columns, in the languages of the interface.
var (
	wordName = regexp.MustCompile(`^(?:(?:spelling|key|target|new) ?)?(?:words?|phrases?|terms?|spellings?|vocab(?:ulary)?|answers?|` +
		`(?:lern)?w(?:ort|örter)|begriffe?|vokabeln?|palabras?|frases?|términos?|vocabulario|mots?|termes?|vocabulaire)(?: ?(?:/|or) ?phrases?)?$`)
	clueName = regexp.MustCompile(`^(?:clues?|hints?|meanings?|definitions?|descriptions?|translations?|(?:example )?sentences?|examples?|` +
		`hinweise?|tipps?|bedeutung|erklärung|übersetzung|pistas?|significado|definición|traducción|indices?|définitions?|sens|traduction)$`)
	languageName = regexp.MustCompile(`^(?:english|german|spanish|french|italian|latin|englisch|deutsch|(?:span|französ|italien)isch|latein|` +
		`inglés|alemán|español|francés|italiano|anglais|allemand|espagnol|français|italien)$`)
	// listName is a first line that is far more often a heading than a word to learn.
	listName  = regexp.MustCompile(`^(?:words?|spellings|vocabulary|w(?:ort|örter)|palabras?|mots?)$`)
	titleWord = regexp.MustCompile(`(?:^| )(?:(?:week|unit|lesson|list|year|grade|woche|lektion|liste|klasse|semana|unidad|lista|semaine|leçon) ?\d|` +
		`(?:spellings?|vocabulary|word) (?:list|words|test)|lernwörter|wortliste|lista de palabras|liste de mots)`)
)

// columns says which cells hold the words and the clues.
type columns struct{ word, clue int }

func label(cell string) string {
	return strings.ToLower(strings.Trim(straightQuotes.Replace(squeeze(cell)), `"*: `))
}

// columnsOf returns nil unless the cells name both columns.
func columnsOf(cells []string) *columns {
	indexOf := func(name *regexp.Regexp) int {
		return slices.IndexFunc(cells, func(cell string) bool { return name.MatchString(label(cell)) })
	}
	if named := (columns{indexOf(wordName), indexOf(clueName)}); named.word >= 0 && named.clue >= 0 {
		return &named
	}
	return nil
}

// findHeading returns how many rows come before the first word, and the columns if the last of them names some.
func findHeading(rows []row) (top int, named *columns) {
	first := rows[:min(len(rows), deepestHeader)]
	for i, r := range first {
		if named = columnsOf(r.cells); named != nil && !r.isMarked {
			return i + 1, alignedWith(named, rows[i+1:])
		}
	}
	marked := len(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.isMarked }))
	if start := slices.IndexFunc(first, func(r row) bool { return r.isMarked }); start > 0 && marked >= max(2, len(rows)-start-1) {
		return start, nil
	}
	for top < len(first) && top < len(rows)-1 && isHeading(rows[top:], top == 0) {
		top++
	}
	return top, nil
}

// alignedWith returns nil if the rows under a header do not keep to its columns, as when they are numbered and it is not.
func alignedWith(named *columns, rows []row) *columns {
	if slices.ContainsFunc(rows, func(r row) bool { return r.cell(named.word) != "" }) {
		return named
	}
	return nil
}

// isHeading judges the first of two or more rows.
func isHeading(rows []row, isFirst bool) bool {
	r := rows[0]
	switch {
	case r.isMarked:
		return false
	case r.isTitle || titleWord.MatchString(label(r.cell(0))):
		return true
	case r.filled() > 1:
		// Two languages head a list of translations, unless it is a list of languages.
		isLanguage := func(cell string) bool { return languageName.MatchString(label(cell)) }
		return isLanguage(r.cell(0)) && isLanguage(r.cell(1)) && !slices.ContainsFunc(rows[1].cells, isLanguage)
	}
	// Above rows that all have clues, a line that is set apart is a title.
	setApart := rows[1].number > r.number+1 && len(rows) > 2 && rows[2].number == rows[1].number+1 &&
		!slices.ContainsFunc(rows[1:], func(r row) bool { return r.filled() < 2 })
	introduces := strings.HasSuffix(r.text, ":") && !slices.ContainsFunc(rows[1:], func(r row) bool { return strings.Contains(r.text, ":") })
	return setApart || introduces || isFirst && listName.MatchString(label(r.cell(0)))
}
