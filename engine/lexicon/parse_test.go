package lexicon

import (
	"compress/gzip"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func utf16Bytes(text string, bigEndian bool) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if bigEndian {
			slices.Reverse(pair)
		}
		encoded = append(encoded, pair...)
	}
	return string(encoded)
}

func gzipped(text string) string {
	var packed strings.Builder
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return packed.String()
}

const pets = "ANT CAT DOG EEL"

// readable maps a way of saving a list to the file and its words.
var readable = map[string][2]string{
	"any case and order":     {"Dog\nCAT\neel\naNt\ncat", pets},
	"CRLF and a mark":        {"\ufeffant\r\ncat\r\ndog\r\neel\r\n", pets},
	"CR":                     {"ant\rcat\rdog\reel", pets},
	"UTF-16 with a mark":     {utf16Bytes("\ufeffant\r\ncat\r\ndog\r\neel", false), pets},
	"UTF-16 without":         {utf16Bytes("ant\r\ncat\r\ndog\r\neel", false), pets},
	"big-endian with a mark": {utf16Bytes("\ufeffant\ncat\ndog\neel", true), pets},
	"big-endian without":     {utf16Bytes("ant\ncat\ndog\neel", true), pets},
	"Windows-1252":           {"\x93ant\x94\ncaf\xe9\ncat\ndog\neel", pets},
	"space and comments":     {"# Club list\n\n  ant \n\tcat\n// more\n\u00a0dog # a pet\n-----\neel\n\x1a", pets},
	"quotes":                 {"\"ant\"\n'cat'\n“dog”\n\"eel\",", pets},
	"tournament marks":       {"ANT#\nCAT$\nDOG+\nEEL*", pets},
	"bullets":                {"- ant\n* cat\n• dog\n- eel", pets},

	"capitals and definitions": {"ANT an insect, social [n -S]\nCAT a pet, small\nDOG DOGGED, to follow\nEEL", pets},
	"small definitions":        {"ant an insect\ncat a small pet\ndog a loyal pet\neel a fish", pets},
	"a few definitions":        {"ant\ncat - a pet\nDOG a pet\neel: a fish\nant\nant", pets},
	"frequencies":              {"dog 900\ncat 800\nant 12\neel 3", pets},
	"tabs":                     {"ant\tan insect, small\ncat\tfeline\ndog\t\neel\tfish", pets},
	"one-word definitions":     {"ant,insect\ncat,feline\ndog,canine\neel,fish", pets},
	"parts of speech":          {"ant noun\ncat noun\ndog verb\neel noun", pets},
	"semicolons":               {"sep=;\nant;3,5\ncat;5\n;;\ndog;5\neel;3", pets},
	"a line break in a cell":   {"ant,\"an insect\nthat\nbites\"\ncat,pet\ndog,\"a \"\"good\"\" boy\"\neel,fish", pets},
	"a stray quote":            {"ant,\"an insect\ncat,pet\ndog,\"a pet\neel,fish", pets},
	"a Markdown table":         {"| Word | Score |\n|---|---|\n| ant | 3 |\n| cat | 5 |\n| dog | 5 |\n| eel | 3 |", pets},

	"counts with decimals":        {"900 ANT\n70.5 CAT\n1,200 DOG\n3e-05 EEL", pets},
	"decimal commas":              {"9,5 ant\n7,25 cat\n1,2 dog\n0,3 eel", pets},
	"gzip":                        {gzipped("ant\ncat\ndog\neel"), pets},
	"JSON":                        {`["ant", "cat", "dog", "eel", "ice cream"]`, pets},
	"two spellings":               {"word,pos\nCD player,noun\ncolor/colour,noun\nenquire / inquire,verb\nactor/ress,noun", "COLOR COLOUR ENQUIRE INQUIRE"},
	"an abbreviation in a phrase": {"ant\ncat\nCD player\ndog\neel", pets},
	"pronunciations":              {"ant /ant/ agent\ncat /kat/ a pet\ndog /dog/\neel /il/", pets},
	"the words again in capitals": {"ant,ANT\ncat,CAT\ndog,DOG\neel,EEL", pets},
	"a German header":             {"Bedeutung;Wort\nein Tier;cat\nein Hund;dog", "CAT DOG"},
	"hooks under a header":        {"front\tword\tback\nbcfm\tAD\tdosz\nbt\tAX\te", "AD AX"},
	"few front hooks":             {"\tADZ\te\ns\tAXE\tdls\n\tZOO\tms", "ADZ AXE ZOO"},
	"parts of speech in capitals": {"ant,NOUN\ncat,NOUN\ndog,VERB\neel,NOUN", pets},
	"definitions beside a score":  {"ANT an insect\t3\nCAT a pet\t5\nDOG a pet\t5\nEEL a fish\t3", pets},

	"numbered":            {"1. ant\n2) cat\n3.dog\n4: eel", pets},
	"numbered by a space": {"1 ant\n2 cat\n3 dog\n4 eel", pets},
	"a column of numbers": {"1,ant\n2,cat\n3,dog\n4,eel", pets},
	"a total":             {"ant\ncat\ndog\neel\n4 words", pets},

	"a header":                       {"word\nant\ncat\ndog\neel", pets},
	"a header of columns":            {"Word,Definition\nant,insect\ncat,pet\ndog,pet\neel,fish", pets},
	"a header naming column 3":       {"#,Alphagram,Word\n1,ANT,ANT\n2,ACT,CAT\n3,DGO,DOG\n4,EEL,EEL", pets},
	"a header of other names":        {"Animal,Score\nant,3\ncat,5\ndog,5\neel,3", pets},
	"a header after spaces":          {"WORD DEFINITION\nANT an insect\nCAT a pet\nDOG a pet\nEEL a fish", pets},
	"titles above a header":          {"Animals,\nSpring 2026,\n,\nword,score\nant,3\ncat,5\ndog,5\neel,3", pets},
	"two header rows":                {"Details,Values\nword,count\nant,3\ncat,5\ndog,5\neel,3", pets},
	"a title":                        {"Animals\n\nant\ncat\ndog\neel\nfox", pets + " FOX"},
	"a title out of order":           {"Pets\nANT\nCAT\nDOG\nEEL\nFOX", pets + " FOX"},
	"a title over definitions":       {"Our club words\nant an insect\ncat a pet\ndog a pet\neel a fish\nfox a pest", pets + " FOX"},
	"a row of totals":                {"ant,3\ncat,5\ndog,5\neel,3\nTotal,16", pets},
	"TOTAL in its place":             {"ant,3\ntotal,5", "ANT TOTAL"},
	"a name above numbers":           {"animal,legs\nant,6\ncat,4\ndog,4\neel,0", pets},
	"a gap after the first":          {"Cat\n\ndog\nant\neel", pets},
	"a title of several words":       {"Club word list\nant\ncat\ndog\neel", pets},
	"WORD in its place":              {"word\nwork\nworm", "WORD WORK WORM"},
	"WORD further down":              {"ant\nword\ncat", "ANT CAT WORD"},
	"a definition saying word":       {"ant,insect\nterm,word\ncat,pet", "ANT CAT TERM"},
	"a word added at the top":        {"zen\nant\ncat\ndog\neel", pets + " ZEN"},
	"a capital first word":           {"Ant\ncat\ndog\neel", pets},
	"double spacing":                 {"Eel\n\nant\n\ndog\n\ncat", pets},
	"one line of words":              {"dog cat eel ant", pets},
	"one line with commas":           {"ant, cat, dog, eel", pets},
	"rows of words":                  {"ANT CAT\nDOG EEL", pets},
	"uneven rows with commas":        {"ant, cat, dog,\neel, zen", pets + " ZEN"},
	"definitions in order by chance": {"ant,bug\ncat,feline", "ANT CAT"},
	"definitions first":              {"definition,word\na small pet,cat\na loyal pet,dog", "CAT DOG"},
	"many phrases in a column":       {"ice cream,cold\nhot dog,warm\ncat,pet\ndog,pet", "CAT DOG"},
	"phrases are not cut short":      {"ant\ncat\nice cream\ndog\nICE AGE\neel", pets},
	"phrases in a column":            {"ant,1\nice cream,2\ncat,3\ndog,4\neel,5", pets},
	"accents are not cut short":      {"ant\ncafé\ncat\ncafe\u0301\ndog\neel", pets},
	"punctuation is not either":      {"ant\nx-ray\ncat\ndon't\ndog\n'tis\neel\nmp3", pets},
	"words that fit no board":        {"a\ni\no\nat\nincomprehensibility", "AT"},
}

func TestParseReadsListsAsPeopleSaveThem(t *testing.T) {
	for name, c := range readable {
		t.Run(name, func(t *testing.T) {
			list, report, err := Parse([]byte(c[0]))
			if err != nil {
				t.Fatal(err)
			}
			if got := strings.Join(slices.Collect(list.All()), " "); got != c[1] {
				t.Errorf("got %s, want %s (%s)", got, c[1], report)
			}
		})
	}
}

// unusable maps a file to the cause that its refusal names.
var unusable = map[string]string{
	"":                                  "empty",
	"\ufeff \r\n":                       "empty",
	"# nothing yet":                     "only comments",
	"word,definition\n":                 "heading",
	"cat\n\x1b[1mdog":                   "line 2",
	"dog, cat, eel\nant, zen":           "may be several words",
	"12\n34":                            "no words",
	"кот\nпёс":                          "letters that have no tile",
	"cat\n1+1\n2+2":                     "most of the file",
	"PK\x03\x04\x14\x00":                "Excel",
	"\xd0\xcf\x11\xe0\xa1":              "Excel",
	"\x1f\x8b\x08":                      "gzip",
	"3\nant/SM\ncat\ndog/S":             "unmunch",
	"bcfm\tAD\tdosz":                    `column 1 ("bcfm") or column 2 ("AD")`,
	"BCFM\tAD\tDOSZ\nDFHNPRY\tAH\tAIS":  `has "word" above them`,
	`["ant", "cat", "dog",]`:            "not valid JSON",
	"%PDF-1.7\ncat":                     "PDF",
	"{\\rtf1 cat}":                      "Rich Text",
	"<!DOCTYPE html>\ncat":              "web page",
	`{"cat": 1, "dog": 2}`:              "JSON",
	"\x7fELF\x02\x01\x01\x00cat\ndog\n": "binary",
	"ice cream\nhot dog":                `line 1 "ice cream" may be several words`,
	strings.Repeat("the rain fell on the town\nand nobody came to the door\n", 15): "more than one word",
}

func TestParseNamesWhyAFileIsUnusable(t *testing.T) {
	for file, cause := range unusable {
		if _, _, err := Parse([]byte(file)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want an error about %q", file, err, cause)
		}
	}
}

func TestParseReadsALongRunOfWordsThatIncludesWord(t *testing.T) {
	words := []string{"word"}
	for first := 'z'; first >= 'a'; first-- {
		words = append(words, string(first)+"ay", string(first)+"ow")
	}
	if list := listOf(t, strings.Join(words, ",")); list.Len() != len(words) {
		t.Errorf("got %d of %d words", list.Len(), len(words))
	}
}

func TestTheReportGivesTheFirstFewLinesForEachReason(t *testing.T) {
	_, report, err := Parse([]byte("Word\r\nant\r\n\r\ncat\r\ncat, dog\r\na\r\nb\r\nc\r\nd\r\ne\r\nice cream\r\ncafé\r\n"))
	want := `read 2 words from column 1; ignored 1 repeat; kept 1 definition; took only the first word of 1 line (line 5 "cat, dog"); ` +
		`skipped 1 as a title, heading or total (line 1 "Word"); ` +
		`skipped 5 with one letter (line 6 "a", line 7 "b", line 8 "c" and 2 more); ` +
		`skipped 1 with more than one word (line 11 "ice cream"); skipped 1 with letters that have no tile (line 12 "café")`
	if err != nil || report.String() != want || report.Skipped != 8 {
		t.Errorf("got %d skipped, %v and\n%s\nwant\n%s", report.Skipped, err, report, want)
	}
}

func TestParseStopsUnpackingAtTheLargestSize(t *testing.T) {
	// Files of gzip may be joined, and this one would unpack to 10 GB.
	bomb := strings.Repeat(gzipped(strings.Repeat("a", 1_000_000)), 10_000)
	if _, _, err := Parse([]byte(bomb)); err == nil || !strings.Contains(err.Error(), "larger than 100 MB") {
		t.Errorf("got %v", err)
	}
}

func TestTheReportWarnsPastATwentieth(t *testing.T) {
	for words, want := range map[int]bool{18: true, 19: false} {
		_, report, _ := Parse([]byte("Word\n" + strings.Repeat("cat\n", words) + "x-ray"))
		if got := report.Warning(); (got != "") != want {
			t.Errorf("with %d words, the warning is %q", words, got)
		}
	}
}

func TestParseKeepsDefinitions(t *testing.T) {
	both := map[string]string{"QI": "life force", "ZA": "pizza, for short"}
	for file, want := range map[string]map[string]string{
		"QI life force\nZA pizza, for short":                                 both,
		"qi - life force\nza: pizza, for short\nzo":                          both,
		"1\tqi\tn\tlife force\n2\tza\tn\tpizza, for short":                   both,
		"Meaning,Word\nlife force,qi\n\"pizza,\nfor short\",za\nnothing,x-y": both,
		"word,definition\nqi,\"a \"\"force\"\"\"":                            {"QI": `a "force"`},
		"qi 900\nza 70.5":                        {},
		"word,pos\nqi,noun":                      {},
		"ant,noun\ncat,noun\ndog,verb\neel,noun": {},
	} {
		if _, report, err := Parse([]byte(file)); err != nil || !maps.Equal(report.Definitions, want) {
			t.Errorf("%q: got %q and %v", file, report.Definitions, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range readable {
		f.Add([]byte(c[0]))
	}
	for file := range unusable {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		list, report, err := Parse(file)
		if summary := report.String(); len(summary) > 8000 || strings.Contains(summary, "\n") {
			t.Fatalf("the report is not one short line: %q", summary)
		}
		if err != nil {
			if strings.Contains(err.Error(), "encoded word list") {
				t.Fatalf("something that is not a word was taken for one: %v", err)
			}
			return
		}
		if list.Len() == 0 || list.Len() != report.Words {
			t.Fatalf("the list has %d words, and the report says: %s", list.Len(), report)
		}
	})
}
