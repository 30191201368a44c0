package wordsets

import (
	"cmp"
	"errors"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/internal/wordsets/paste"
)

// Entry is a word of a set. It is stored as JSON.
type Entry struct {
	Phrase string `json:"phrase"`
	// Clue is nil if there is none.
	Clue *string `json:"clue,omitempty"`
}

// game returns the options of the game in which the entry is guessed.
func (e Entry) game(maxTries int, gentle bool) hangman.Options {
	options := hangman.Options{Phrase: &e.Phrase, Solo: true, MaxTries: &maxTries, Gentle: gentle}
	if e.Clue != nil {
		options.Clue = *e.Clue
	}
	return options
}

// Reading is how a text was read.
type Reading struct {
	Entries  []Entry
	Skipped  []Skipped
	Problems []Problem
}

// Skipped is a heading, or a line that repeats an earlier one.
type Skipped struct {
	Line int
	Text string
	// Repeats is nil for a heading.
	Repeats *int
}

// Problem is a line that cannot be used.
type Problem struct {
	Line    int
	Text    string
	Refusal *engine.Error
}

const (
	// quoted is how many characters of a line are enough to find it by.
	quoted = 60
	// mostNamed bounds the skipped lines and the problems of a reading.
	mostNamed = 200
)

// Read finds the words and clues in a pasted text.
func Read(text string) (reading Reading) {
	// A word may come again with another clue, since it may have another meaning.
	firstLine := map[[2]string]int{}
	for _, line := range paste.Read(text) {
		characters := []rune(line.Text)
		begins, word := string(characters[:min(len(characters), quoted)]), strings.ToLower(line.Word)
		entry := Entry{Phrase: line.Word}
		if line.Clue != "" {
			entry.Clue = &line.Clue
		}
		if line.IsHeading {
			reading.Skipped = append(reading.Skipped, Skipped{Line: line.Number, Text: begins})
		} else if earlier, ok := firstLine[[2]string{word, line.Clue}]; ok && !line.HasMoreCells {
			reading.Skipped = append(reading.Skipped, Skipped{Line: line.Number, Text: begins, Repeats: &earlier})
		} else if refused := judge(line, entry, len(reading.Entries)); refused != nil {
			reading.Problems = append(reading.Problems, Problem{Line: line.Number, Text: begins, Refusal: refused})
		} else {
			reading.Entries = append(reading.Entries, entry)
			firstLine[[2]string{word, ""}] = cmp.Or(firstLine[[2]string{word, ""}], line.Number)
			firstLine[[2]string{word, line.Clue}] = line.Number
		}
	}
	reading.Skipped = reading.Skipped[:min(len(reading.Skipped), mostNamed)]
	reading.Problems = reading.Problems[:min(len(reading.Problems), mostNamed)]
	return reading
}

// judge returns why a line cannot be added to so many words, or nil.
func judge(line paste.Line, entry Entry, words int) *engine.Error {
	switch {
	case words == MaxWords || line.Unread:
		return engine.Invalid("text", "A set can have {max} words. Put the rest in another.").Because("TOO_MANY_WORDS", "max", MaxWords)
	case line.HasMoreCells:
		return engine.Invalid("text", "Keep to two columns: the word, then its clue.").Because("TOO_MANY_COLUMNS")
	}
	_, err := hangman.Rules{}.Seating(entry.game(hangman.MaxTries, false))
	refused, _ := errors.AsType[*engine.Error](err)
	return refused
}

// check refuses a reading that cannot become a set.
func (r Reading) check() error {
	if len(r.Problems) > 0 {
		first := r.Problems[0]
		refused := engine.Invalid("text", "Line {line} cannot be used: “{text}”. Change it or take it out.").
			Because("WORD_SET_LINE", "line", first.Line, "text", first.Text)
		refused.Details["line"] = first.Line
		return refused
	}
	if len(r.Entries) == 0 {
		return engine.Invalid("text", "Enter at least one word.").Because("WORD_SET_EMPTY")
	}
	return nil
}
