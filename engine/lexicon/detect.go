package lexicon

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// widestTable is the most columns that a table has. A longer row is a run of words.
const widestTable = 30

// detectLayout refuses a file that could be read in two ways, and says what would settle it.
func detectLayout(file excerpt) (s layout, err error) {
	if isHunspell(file) {
		return s, errors.New("the file is a hunspell dictionary, which holds stems and codes for their endings: " +
			`write out its words with "unmunch FILE.dic FILE.aff", or use a plain list such as those in /usr/share/dict`)
	}
	if jsonStart.MatchString(file.top[0].text) {
		return s, errors.New("the file begins like JSON, but is not valid JSON: mend it, or put one word on each line")
	}
	s.numbered = most(file.sample, func(l line) bool { return counts.MatchString(strings.TrimSpace(l.text)) })
	s.delimiter = s.findDelimiter(file.sample)
	var header []string
	s.headingsEnd, header = s.findHeader(file.top)
	sample := slices.DeleteFunc(file.sample, func(l line) bool { return l.number <= s.headingsEnd })

	// A header over several columns rules out rows of words.
	if header == nil {
		if s.flowing, err = s.flows(sample); err != nil {
			return s, err
		}
	}
	if s.column = indexOfAny(header, wordColumns); s.column < 0 {
		if s.column, err = s.findColumn(sample); err != nil {
			return s, err
		}
	}
	s.capitals, s.defined = s.readHeads(sample, header != nil)
	if s.glossary = indexOfAny(header, definitionColumns); s.glossary >= 0 {
		s.defining = true
	} else {
		s.glossary, s.defining = s.findGlossary(sample, header)
	}
	if header == nil {
		s.headingsEnd = s.findTitles(file.top)
	}
	if s.isTotal(file.nextToLast, file.last) {
		s.total = file.last.number
	}
	return s, nil
}

var (
	flagged   = regexp.MustCompile(`^[^\s/,;|]+/\S+$`)
	jsonStart = regexp.MustCompile(`^\s*[[{]\s*["'].*,.*,`)
)

// isHunspell recognises lines such as "cat/SM", of which a file that begins with their number needs fewer.
func isHunspell(file excerpt) bool {
	stems := count(file.sample, func(l line) bool { return flagged.MatchString(l.text) && len(spellings(l.text)) == 1 })
	return 2*stems > len(file.sample) || 20*stems > len(file.sample) && number.MatchString(strings.TrimSpace(file.top[0].text))
}

// findDelimiter picks the delimiter that parts at least half the lines, or a header with "word" in it.
func (s layout) findDelimiter(sample []line) (best byte) {
	bestRows := (len(sample) - 1) / 2
	for _, s.delimiter = range []byte(delimiters) {
		if names := s.names(sample[0]); len(names) > 1 && indexOfAny(names, surestColumns) >= 0 &&
			most(sample, func(l line) bool { return len(cells(l.text, s.delimiter)) == len(names) }) {
			return s.delimiter
		}
		rows := count(sample, func(l line) bool {
			row := cells(s.unlisted(l.text), s.delimiter)
			if s.delimiter == '\t' {
				return strings.Contains(l.text, "\t")
			}
			// In "AA lava, rough" the comma belongs to the definition.
			head, rest, _ := headword(strings.TrimSpace(row[0]))
			return len(row) > 1 && (rest == "" || !isLetters(head))
		})
		if rows > bestRows {
			best, bestRows = s.delimiter, rows
		}
	}
	return best
}

// findColumn picks the first column in which a third of the cells or more are words, unless a later
// one looks more like the list.
func (s layout) findColumn(sample []line) (int, error) {
	chosen, first := 0, []string(nil)
	for s.column = 0; s.delimiter != 0 && !s.flowing && s.column < widestTable; s.column++ {
		var words []string
		for _, l := range sample {
			if entry := spellings(s.entry(l))[0]; isWordlike(entry) {
				words = append(words, entry)
			}
		}
		switch {
		case len(words) == 0 || 3*len(words) < len(sample):
		case first == nil:
			chosen, first = s.column, words
		case !slices.EqualFunc(words, first, strings.EqualFold) && outranks(words, first):
			return 0, fmt.Errorf(`the words may be in column %d (%.20q) or column %d (%.20q): add a first row that has "word" above them`,
				chosen+1, first[0], s.column+1, words[0])
		}
	}
	return chosen, nil
}

// outranks reports whether a later column has a mark of a word list that the first lacks. The first may
// then be hooks or alphagrams, whose letters are in order.
func outranks(later, first []string) bool {
	// Fewer entries or letters than this can be in order by chance.
	const enough = 8
	capitals := func(entry string) bool { return caseOf(entry) == upperCase }
	scrambled := func(entry string) bool { return !slices.IsSorted([]rune(strings.ToUpper(entry))) }
	return 10*distinct(later) >= 9*len(later) && (most(later, capitals) && !most(first, capitals) ||
		len(later) >= enough && inOrder(later) && !inOrder(first) ||
		len(strings.Join(first, ""))-len(first) >= enough && !slices.ContainsFunc(first, scrambled))
}

// readHeads reports whether most first words are in capitals, and whether most have a definition with only a
// space between. Prose looks the same, but its first words are in no order, and they recur or vary in case.
func (s layout) readHeads(sample []line, header bool) (capitals, defined bool) {
	var all, loose []string
	var byCase [letterCases][]string
	for _, l := range sample {
		head, _, setOff := headword(bare(s.unlisted(s.cell(l.text, s.column))))
		if all = append(all, head); !setOff {
			loose, byCase[caseOf(head)] = append(loose, head), append(byCase[caseOf(head)], head)
		}
	}
	const tooFewToTell = 8
	capitals = most(all, func(head string) bool { return caseOf(head) == upperCase })
	alike := slices.ContainsFunc(byCase[:], func(heads []string) bool { return 10*distinct(heads) >= 9*len(loose) })
	return capitals, (s.delimiter == 0 || capitals && !header) && 2*len(loose) > len(sample) &&
		(len(loose) < tooFewToTell || 4*ascents(loose...) >= 3*len(loose) || alike)
}

// findGlossary picks the first column that reads like definitions: texts that seldom recur and, unless
// nothing else stands beside the words, mostly have several words.
func (s layout) findGlossary(sample []line, header []string) (column int, found bool) {
	for s.glossary = s.column; header == nil && s.glossary < widestTable; s.glossary++ {
		var texts []string
		for _, l := range sample {
			if _, text := s.read(l.text); text != "" {
				texts = append(texts, text)
			}
		}
		alone := most(sample, func(l line) bool { return len(cells(l.text, s.delimiter)) <= 2 })
		if len(texts) > 0 && 2*distinct(texts) > len(texts) && (alone || most(texts, func(text string) bool { return strings.Contains(text, " ") })) {
			return s.glossary, true
		}
	}
	return s.column, false
}

// flows reports whether lines hold several words each. Definitions and other columns give themselves
// away by their punctuation, their case, or words that recur.
func (s layout) flows(sample []line) (bool, error) {
	var all, words []string
	var crowded []line
	widths := map[int]bool{}
	for _, l := range sample {
		entries := s.entries(l.text)
		if len(entries) > 1 {
			crowded, widths[len(entries)] = append(crowded, l), true
		}
		for _, entry := range entries {
			if all = append(all, entry); isWordlike(entry) && caseOf(entry) == caseOf(entries[0]) {
				words = append(words, entry)
			}
		}
	}
	// Fewer entries than this can be all different, or in order, by chance.
	const plenty = 50
	table := s.delimiter != 0 && len(widths) == 1
	switch {
	case 2*len(crowded) <= len(sample) || 10*distinct(words) < 9*len(all):
		return false, nil
	case len(all) >= plenty && (inOrder(all) || len(all) > 2*len(sample)):
		return true, nil
	case table && widths[2]:
		return false, nil
	case inOrder(all) || len(sample) == 1:
		return true, nil
	case table:
		return false, nil
	}
	return false, fmt.Errorf("%s may be several words or a word and its definition: "+
		`put one word on each line, or use columns under a header such as "word,definition"`, crowded[0])
}
