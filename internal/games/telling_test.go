package games

import (
	"testing"

	"github.com/parlor/parlor/engine/scrabble"
)

func TestAChallengeIsToldOnceWithTheChallengersMove(t *testing.T) {
	played := scrabble.Turn{Seat: 1, Kind: scrabble.TurnPlay, Score: 8, Play: &scrabble.Play{Words: []scrabble.Word{{Text: "ZAT"}}}}
	lost, passed := scrabble.Turn{Seat: 2, Kind: scrabble.TurnChallengeLost}, scrabble.Turn{Seat: 2, Kind: scrabble.TurnPass}
	for want, turns := range map[string][]scrabble.Turn{
		"Bo challenged your play, but it stands.":                    {played, lost},
		"Bo challenged your play, but it stands. Bo skipped a turn.": {played, lost, passed},
		"Bo played ZAT for 8.":                                       {played, lost, played},
		"Bo challenged your play off the board (ZAT, QA). Bo skipped a turn.": {
			played, {Seat: 1, Kind: scrabble.TurnWithdrawn, BadWords: "ZAT QA"}, passed,
		},
		"Bo challenged your play, but it stands and gains 5 points.": {
			played, {Seat: 1, Kind: scrabble.TurnChallengeBonus, Score: 5}, {Seat: 2, Kind: scrabble.TurnRackPenalty}, {Seat: 1, Kind: scrabble.TurnRackBonus},
		},
	} {
		if got := tellScrabble(scrabble.View{Public: scrabble.Public{Turns: turns, RackSizes: []int{7, 7}}}, "Bo").In("en"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPassAfterThePlayThatWentOutAcceptsIt(t *testing.T) {
	turns := []scrabble.Turn{{Seat: 1, Kind: scrabble.TurnPlay}, {Seat: 2, Kind: scrabble.TurnPass}, {Seat: 1, Kind: scrabble.TurnRackBonus}}
	for left, want := range []string{"Bo accepted your last play.", "Bo skipped a turn."} {
		if got := tellScrabble(scrabble.View{Public: scrabble.Public{Turns: turns, RackSizes: []int{left, 7}}}, "Bo").In("en"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
