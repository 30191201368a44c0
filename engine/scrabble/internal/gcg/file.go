// Package gcg knows how GCG files, the game records of Quackle, macondo and Woogles, are spelled.
// Whether their moves can be made is for package scrabble to say.
package gcg

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/engine"
)

const (
	// MaxEvents is the most events in a file. A game has about 30.
	MaxEvents = 500
	// LostTurnNote follows a pass that a lost challenge forced, for which the format has no event.
	LostTurnNote = "#note The turn was lost to a challenge."

	// maxName characters of a name are kept.
	maxName = 60
)

// File is what a GCG file says.
type File struct {
	Players [2]Player
	// Language is the tag of the tiles' language, if the file shows it, and LanguageLine where it does.
	Language     string
	LanguageLine int
	Events       []Event
}

// Player has a nickname of one word, which opens each of their events.
type Player struct{ Nickname, Name string }

// At adds the line of the file to a refusal.
func At(line int, refusal *engine.Error) error {
	refusal.Details["line"] = line
	return refusal
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Parse reads a file in UTF-8 or, failing that, Latin-1.
func Parse(text string) (*File, error) {
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1252.NewDecoder().String(text) // every byte decodes
	}
	var p parser
	for line := range strings.Lines(lineEnds.Replace(norm.NFC.String(strings.TrimPrefix(text, "\ufeff")))) {
		p.line++
		if err := p.read(strings.TrimSpace(line)); err != nil {
			return nil, err
		}
	}
	if !p.hasPlayers() {
		return nil, noPlayers(1)
	}
	return &p.File, nil
}

type parser struct {
	File
	// line is the number of the line being read, from 1.
	line int
	// inRemark is set after a note, a title or a description, which may run on for any number of lines.
	inRemark bool
	// inNote is set while that remark is a note.
	inNote bool
	// preface is the lines of the notes before the first event.
	preface []string
}

func (p *parser) hasPlayers() bool { return !slices.Contains(p.Players[:], Player{}) }

func (p *parser) read(line string) error {
	switch {
	case line == "":
		p.note(line)
		return nil
	case isPragma(line):
		p.inNote = false
		return p.pragma(line)
	case line[0] == '>':
		return p.event(line[1:])
	case p.inRemark, line[0] == '#':
		p.note(line)
		return nil
	case !p.hasPlayers():
		return noPlayers(p.line)
	}
	return unreadable(p.line)
}

// isPragma tells "#lexicon" from a line of a note such as "#1 on the list".
func isPragma(line string) bool {
	name, marked := strings.CutPrefix(line, "#")
	first, _ := utf8.DecodeRuneInString(name)
	return marked && unicode.IsLetter(first)
}

// note keeps a line, if it is part of a note.
func (p *parser) note(line string) {
	if !p.inNote {
		return
	}
	lines := &p.preface
	if last := len(p.Events) - 1; last >= 0 {
		lines = &p.Events[last].Note
	}
	*lines = append(*lines, harmless(strings.ReplaceAll(line, "\t", " ")))
}

func (p *parser) pragma(line string) error {
	words := strings.Fields(line)
	switch name, arguments := strings.ToLower(words[0]), words[1:]; name {
	case "#player1", "#player2", "#player3", "#player4":
		p.inRemark = false
		return p.player(int(name[len(name)-1]-'1'), arguments)
	case "#note", "#title", "#description", "#comment":
		p.inRemark = true
		if last := len(p.Events) - 1; line == LostTurnNote && last >= 0 && p.Events[last].Kind == Pass {
			p.Events[last].Kind = LostTurn
		} else {
			p.inNote = name == "#note" || name == "#comment"
			p.note(strings.TrimSpace(line[len(words[0]):]))
		}
	case "#lexicon":
		if language := languageOfLexicon(strings.Join(arguments, " ")); p.Language == "" && language != "" {
			p.Language, p.LanguageLine = language, p.line
		}
	case "#tile-distribution":
		if p.Language, p.LanguageLine = languageOfTiles(strings.Join(arguments, " ")), p.line; p.Language == "" {
			return OtherTiles(p.line)
		}
	}
	return nil
}

func (p *parser) player(index int, words []string) error {
	if index >= len(p.Players) || p.Players[index] != (Player{}) {
		return At(p.line, engine.Invalid("text", "Line {line} names a player too many. Give one game of two players.").
			Because("GCG_EXTRA_PLAYER", "line", p.line))
	}
	if len(words) == 0 || words[0] == p.Players[1-index].Nickname {
		return At(p.line, engine.Invalid("text", "Line {line} must give the player a nickname of their own.").
			Because("GCG_NICKNAME", "line", p.line))
	}
	p.Players[index] = Player{Nickname: words[0], Name: cmp.Or(shown(strings.Join(words[1:], " ")), shown(words[0]), "?")}
	return nil
}

// harmless drops from a line what could disturb the text around it.
func harmless(line string) string {
	return string(slices.DeleteFunc([]rune(line), func(char rune) bool { return unicode.In(char, unicode.Cc, unicode.Bidi_Control) }))
}

// shown makes a name harmless, and cuts it short.
func shown(name string) string {
	kept := []rune(harmless(name))
	return strings.TrimSpace(string(kept[:min(len(kept), maxName)]))
}

// event reads a line that began with ">". In a remark, one that is neither a player's nor shaped like
// an event is a quotation.
func (p *parser) event(line string) error {
	head, _, _ := strings.Cut(strings.TrimSpace(line), ":")
	seat, rest := p.speaker(strings.TrimSpace(line))
	event, ok := parseEvent(strings.Fields(rest))
	switch {
	case seat == 0 && !ok && p.inRemark:
		p.note(">" + line)
		return nil
	case !p.hasPlayers():
		return noPlayers(p.line)
	case !ok:
		return unreadable(p.line)
	case seat == 0:
		return At(p.line, engine.Invalid("text", "Line {line} is a turn by {name}, but no #player line has that nickname.").
			Because("GCG_UNKNOWN_PLAYER", "line", p.line, "name", shown(head)))
	case len(p.Events) == MaxEvents:
		return At(p.line, engine.Invalid("text", "Line {line} is past the {max} turns that a game may have.").
			Because("GCG_TOO_MANY_TURNS", "line", p.line, "max", MaxEvents))
	}
	event.Line, event.Seat, event.Note = p.line, seat, p.preface
	p.Events, p.preface, p.inRemark, p.inNote = append(p.Events, event), nil, false, false
	return nil
}

// speaker returns the seat whose nickname opens a line, or 0, and what follows its colon.
// A nickname may itself have a colon, so the longer match counts.
func (p *parser) speaker(line string) (seat int, rest string) {
	_, rest, _ = strings.Cut(line, ":")
	for i, player := range p.Players {
		if after, ok := strings.CutPrefix(line, player.Nickname+":"); ok && (seat == 0 || len(after) < len(rest)) {
			seat, rest = i+1, after
		}
	}
	return seat, rest
}

func noPlayers(line int) error {
	return At(line, engine.Invalid("text", "Line {line} is not how a GCG file begins. It needs the lines #player1 and #player2 first.").
		Because("GCG_NO_PLAYERS", "line", line))
}

func unreadable(line int) error {
	return At(line, engine.Invalid("text", "Line {line} cannot be read. A turn has a nickname, a rack, a square such as 8H, a word, its score and the total.").
		Because("GCG_UNREADABLE_LINE", "line", line))
}
