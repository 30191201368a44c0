package paste

import (
	"fmt"
	"strings"
	"testing"
)

// shown writes each line as word=clue, with # for a heading and ! for too many cells.
func shown(text string) string {
	var parts []string
	for _, line := range Read(text) {
		switch {
		case line.IsHeading:
			parts = append(parts, "#")
		case line.HasMoreCells:
			parts = append(parts, "!")
		default:
			parts = append(parts, strings.TrimSuffix(line.Word+"="+line.Clue, "="))
		}
	}
	return strings.Join(parts, " / ")
}

func TestOneListReadsTheSameHoweverItIsPasted(t *testing.T) {
	const want = "don't=do not / ice cream=cold, sweet / café"
	for name, text := range map[string]string{
		"tabs":                   "don't\tdo not\nice cream\tcold, sweet\ncafé\t\n",
		"colons":                 "don't: do not\rice cream:cold, sweet\rcafé:",
		"dashes":                 "don't - do not\r\n\r\nice cream – cold, sweet\r\n\r\ncafé\r\n",
		"typography":             "\ufeff“don’t”—do not\n ice\u00a0 cream = cold,  sweet\u200b\n**cafe\u0301**",
		"numbers":                "1. don't - do not\n2) ice cream - cold, sweet\n(3) café",
		"numbers without spaces": "9.don't - do not\n10.ice cream - cold, sweet\n11.café",
		"bare numbers":           "1 don't - do not\n2 ice cream - cold, sweet\n3 café",
		"numbers with dashes":    "1 - don't - do not\n2 - ice cream - cold, sweet\n3 - café",
		"letters":                "a. don't: do not\nb. ice cream: cold, sweet\nc. café",
		"a list from Word":       "1.\tdon't - do not\n\uf0b7\tice cream: cold, sweet\n•\tcafé",
		"dashes that lean":       "don't- do not\nice cream– cold, sweet\ncafé",
		"bullets":                "- don't: do not\n* ice cream: cold, sweet\n•café",
		"a column of numbers":    "1\tdon't\tdo not\n2\tice cream\tcold, sweet\n3\tcafé\t\n4\t\t",
		"empty columns and rows": "\tdon't\t\tdo not\t\n\t\t\t\n\tice cream\t\tcold, sweet\n\tcafé",
		"a cell of two lines":    "don't\t\"do\nnot\"\nice cream\tcold, sweet\ncafé",
		"commas":                 "don't,do not\nice cream,\"cold, sweet\"\ncafé,",
		"semicolons":             "don't; do not\nice cream; cold, sweet\ncafé",
	} {
		if got := shown(text); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestHeadingsAreToldFromWords(t *testing.T) {
	for text, want := range map[string]string{
		"Word\tClue\ncat\tpet":                                "# / cat=pet",
		"Animals\n\nNo.\tMeaning\tWord\tPage\n1\tpet\tcat\t7": "# / # / cat=pet",
		"Word\tClue\n1.\tcat\tpet\n2.\tcow\tmoos":             "# / cat=pet / cow=moos",
		"Wort;Bedeutung\nKatze;Tier\nWort;Bedeutung":          "# / Katze=Tier / #",
		"```csv\nword,clue\ncat,a\tpet\n```":                  "# / cat=a pet",
		"word, clue\ncat, pet":                                "# / cat=pet",
		"| Word | Clue |\n|---|---|\n| cat | pet |":           "# / cat=pet",
		"Animals\nMs Lee\n1. cat\n2. dog":                     "# / # / cat / dog",
		"Animals\n\ncat: pet\ncow: moos":                      "# / cat=pet / cow=moos",
		"Week 3: animals\ncat\ndog":                           "# / cat / dog",
		"Learn these:\ncat\n## Farm\ncow":                     "# / cat / # / cow",
		"English\tFrench\ncat\tchat":                          "# / cat=chat",
		"German\tDeutsch\nFrench\tFranzösisch":                "German=Deutsch / French=Französisch",
		"Words\ncat":                                          "# / cat",
		"ice cream\n\ncat\ndog":                               "ice cream / cat / dog",
		"1. word - meaning\n2. cat":                           "word=meaning / cat",
		"answer\nweek\nword":                                  "answer / week / word",
		"cat:\ndog: barks":                                    "cat / dog=barks",
	} {
		if got := shown(text); got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestWhatOnlyLooksLikeLayoutIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"101 Dalmatians\n7 dwarfs\nE. coli":        "101 Dalmatians / 7 dwarfs / E. coli",
		"3.14 - pi\n4.5\n10:30: a time\n-ing":      "3.14=pi / 4.5 / 10:30=a time / -ing",
		"well-known\nready, steady, go\nyes, sir":  "well-known / ready, steady, go / yes, sir",
		"cat: a pet - or not\ndog\tnote: it barks": "cat=a pet - or not / dog=note: it barks",
		"\"Hi\" she said\n'tis":                    "\"Hi\" she said / 'tis",
		"cat, dog, fish":                           "cat / dog / fish",
		"cat,\ndog,\nfish":                         "cat / dog / fish",
		"\tcat\n\t\tdog":                           "cat / dog",
		"cat\tpet\n\tbarks":                        "cat=pet / =barks",
		"cat\tdog\tfish":                           "!",
		" \n\t\n":                                  "",
	} {
		if got := shown(text); got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestALineMayHaveSeveralWords(t *testing.T) {
	for text, want := range map[string]string{
		"1. cat 2. dog 3. ice cream":                     "cat / dog / ice cream",
		"Animals\n1. cat\t3. cow\n2)\tdog\t4)\then":      "# / cat / cow / dog / hen",
		"cat, dog, fish,\ncow, hen, pig":                 "cat / dog / fish / cow / hen / pig",
		"word, clue, page\ncat, pet, 7":                  "# / cat=pet",
		"1. bat: 2. a club\n2. run\tI ran 5. Then I sat": "bat=2. a club / run=I ran 5. Then I sat",
		"pre- and post-war\nun- - not":                   "pre- and post-war / un-=not",
	} {
		if got := shown(text); got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestLinesKeepTheirNumbers(t *testing.T) {
	var numbers []int
	for _, line := range Read("\r\ncat\t\"a\npet\"\r\n\r\ndog\tbarks") {
		numbers = append(numbers, line.Number)
	}
	if got := fmt.Sprint(numbers); got != "[2 5]" {
		t.Error(got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Word\tClue\n1.\t\"a\nb\"\t\n2. c: d\n- \n|,;")
	f.Fuzz(func(t *testing.T, text string) {
		last := 1
		for _, line := range Read(text) {
			if line.Number < last || strings.ContainsAny(line.Word+line.Clue, "\t\r\n") {
				t.Fatalf("after line %d comes %+v", last, line)
			}
			last = line.Number
		}
	})
}
