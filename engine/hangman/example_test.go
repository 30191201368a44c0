package hangman_test

import (
	"fmt"
	"log"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/hangman"
)

// Seat 1 sets a phrase and seat 2 guesses it. Each has a view of their own.
func Example() {
	game := engine.Define("HANGMAN", hangman.Rules{})
	match, err := game.New(hangman.Options{Phrase: new("Crème brûlée!")}, 2, engine.Seed{})
	if err != nil {
		log.Fatal(err)
	}
	match = match.Start()
	for _, letter := range []string{"e", "z", "r"} {
		if match, err = match.Play(2, hangman.Move{Letter: letter}); err != nil {
			log.Fatal(err)
		}
	}
	setter, guesser := match.View(1).(hangman.View), match.View(2).(hangman.View)
	fmt.Println(setter.Own)
	fmt.Println(guesser.Public.Phrase, guesser.Public.Tries)
	// Output:
	// crème brûlée!
	// _rè_e _r__ée! 1
}
