package lexicon_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/parlor/parlor/engine/lexicon"
)

func ExampleEnglish() {
	fmt.Println(lexicon.English().Contains("QUIZ"), lexicon.English().Contains("QZ"))
	// Output: true false
}

func ExampleParse() {
	words, _, err := lexicon.Parse([]byte("word,meaning\nqi,life force\nza,pizza\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(words.All()))
	// Output: [QI ZA]
}

func ExampleLexicon_Spell() {
	words, _, err := lexicon.ParseIn("es", []byte("chía\nniño\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words.Spell("chía"))
	fmt.Println(words.Spell("kilo"))
	// Output:
	// CHIA 3
	// KILO 0
}
