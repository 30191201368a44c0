package scrabble_test

import (
	"context"
	"fmt"
	"log"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble"
)

// A game for two is dealt. A real one takes its seed from crypto/rand.
func Example() {
	dictionary := scrabble.NewDictionary(lexicon.English())
	game := engine.Define("SCRABBLE", scrabble.Rules{
		Dictionary: func(string) (*scrabble.Dictionary, error) { return dictionary, nil },
	})
	match, err := game.New(scrabble.Options{Lexicon: dictionary.ID()}, 2, engine.Seed{})
	if err != nil {
		log.Fatal(err)
	}
	match = match.Start()
	player, spectator := match.View(1).(scrabble.View), match.View(engine.Spectator).(scrabble.View)
	fmt.Println(len(player.Hand.Rack), spectator.Hand, spectator.Public.TilesInBag)
	// Output: 7 <nil> 86
}

func ExampleDictionary_Score() {
	play, err := scrabble.NewDictionary(lexicon.English()).Score(scrabble.Board{}, []scrabble.Tile{
		{Row: 8, Column: 8, Letter: "Q"},
		{Row: 8, Column: 9, Letter: "I", Blank: true},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(play.Words[0].Text, play.Words[0].Valid, play.Score)
	// Output: QI true 20
}

func ExampleDictionary_Plays() {
	words, _, err := lexicon.Parse([]byte("quiz\nquit\nit\n"))
	if err != nil {
		log.Fatal(err)
	}
	plays, total, err := scrabble.NewDictionary(words).Plays(context.Background(), scrabble.Board{}, "QUIZT", 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s for %d is the best of %d plays\n", plays[0].Words[0].Text, plays[0].Score, total)
	// Output: QUIZ for 44 is the best of 20 plays
}
