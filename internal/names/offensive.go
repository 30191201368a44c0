package names

import (
	"slices"
	"strings"
	"unicode"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/parlor/parlor/engine/lexicon"
)

// Mask is what strangers see in place of an offensive name.
const Mask = "***"

// verdicts lets all subscribers to the lobby share one reading of each name.
var verdicts, _ = lru.New[string, bool](4096) // Only a size below 1 fails.

// Public returns a name as strangers see it. Nothing is stored, so a better list also applies to old names.
func Public(name string) string {
	if name == "" {
		return ""
	}
	offensive, known := verdicts.Get(name)
	if !known {
		offensive = isOffensive(name)
		verdicts.Add(name, offensive)
	}
	if offensive {
		return Mask
	}
	return name
}

// find is a label that the glyphs from one index up to another can be read as.
type find struct {
	from, to int
	*branch
	// stretched is set if a letter was doubled, which turns many a rude word into a surname.
	stretched bool
}

// reading is a name with all that was found in it.
type reading struct {
	*labels

	glyphs []glyph
	finds  []find
}

func isOffensive(name string) bool {
	r := reading{labels: readLabels(), glyphs: glyphsOf(name)}
	r.search()
	opens, closes := r.edges()
	return r.hasLongWord() || slices.ContainsFunc(r.finds, func(f find) bool { return r.offends(f, opens[f.from], closes[f.to]) && !r.excused(f) })
}

// search follows every way of reading the name through the tree at once, so no name can make it slow.
func (r *reading) search() {
	var paths, longer []find
	for i, g := range r.glyphs {
		extend := func(path find) {
			if path.to = i + 1; path.branch != nil && !slices.Contains(longer, path) {
				longer = append(longer, path)
				if path.roles != 0 {
					r.finds = append(r.finds, path)
				}
			}
		}
		// A star hides a letter only within a word, and only where that word has begun with a letter of its own.
		if g.readings != alphabet {
			paths = append(paths, find{from: i, branch: &r.root})
		}
		for _, path := range paths {
			for _, letter := range g.readings {
				extend(find{from: path.from, branch: path.next[letter], stretched: path.stretched})
			}
			if path.from < i && g.readings == r.glyphs[i-1].readings {
				path.stretched = path.stretched || !r.inLongRun(i)
				extend(path)
			}
		}
		paths, longer = longer, paths[:0]
	}
}

// inLongRun reports whether a glyph that repeats the one before it is one of three or more.
func (r *reading) inLongRun(i int) bool {
	same := func(j int) bool { return j >= 0 && j < len(r.glyphs) && r.glyphs[j].readings == r.glyphs[i].readings }
	return same(i-2) || same(i+1)
}

func (r *reading) begins(i int) bool { return r.glyphs[i].cut || !r.glyphs[i-1].isLetter() }

func (r *reading) ends(i int) bool {
	return i == len(r.glyphs) || r.glyphs[i].cut || !r.glyphs[i].isLetter()
}

// edges says at which indexes a word can open and close, if companions are set aside.
func (r *reading) edges() (opens, closes []bool) {
	opens, closes = make([]bool, len(r.glyphs)+1), make([]bool, len(r.glyphs)+1)
	for i := range r.glyphs {
		opens[i], closes[i+1] = r.begins(i), r.ends(i+1)
	}
	for _, f := range r.finds {
		opens[f.to] = opens[f.to] || f.roles&companion != 0 && !f.stretched && opens[f.from]
	}
	for _, f := range slices.Backward(r.finds) {
		closes[f.from] = closes[f.from] || f.roles&companion != 0 && !f.stretched && closes[f.to]
	}
	return opens, closes
}

func (r *reading) offends(f find, opens, closes bool) bool {
	span := r.glyphs[f.from:f.to]
	last := span[len(span)-1]
	switch {
	case !slices.ContainsFunc(span, func(g glyph) bool { return !unicode.IsDigit(g.typed) }), last.readings == alphabet:
		return false // "Room 455", "A**"
	case slices.ContainsFunc(span[1:], func(g glyph) bool { return g.cut }):
		return f.roles&anywhere != 0 && opens && closes && !f.stretched // "blow job", but neither "Ana L" nor "Josh Itler"
	case !opens && slices.ContainsFunc(span, func(g glyph) bool { return g.readings == alphabet }), !opens && unicode.IsDigit(last.typed):
		return false // "Josh17"
	case f.stretched:
		return f.roles&anywhere != 0 && opens && closes
	}
	return f.roles&anywhere != 0 || f.roles&beginning != 0 && opens || f.roles&ending != 0 && closes || f.roles&wholeWord != 0 && opens && closes
}

func (r *reading) excused(f find) bool {
	return r.begins(f.from) && r.ends(f.to) && r.spared[typed(r.glyphs[f.from:f.to])] ||
		slices.ContainsFunc(r.finds, func(s find) bool { return s.roles&shelter != 0 && s.from <= f.from && f.to <= s.to })
}

// hasLongWord asks the list that keeps the computer's moves clean. Its short words are no use here:
// among them are Nancy, Jerry and Wang.
func (r *reading) hasLongWord() bool {
	const shortest = 7
	from := 0
	for i := range r.glyphs {
		if r.begins(i) {
			from = i
		}
		if word := (find{from: from, to: i + 1}); word.to-from >= shortest && r.ends(word.to) &&
			lexicon.Offensive(strings.ToUpper(typed(r.glyphs[from:word.to]))) && !r.excused(word) {
			return true
		}
	}
	return false
}

func typed(glyphs []glyph) string {
	var text strings.Builder
	for _, g := range glyphs {
		text.WriteRune(g.typed)
	}
	return text.String()
}
