package lexicon

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
)

var offensiveEnglish = embedded("offensive")

// Offensive reports whether an English word, given in capitals, is on a model-labelled list of slurs,
// profanity and sexual terms. The word need not be in [English].
func Offensive(word string) bool { return offensiveEnglish().Contains(word) }

// OffensiveIn is [Offensive] for a word of any language, spelled as a [Lexicon] spells it. Other
// languages than English are labelled by stems, so it is true of some harmless words as well.
func OffensiveIn(language, word string) bool {
	if language == englishTag {
		return Offensive(word)
	}
	read, ok := offensiveStems()[language]
	return ok && read().match(word)
}

var offensiveStems = sync.OnceValue(func() map[string]func() *stems {
	const folder = "data/offensive/"
	byLanguage := map[string]func() *stems{}
	for _, path := range must(fs.Glob(data, folder+"*.txt")) {
		language := strings.TrimSuffix(strings.TrimPrefix(path, folder), ".txt")
		byLanguage[language] = sync.OnceValue(func() *stems { return readStems(string(must(data.ReadFile(path)))) })
	}
	return byLanguage
})

// stems are the labels of one language. In its file, "con/s,ne" stands for CON, CONS and CONNE,
// "merd*" for every word that begins so, and "*fick*" for every word with that in it. "!baiss*" spares
// the words that begin so.
type stems struct {
	words, beginnings, spared map[string]bool
	parts                     []string
}

func readStems(text string) *stems {
	s := &stems{words: map[string]bool{}, beginnings: map[string]bool{}, spared: map[string]bool{}}
	for line := range strings.Lines(strings.ToUpper(text)) {
		line, _, _ = strings.Cut(line, "#")
		for label := range strings.FieldsSeq(line) {
			stem, endings, _ := strings.Cut(strings.Trim(label, "!*"), "/")
			switch {
			case label[0] == '!':
				s.spared[stem] = true
			case label[0] == '*':
				s.parts = append(s.parts, stem)
			case strings.HasSuffix(label, "*"):
				s.beginnings[stem] = true
			default:
				for ending := range strings.SplitSeq(","+endings, ",") {
					s.words[stem+ending] = true
				}
			}
		}
	}
	return s
}

func (s *stems) match(word string) bool {
	if s.words[word] {
		return true
	}
	// The longest beginning decides.
	for end := len(word); end >= minTiles; end-- {
		if s.beginnings[word[:end]] || s.spared[word[:end]] {
			return !s.spared[word[:end]]
		}
	}
	return slices.ContainsFunc(s.parts, func(part string) bool { return strings.Contains(word, part) })
}
