package wordsets

import "strings"

// A pupil's results are stored as marks: one character for each entry. A finished word's is the
// first of its kind plus the number of tries.
const (
	unfinished = '.'
	firstWon   = '0'
	firstLost  = 'a'
)

// Outcome is how a word ended.
type Outcome struct {
	Won   bool
	Tries int
}

func (o Outcome) mark() byte {
	if o.Won {
		return firstWon + byte(o.Tries)
	}
	return firstLost + byte(o.Tries)
}

// outcomeOf returns nil for an unfinished word.
func outcomeOf(mark byte) *Outcome {
	switch {
	case mark == unfinished:
		return nil
	case mark >= firstLost:
		return &Outcome{Tries: int(mark - firstLost)}
	}
	return &Outcome{Won: true, Tries: int(mark - firstWon)}
}

func noMarks(size int) string { return strings.Repeat(string(unfinished), size) }

func countFinished(marks string) int { return len(marks) - strings.Count(marks, string(unfinished)) }

// withMark gives a word its mark, unless it has one: the first outcome stands.
func withMark(marks string, word int, mark byte) string {
	if marks[word] != unfinished {
		return marks
	}
	return marks[:word] + string(rune(mark)) + marks[word+1:]
}

// wordsLeft returns the places of the unfinished words.
func wordsLeft(marks string) (words []int) {
	for word, mark := range marks {
		if mark == unfinished {
			words = append(words, word)
		}
	}
	return words
}
