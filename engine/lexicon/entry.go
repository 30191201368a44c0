package lexicon

import (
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

func isLetters(text string) bool {
	for i := range len(text) {
		if lower := text[i] | 0x20; lower < 'a' || lower > 'z' {
			return false
		}
	}
	return text != ""
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789.,% ") == "" }

// bare strips the space, quotes and marks around an entry. An apostrophe at one end only stays, so
// that 'tis is not read as TIS.
func bare(entry string) string {
	if isLetters(entry) {
		return entry
	}
	entry = strings.TrimSpace(entry)
	if inner := strings.TrimLeft(entry, quotes); inner != entry {
		if unquoted := strings.TrimRight(inner, quotes); unquoted != inner {
			entry = strings.TrimSpace(unquoted)
		}
	}
	return strings.TrimRight(entry, marks)
}

// judge says why a bare entry is not a word, if it is not.
func judge(entry string) flaw {
	switch letters := isLetters(entry); {
	case letters && len(entry) < minLetters:
		return tooShort
	case letters && len(entry) > maxLetters:
		return tooLong
	case letters:
		return sound
	case entry == "":
		return noWord
	case strings.ContainsFunc(entry, unicode.IsSpace):
		return severalWords
	case strings.ContainsFunc(entry, func(r rune) bool { return r >= utf8.RuneSelf && unicode.In(r, unicode.L, unicode.M) }):
		return accented
	}
	return notLetters
}

// unlisted strips the "12." or bullet that begins an item of a list. A number without punctuation is
// stripped only in a numbered file, because elsewhere "250 words" is a total.
func unlisted(text string, numbered bool) string {
	text = strings.TrimSpace(text)
	rest := strings.TrimLeft(text, "0123456789")
	switch {
	case rest == text:
		for _, bullet := range []string{"- ", "* ", "• "} {
			rest = strings.TrimPrefix(rest, bullet)
		}
	case strings.IndexAny(rest, ".):") == 0:
		rest = rest[1:]
	case !numbered || !strings.HasPrefix(rest, " "):
		return text
	}
	return strings.TrimSpace(rest)
}

// headword splits "QI a life force" after its first word. It also reports whether capitals,
// punctuation or spacing set that word off from the rest, which is not so in "ice cream".
func headword(text string) (head, rest string, setOff bool) {
	end := strings.IndexAny(text, " \t,;|:=—")
	if end < 0 {
		return bare(text), "", true
	}
	head, rest = bare(text[:end]), strings.TrimSpace(text[end:])
	first, _ := utf8.DecodeRuneInString(rest)
	setOff = text[end] != ' ' || strings.HasPrefix(text[end:], "  ") ||
		strings.ContainsRune(openers+delimiters, first) || isNumber(rest) ||
		caseOf(head) == upperCase && caseOf(rest) != upperCase
	return head, rest, setOff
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
	case !strings.ContainsFunc(text, unicode.IsLower):
		return upperCase
	case !strings.ContainsFunc(text, unicode.IsUpper):
		return lowerCase
	}
	return mixedCase
}

// cells splits a row at each delimiter that is not within a quoted cell.
func cells(row string, delimiter byte) []string {
	var found []string
	start, quoted := 0, false
	for i := range len(row) {
		switch {
		case row[i] == '"':
			quoted = !quoted
		case row[i] == delimiter && !quoted:
			found, start = append(found, row[start:i]), i+1
		}
	}
	return append(found, row[start:])
}

// longestCell bounds the lines of one quoted cell, so that a stray quote cannot swallow a file.
const longestCell = 20

// joinQuoted joins the lines of a row whose quoted cell has line breaks in it.
func joinQuoted(lines []line) []line {
	unbalanced := func(l line) bool { return strings.Count(l.text, `"`)%2 == 1 }
	opens := func(l line) bool {
		at := strings.LastIndexByte(strings.ReplaceAll(l.text, `""`, "  "), '"')
		return at > 0 && at < len(l.text)-1 && strings.Contains(delimiters, l.text[at-1:at])
	}
	rows := lines[:0]
	for i := 0; i < len(lines); i++ {
		row := lines[i]
		if unbalanced(row) && opens(row) {
			ahead := lines[i+1 : min(i+longestCell, len(lines))]
			if end := slices.IndexFunc(ahead, unbalanced); end >= 0 && !opens(ahead[end]) {
				for _, l := range ahead[:end+1] {
					row.text += " " + l.text
				}
				i += end + 1
			}
		}
		rows = append(rows, row)
	}
	return rows
}
