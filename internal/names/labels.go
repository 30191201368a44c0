package names

import (
	_ "embed"
	"strings"
	"sync"
)

// In this file "ass/es,y" stands for the words ASS, ASSES and ASSY. A star lets other letters come before
// or after. The other marks are those of the roles below.
//
//go:embed offensive.txt
var labelled string

// role is what it means to find a label in a name. One spelling can have several.
type role uint8

const (
	wholeWord role = 1 << iota
	beginning
	ending
	anywhere
	// companion, marked "+big", counts as the edge of a word: BIGASS is found, and BASS is not.
	companion
	// shelter, marked "!scunthorpe", excuses whatever is found inside it.
	shelter
)

// branch is a node in the tree of the labels' letters.
type branch struct {
	letter rune
	roles  role
	next   map[rune]*branch
}

type labels struct {
	root branch
	// spared has the words marked "=Dick", which are harmless when written just so.
	spared map[string]bool
}

var readLabels = sync.OnceValue(func() *labels {
	read := &labels{spared: map[string]bool{}}
	for line := range strings.Lines(labelled) {
		line, _, _ = strings.Cut(line, "#")
		for label := range strings.FieldsSeq(line) {
			if word, ok := strings.CutPrefix(label, "="); ok {
				read.spared[word] = true
				continue
			}
			stem, endings, _ := strings.Cut(strings.Trim(label, "*+!"), "/")
			for suffix := range strings.SplitSeq(","+endings, ",") {
				read.root.add(stem+suffix, roleOf(label))
			}
		}
	}
	return read
})

func roleOf(label string) role {
	switch open := strings.HasSuffix(label, "*"); {
	case label[0] == '+':
		return companion
	case label[0] == '!':
		return shelter
	case label[0] == '*' && open:
		return anywhere
	case label[0] == '*':
		return ending
	case open:
		return beginning
	}
	return wholeWord
}

func (b *branch) add(word string, as role) {
	for _, letter := range word {
		if b.next == nil {
			b.next = map[rune]*branch{}
		}
		if b.next[letter] == nil {
			b.next[letter] = &branch{letter: letter}
		}
		b = b.next[letter]
	}
	b.roles |= as
}
