package lexicon

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	quotes = "\"'`“”‘’„«»"
	// marks follow a word in tournament lists, to say which dictionary or edition has it.
	marks = "#$*+^"
	// openers begin a definition or a remark.
	openers = `-–—:=([{<#/"“`
)

var (
	number = regexp.MustCompile(`^[-+]?[.,]?\d[\d.,]*([eE][-+]?\d+)? ?%?$`)
	// bullet begins an item of a list, and counts begin a line of a list of frequencies.
	bullet = regexp.MustCompile(`^(\d+[.):]|[-*•] ) *`)
	counts = regexp.MustCompile(`^([-+]?\d[\d.,]*([eE][-+]?\d+)?%? +)+`)
)

func isLetters(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// isWordlike does not ask whether a language has the tiles.
func isWordlike(text string) bool { return isLetters(text) && utf8.RuneCountInString(text) >= minTiles }

// bare strips the space, quotes and marks around an entry. An apostrophe at one end only stays, so
// that 'tis is not read as TIS.
func bare(entry string) string { return strings.TrimRight(unquoted(entry), marks) }

func unquoted(text string) string {
	text = strings.TrimSpace(text)
	if inner := strings.TrimLeft(text, quotes); inner != text {
		if inside := strings.TrimRight(inner, quotes); inside != inner {
			return strings.TrimSpace(inside)
		}
	}
	return text
}

// headword splits "QI a life force" after its first word. It also reports whether punctuation or spacing
// set that word off from the rest, which is not so in "ice cream".
func headword(text string) (head, rest string, setOff bool) {
	end := strings.IndexAny(text, " \t,;|:=—")
	if end < 0 {
		return bare(text), "", true
	}
	head, rest = bare(text[:end]), strings.TrimSpace(text[end:])
	first, _ := utf8.DecodeRuneInString(rest)
	setOff = text[end] != ' ' || strings.HasPrefix(text[end:], "  ") || strings.ContainsRune(openers+delimiters, first) || number.MatchString(rest)
	return head, rest, setOff
}

// spellings splits "color/colour", but not "km/h" or "actor/ress". Any other entry is its own only spelling.
func spellings(entry string) []string {
	parts := strings.Split(strings.ReplaceAll(entry, " / ", "/"), "/")
	for _, b := range parts {
		a := parts[0]
		if !isWordlike(b) || caseOf(a) != caseOf(b) || a[0] != b[0] && a[len(a)-2:] != b[len(b)-2:] {
			return []string{entry}
		}
	}
	return parts
}

type letterCase int

const (
	upperCase letterCase = iota
	lowerCase
	mixedCase
	letterCases
)

func caseOf(text string) letterCase {
	switch {
	// ß is written among capitals too.
	case !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLower(r) && r != 'ß' }):
		return upperCase
	case !strings.ContainsFunc(text, unicode.IsUpper):
		return lowerCase
	}
	return mixedCase
}

// ascents counts the entries that come after the one before in the alphabet.
func ascents(entries ...string) int {
	n := 0
	for i := 1; i < len(entries); i++ {
		if strings.ToUpper(entries[i-1]) < strings.ToUpper(entries[i]) {
			n++
		}
	}
	return n
}

func inOrder(entries []string) bool { return 10*ascents(entries...) >= 9*(len(entries)-1) }

func distinct(entries []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(entries))))
}

// cells splits a row at each delimiter that is not within a quoted cell. Without a delimiter, it is one cell.
func cells(row string, delimiter byte) []string {
	var found []string
	start, quoted := 0, false
	for i := range len(row) {
		switch {
		case row[i] == '"':
			quoted = !quoted
		case row[i] == delimiter && delimiter != 0 && !quoted:
			found, start = append(found, row[start:i]), i+1
		}
	}
	return append(found, row[start:])
}

func count[T any](items []T, matches func(T) bool) int {
	n := 0
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

func most[T any](items []T, matches func(T) bool) bool { return 2*count(items, matches) > len(items) }
