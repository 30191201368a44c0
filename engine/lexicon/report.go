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

	layout string
	skips  [flaws]struct {
		count    int
		examples []string
	}
}

// flaw is why an entry is not a word.
type flaw int

const (
	sound flaw = iota
	heading
	tooShort
	tooLong
	severalWords
	accented
	notLetters
	noWord
	flaws
)

var flawNames = [flaws]string{
	heading:      "as a title or heading",
	tooShort:     "with one letter",
	tooLong:      "with more than 15 letters",
	severalWords: "with more than one word",
	accented:     "with letters outside A to Z",
	notLetters:   "with digits or punctuation",
	noWord:       "with no word in the column of words",
}

const examplesOfEachFlaw = 3

func (r *Report) skip(why flaw, at line) {
	r.Skipped++
	skips := &r.skips[why]
	skips.count++
	if len(skips.examples) < examplesOfEachFlaw {
		skips.examples = append(skips.examples, at.String())
	}
}

// String sums up on one line the words read, and the first few lines skipped for each reason.
func (r Report) String() string {
	summary := "read " + counted(r.Words, "word") + r.layout
	if r.Repeats > 0 {
		summary += "; ignored " + counted(r.Repeats, "repeat")
	}
	if r.Skipped > 0 {
		summary += "; " + r.skipped()
	}
	return summary
}

func (r Report) skipped() string {
	var reasons []string
	for why, skips := range r.skips {
		if skips.count == 0 {
			continue
		}
		examples := strings.Join(skips.examples, ", ")
		if more := skips.count - len(skips.examples); more > 0 {
			examples += fmt.Sprintf(" and %d more", more)
		}
		reasons = append(reasons, fmt.Sprintf("skipped %d %s (%s)", skips.count, flawNames[why], examples))
	}
	return strings.Join(reasons, "; ")
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
