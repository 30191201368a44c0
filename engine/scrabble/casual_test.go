package scrabble_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/enginetest"
	"github.com/parlor/parlor/engine/scrabble"
)

func (g *table) casual() *table {
	g.Public.Casual = true
	return g
}

// takeBack undoes the first seat's last turn.
func (g *table) takeBack() *table {
	g.State = g.rules.TakeBack(g.State, 1)
	return g
}

func (g *table) hint() scrabble.Hint {
	g.t.Helper()
	seat := g.Public.OnTurn
	var err error
	if g.Public, g.Hands[seat-1], err = g.rules.Hint(g.t.Context(), g.View(seat)); err != nil {
		g.t.Fatal(err)
	}
	return *g.Hands[seat-1].Hint
}

func TestCasualConformance(t *testing.T) {
	const shared = "AN AS AT BE DO GO HE IN IS IT ME NO ON OR SO TO UP US EAR EAT RED SEA TEN TIE TOE RAIN RETAINS "
	for language, more := range map[string]string{"en": "WE", "es": "CHE ELLA LLE ERRE AÑO ÑA"} {
		t.Run(language, func(t *testing.T) {
			dictionary, takeBacks := dictionaryIn(language, shared+more), 0
			options := dictionary.Options()
			options.Casual = true
			enginetest.Run(t, enginetest.Subject[scrabble.Options, scrabble.Public, scrabble.Hand, scrabble.Secret, scrabble.Move]{
				Rules:   rulesWith(dictionary),
				Options: []scrabble.Options{options},
				RandomMove: func(view scrabble.View, random *rand.Rand) scrabble.Move {
					return randomMove(t, dictionary, view, random)
				},
				Reshuffle: reshuffle,
				Invariant: keepsItsTiles,
				Restored: func(before, after scrabble.State) error {
					takeBacks++
					return sameButForHelp(before, after)
				},
				Games: 3,
			})
			if takeBacks == 0 {
				t.Error("nothing was taken back")
			}
		})
	}
}

func sameButForHelp(before, after scrabble.State) error {
	for i := range before.Hands {
		before.Hands[i].Hint = nil
	}
	before.Public.Help = after.Public.Help
	if !reflect.DeepEqual(before, after) {
		return errors.New("a takeback did not restore the game")
	}
	return nil
}

func TestATakebackRestoresTheRacksThoughTheBagRanOut(t *testing.T) {
	game := rig(t, "EQ", "ACTVVWW", "BSUUUUZ").casual().move(play(across(8, 7, "CAT")), play(across(8, 10, "S")), pass)
	game.takeBack().takeBack().wantStanding("turn 1 : 0 0")
	got := fmt.Sprintln(game.Hands[0].Rack, game.Hands[1].Rack, game.Secret.Bag, game.Public.RackSizes, game.Public.TilesInBag, len(game.Public.Turns))
	if got != "ACTVVWW BSUUUUZ EQ [7 7] 2 0\n" || game.Public.Board != (scrabble.Board{}) {
		t.Errorf("got %s%v", got, game.Public.Board.Rows())
	}
}

func TestATakebackHidesNoHelpAndDropsTheHint(t *testing.T) {
	game := rig(t, "EEEEEEE", "ACT", "BS").casual().move(pass, pass)
	game.hint()
	game.move(pass).hint()
	game.takeBack().takeBack()
	want := []scrabble.Help{{Seat: 1, Hints: 1, TakeBacks: 2}, {Seat: 2, Hints: 1}}
	if !slices.Equal(game.Public.Help, want) || game.Hands[1].Hint != nil {
		t.Errorf("got %+v and %+v", game.Public.Help, game.Hands)
	}
}

func TestNothingFromBeforeSomebodyLeftIsUndoable(t *testing.T) {
	game := rig(t, "", "A", "B", "C").casual().move(pass).forfeit(2, engine.Resigned).move(pass, pass)
	if seats, err := game.rules.Undoable(game.Public); !slices.Equal(seats, []int{3, 1}) || err != nil {
		t.Errorf("got %v and %v", seats, err)
	}
}

func TestTakebacksRunOut(t *testing.T) {
	game := rig(t, "", "A", "B").casual()
	for used := range 201 {
		if _, err := game.move(pass).rules.Undoable(game.Public); (engine.CodeOf(err) == engine.Forbidden) != (used == 200) {
			t.Fatalf("after %d takebacks: %v", used, err)
		}
		game.takeBack()
	}
}

func TestAHintSaysWhereThenHowLongThenTheWord(t *testing.T) {
	game := rigWith(t, dictionaryOf("AT CAT COAT"), "EEEEEEE", "CO", "V").casual()
	game.Public.Board = draw(t, 8, 8, "A T")
	want := scrabble.Hint{Kind: scrabble.TurnPlay, Row: 6, Column: 8, Down: true}
	if got := game.hint(); got != want {
		t.Errorf("the first step is %+v", got)
	}
	if want.Length = 4; game.hint() != want {
		t.Errorf("the second step is %+v", game.Hands[0].Hint)
	}
	if got := game.hint(); !got.Whole() || !slices.Equal(got.Play.Tiles, down(6, 8, "CO")) || got.Play.Words[0].Text != "COAT" {
		t.Errorf("the third step is %+v", got)
	}
	if _, _, err := game.rules.Hint(t.Context(), game.View(1)); engine.CodeOf(err) != engine.Forbidden {
		t.Errorf("a fourth step: %v", err)
	}
	if game.move(pass).Hands[0].Hint != nil || !slices.Equal(game.Public.Help, []scrabble.Help{{Seat: 1, Hints: 3}}) {
		t.Errorf("after the turn: %+v", game.State)
	}
}

func TestAHintOffersTheBestKnownWordThatFitsAndNoOffensiveOne(t *testing.T) {
	for _, test := range []struct{ words, bag, want string }{
		{"HAT SHAFT FATSH SHIT", "EEEEEEE", "HAT"},
		{"SHAFT FAITSH SHIT", "EEEEEEE", "SHAFT"},
		{"FA SHIT", "EEEEEEE", "FA"},
		{"SHIT", "EEEEEEE", "EXCHANGE"},
		{"SHIT", "E", "PASS"},
	} {
		game := rigWith(t, dictionaryOf(test.words), test.bag, "AFHIST", "V").casual()
		hint := game.hint()
		for !hint.Whole() {
			hint = game.hint()
		}
		got := string(hint.Kind)
		if hint.Play != nil {
			got = hint.Play.Words[0].Text
		}
		if got != test.want {
			t.Errorf("among %s: got %s, want %s", test.words, got, test.want)
		}
	}
}

func TestACasualGameHasNoChallenges(t *testing.T) {
	_, err := rulesWith(small()).Seating(scrabble.Options{Casual: true, Challenges: "DOUBLE"})
	wantInvalid(t, err, "challenges")
}

func TestOnlyACasualGameHasHelpAndItIsUnranked(t *testing.T) {
	game := rig(t, "", "ACT", "Q")
	_, undoing := game.rules.Undoable(game.Public)
	_, _, hinting := game.rules.Hint(t.Context(), game.View(1))
	if engine.CodeOf(undoing) != engine.Forbidden || engine.CodeOf(hinting) != engine.Forbidden {
		t.Errorf("got %v and %v", undoing, hinting)
	}
	game.casual().move(play(across(8, 7, "CAT")))
	if again, _ := game.rules.Rematch(game.Public); !again.Casual || game.rules.Standing(game.Public).Unranked == "" {
		t.Errorf("got %+v and %+v", again, game.rules.Standing(game.Public))
	}
}
