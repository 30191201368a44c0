package tileset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold writes an entry of a word list as the language's players would lay it: in capitals, and
// without the accents that its tiles lack. It reports false if the tiles cannot spell the entry.
func (s *Set) Fold(entry string) (word string, ok bool) {
	folded := make([]byte, 0, 64)
	for _, char := range norm.NFC.String(entry) {
		capital := unicode.ToUpper(char)
		// The second test keeps out the likes of a dotless i, whose capital belongs to another letter.
		if get(s.printed, capital) && (char == capital || char == unicode.ToLower(capital)) {
			folded = utf8.AppendRune(folded, capital)
			continue
		}
		plain := s.plain(capital)
		if plain == "" {
			return "", false
		}
		folded = append(folded, plain...)
	}
	if word = string(folded); s.Length(word) == 0 {
		return "", false
	}
	return word, true
}

// plain returns what is played for a capital that is on no tile, or "".
func (s *Set) plain(capital rune) string {
	if i := slices.IndexFunc(s.table.rewrites, func(r rewrite) bool { return r.char == capital }); i >= 0 {
		return s.table.rewrites[i].text
	}
	parts := norm.NFD.String(string(capital))
	if base, size := utf8.DecodeRuneInString(parts); s.table.dropsAccents && size < len(parts) && get(s.printed, base) {
		return parts[:size]
	}
	return ""
}

// AppendNumbers appends the numbers of the tiles that spell a word, given in capitals, and reports
// whether there are such tiles. A word has one spelling: wherever a face such as CH fits, it is used.
func (s *Set) AppendNumbers(numbers []uint8, word string) ([]uint8, bool) {
	for word != "" {
		number, ok := s.firstTile(word)
		if !ok {
			return numbers, false
		}
		numbers, word = append(numbers, uint8(number)), word[len(s.tiles[number].Face):]
	}
	return numbers, true
}

func (s *Set) firstTile(word string) (number int, ok bool) {
	for _, standIn := range s.table.standIns {
		if word[0] == standIn.text[0] && strings.HasPrefix(word, standIn.text) {
			return s.Number(standIn.char)
		}
	}
	char, _ := utf8.DecodeRuneInString(word)
	number, ok = s.Number(char)
	return number, ok && get(s.printed, char)
}

// Length returns how many tiles spell a word, given in capitals, or 0 if none do.
func (s *Set) Length(word string) int {
	numbers, ok := s.AppendNumbers(make([]uint8, 0, 32), word)
	if !ok {
		return 0
	}
	return len(numbers)
}

// Spell writes a word, given in capitals, in the letters of its tiles, and reports whether it could.
func (s *Set) Spell(word string) (letters string, ok bool) {
	numbers, ok := s.AppendNumbers(make([]uint8, 0, 32), word)
	if !ok {
		return "", false
	}
	spelled := make([]byte, 0, 64)
	for _, number := range numbers {
		spelled = utf8.AppendRune(spelled, s.tiles[number].Letter)
	}
	return string(spelled), true
}

// Faces writes letters of either case as their tiles' faces, and keeps any other character.
//
// It undoes [Set.Spell], but the reverse need not hold: a Spanish C and H also read as CH.
func (s *Set) Faces(letters string) string {
	faces := make([]byte, 0, 64)
	for _, letter := range letters {
		if number, ok := s.Number(letter); ok {
			faces = append(faces, s.tiles[number].Face...)
		} else {
			faces = utf8.AppendRune(faces, letter)
		}
	}
	return string(faces)
}
