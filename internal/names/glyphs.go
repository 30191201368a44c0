package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// glyph is one character of a name, as a reader who expects a disguise sees it.
type glyph struct {
	typed rune
	// readings has each small letter that it could stand for.
	readings string
	// cut is set where a word begins, after a gap or as in "BigTom".
	cut bool
}

func (g glyph) isLetter() bool { return unicode.IsLetter(g.typed) }

const alphabet = "abcdefghijklmnopqrstuvwxyz"

// standIns has what Unicode's table of confusable characters lacks: leetspeak, and likenesses that are only rough.
var standIns = map[rune]string{
	'0': "o", '1': "il", '3': "e", '4': "a", '5': "s", '6': "g", '7': "t", '8': "b", '9': "g",
	'@': "a", '$': "s", '!': "i", '¡': "i", '|': "il", '+': "t", '(': "c", '<': "c", '¢': "c", '€': "e", '*': alphabet, '#': alphabet,
	'v': "u", 'µ': "u", 'μ': "u", 'η': "n", 'ε': "e", 'и': "n", 'я': "r", 'ц': "u",
}

var smallCapitals = []rune("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ")

// plain turns into a letter the decorated ones that NFKC leaves, and drops what is drawn as nothing or as a loose accent.
func plain(r rune) rune {
	if r <= unicode.MaxASCII {
		return r
	}
	for _, a := range []rune{'🅐', '🅰', '🇦'} {
		if r >= a && r < a+rune(len(alphabet)) {
			return 'a' + r - a
		}
	}
	if i := slices.Index(smallCapitals, r); i >= 0 {
		return 'a' + rune(i)
	}
	if isIgnorable(r) || unicode.IsMark(r) {
		return -1
	}
	return r
}

// readingsOf returns "" for a character that only separates others.
func readingsOf(r rune) string {
	small := unicode.ToLower(r)
	readings := standIns[small]
	if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return readings
	}
	readings += string(small)
	if r > unicode.MaxASCII {
		// A skeleton begins with the bare letter, and goes on with any accents.
		for _, form := range []rune{small, unicode.ToUpper(r)} {
			bare, _ := utf8.DecodeRuneInString(confusables.Skeleton(string(form)))
			readings += string(unicode.ToLower(bare))
		}
	}
	return readings
}

var sharpS = strings.NewReplacer("ß", "ss", "ẞ", "SS")

func glyphsOf(name string) []glyph {
	var glyphs []glyph
	gap := true
	for _, r := range sharpS.Replace(strings.Map(plain, norm.NFKC.String(name))) {
		readings := readingsOf(r)
		if readings != "" {
			glyphs = append(glyphs, glyph{r, readings, gap})
		}
		gap = readings == ""
	}
	is := func(test func(rune) bool, i int) bool { return i >= 0 && i < len(glyphs) && test(glyphs[i].typed) }
	alone := func(i int) bool { return glyphs[i].cut && (i+1 == len(glyphs) || glyphs[i+1].cut) }
	cuts := make([]bool, len(glyphs))
	for i, g := range glyphs {
		// "aLtErNaTiNg" is one word, and so is "s p a c e d".
		hump := is(unicode.IsUpper, i) && is(unicode.IsLower, i-1) && (is(unicode.IsLower, i-2) || is(unicode.IsLower, i+1) && is(unicode.IsLower, i+2))
		cuts[i] = hump || g.cut && (i == 0 || !alone(i) || !alone(i-1))
	}
	for i, cut := range cuts {
		glyphs[i].cut = cut
	}
	return glyphs
}
