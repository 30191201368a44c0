package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
)

// IsUsername reports whether an account could have this name. It takes the letters of any script,
// with the marks that some need after them. Accounts exist that [NewUsername] would refuse.
func IsUsername(name string) bool {
	for i, r := range name {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' && (i == 0 || !unicode.IsMark(r)) {
			return false
		}
	}
	const shortest = 2
	length := utf8.RuneCountInString(name)
	return length >= shortest && (length <= PlayerLength || fits(name, PlayerLength))
}

// NewUsername tidies the name of a new account, and refuses one that is malformed or made to deceive.
func NewUsername(name string) (string, error) {
	name = Typed(name)
	if !IsUsername(name) || strings.ContainsFunc(name, isIgnorable) {
		return "", engine.Invalid("username", "A username is 2 to {max} letters, digits, _ or -.").
			Because("USERNAME_MALFORMED", "max", PlayerLength)
	}
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '_' || r == '-' }) {
		if scripts := similarScriptsIn(word); len(scripts) > 1 {
			return "", engine.Invalid("username", "A username cannot mix %s and %s letters in one word.", scripts[0], scripts[1]).
				Because("USERNAME_MIXES_SCRIPTS")
		}
	}
	return name, nil
}

// similarScriptsIn names the scripts of a word, among those whose letters pass for each other's.
func similarScriptsIn(word string) (found []string) {
	for _, script := range []string{"Latin", "Cyrillic", "Greek", "Armenian", "Cherokee", "Coptic", "Lisu"} {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Scripts[script], r) }) {
			found = append(found, script)
		}
	}
	return found
}
