package engine_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/tictactoe"
)

// Two computer opponents play a match to its end. The loop is the same for every kind of game.
func Example() {
	game := engine.Define("TIC_TAC_TOE", tictactoe.Rules{})
	match, err := game.New(engine.None{}, 2, engine.Seed{})
	if err != nil {
		log.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for match = match.Start(); !match.Standing().Over(); {
		move, err := match.Choose(context.Background(), engine.Hard, random)
		if err != nil {
			log.Fatal(err)
		}
		if match, err = match.Play(match.Standing().Turn, move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(match.Standing().End, match.Standing().Seats[0].Result)
	// Output: COMPLETED DRAWN
}

// A match is saved whole, and goes on from where it was. A refusal has a code and a message.
func ExampleGame_load() {
	game := engine.Define("TIC_TAC_TOE", tictactoe.Rules{})
	center := tictactoe.Square{Row: 2, Column: 2}
	match, _ := game.New(engine.None{}, 2, engine.Seed{})
	match, _ = match.Start().Play(1, center)
	snapshot, _ := match.Save()

	loaded, err := game.Load(snapshot)
	if err != nil {
		log.Fatal(err)
	}
	_, err = loaded.Play(2, center)
	fmt.Println(engine.CodeOf(err))
	fmt.Println(err)
	// Output:
	// OCCUPIED_LOCATION
	// That square is taken. Choose an empty one.
}
