package lexicon

import (
	"fmt"
	"strings"
)

// Report says what [Parse] made of a file.
type Report struct {
	// Words is the number of different words read.
	Words int
	// Repeats is the number of times that a word came again.
	Repeats int
	// Skipped is the number of entries left out, apart from blank lines and comments.
	Skipped int
	// Definitions has the text that the file gave beside a word, by the word as the list spells it.
	Definitions map[string]string

	language string
	layout   string
	skips    [flaws]tally
	// shortened lines had more after their word, which was taken for a definition.
	shortened tally
}

// tally counts lines and keeps the first few.
type tally struct {
	count    int
	examples []string
}

func (t *tally) add(l line) {
	const kept = 3
	if t.count++; len(t.examples) < kept {
		t.examples = append(t.examples, l.String())
	}
}

func (t *tally) list() string {
	examples := strings.Join(t.examples, ", ")
	if more := t.count - len(t.examples); more > 0 {
		examples += fmt.Sprintf(" and %d more", more)
	}
	return examples
}

// flaw is why an entry is not a word.
type flaw int

const (
	sound flaw = iota
	heading
	tooShort
	tooLong
	severalWords
	foreign
	name
	notLetters
	noWord
	flaws
)

var flawNames = [flaws]string{
	heading:      "as a title, heading or total",
	tooShort:     "with one letter",
	tooLong:      "with more than 15 letters",
	severalWords: "with more than one word",
	foreign:      "with letters that have no tile",
	name:         "as names or abbreviations",
	notLetters:   "with digits or punctuation",
	noWord:       "with no word in the column of words",
}

func (r *Report) skip(why flaw, at line) {
	r.Skipped++
	r.skips[why].add(at)
}

// String is [Report.Lines] on one line.
func (r Report) String() string { return strings.Join(r.Lines(), "; ") }

// Lines sums up the words read, and the first few lines skipped for each reason.
func (r Report) Lines() []string {
	lines := []string{"read " + counted(r.Words, "word") + r.layout}
	if r.Repeats > 0 {
		lines = append(lines, "ignored "+counted(r.Repeats, "repeat"))
	}
	if len(r.Definitions) > 0 {
		lines = append(lines, "kept "+counted(len(r.Definitions), "definition"))
	}
	if r.shortened.count > 0 {
		lines = append(lines, fmt.Sprintf("took only the first word of %s (%s)", counted(r.shortened.count, "line"), r.shortened.list()))
	}
	return append(lines, r.skipped()...)
}

// Warning is empty unless more than a twentieth of the entries were skipped, not counting headings.
func (r Report) Warning() string {
	skipped := r.Skipped - r.skips[heading].count
	entries := r.Words + r.Repeats + skipped
	if 20*skipped <= entries {
		return ""
	}
	return fmt.Sprintf("%d of %d entries (%.0f%%) were skipped: check that the reasons are what you expect",
		skipped, entries, 100*float64(skipped)/float64(entries))
}

func (r Report) skipped() (reasons []string) {
	for why, skips := range r.skips {
		if skips.count > 0 {
			reasons = append(reasons, fmt.Sprintf("skipped %d %s (%s)", skips.count, flawNames[why], skips.list()))
		}
	}
	return reasons
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
