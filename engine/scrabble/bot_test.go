package scrabble_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/engine/scrabble/internal/childwords"
	"github.com/parlor/parlor/engine/scrabble/internal/testwords"
)

var levels = []engine.Level{engine.Easy, engine.Medium, engine.Hard}

func (g *table) words() (words []string) {
	for _, turn := range g.Public.Turns {
		if turn.Play != nil {
			for _, word := range turn.Play.Words {
				words = append(words, word.Text)
			}
		}
	}
	return words
}

func TestEachLevelKeepsToItsWordsAndOutscoresTheOneBelow(t *testing.T) {
	var points []int
	for _, level := range levels {
		sum := 0
		for seats := 2; seats <= 4; seats++ {
			game := deal(t, small(), seats, uint64(seats)).finish(level)
			for _, word := range game.words() {
				if level != engine.Hard && lexicon.Familiarity(word) != lexicon.Everyday && len(word) > 2 || level == engine.Easy && len(word) > 5 {
					t.Errorf("%s formed %s", level, word)
				}
			}
			for _, turn := range game.Public.Turns {
				sum += turn.Score
			}
		}
		points = append(points, sum)
	}
	if points[0] < 1000 || !slices.IsSorted(points) {
		t.Errorf("the levels scored %v", points)
	}
}

func TestABeginnerFormsShortWordsThatAChildKnowsAndScoresLittle(t *testing.T) {
	const games = 4
	points, known, formed := 0, 0, 0
	for seed := range uint64(games) {
		game := deal(t, small(), 2, seed).finish(engine.Beginner)
		for _, word := range game.words() {
			if formed++; childwords.Has("en", word) {
				known++
			}
			if len(word) > 4 {
				t.Errorf("it formed %s", word)
			}
		}
		for _, turn := range game.Public.Turns {
			points += turn.Score
		}
	}
	if mean := points / games / 2; mean < 150 || mean > 190 || known < formed*9/10 {
		t.Errorf("it scored %d a game, and a child knows %d of its %d words", mean, known, formed)
	}
}

func TestCasualLevelsFormARareTwoLetterWordOnlyRatherThanPass(t *testing.T) {
	for _, level := range levels[:2] {
		stuck := func(bag, rack string) *table {
			game := rig(t, bag, rack, "V")
			game.Public.Board = draw(t, 8, 8, "I")
			return game
		}
		for want, game := range map[string]*table{
			"QI": stuck("", "Q"),
			"IF": stuck("", "FQ"),
			"":   stuck("EEEEEEE", "Q"),
			"XI": stuck("EEEEEEE", "X").move(pass, pass, pass, pass),
		} {
			if got := strings.Join(game.move(game.choose(level)).words(), " "); got != want {
				t.Errorf("%s formed %q, want %q", level, got, want)
			}
		}
	}
}

func TestNoLevelFormsAnOffensiveWord(t *testing.T) {
	// The rack has two plays. One forms the offensive word as its main word, and one as a cross-word.
	dictionary, board := dictionaryOf("SHIT SO"), draw(t, 8, 8, "HIT")
	for _, level := range levels {
		game := deal(t, dictionary, 2, 1)
		game.Public.Board, game.Public.OnTurn, game.Hands[0].Rack = board, 1, "OS"
		game.move(pass, pass, pass, pass)
		if plays := checkedPlays(t, dictionary, board, "OS"); len(plays) != 2 {
			t.Fatalf("the plays are %v", plays)
		}
		if move := game.choose(level); move.Kind == scrabble.TurnPlay {
			t.Errorf("%s played %v", level, move.Tiles)
		}
	}
}

// The labels are not part of a list, so they also cover a game that began before a word was labelled.
func TestAPersonMayPlayAWordThatNoLevelDoes(t *testing.T) {
	game := deal(t, dictionaryOf("BINT"), 2, 1)
	game.Public.OnTurn, game.Hands[0].Rack = 1, "BINT"
	for _, level := range levels {
		if move := game.choose(level); move.Kind == scrabble.TurnPlay {
			t.Errorf("%s played %v", level, move.Tiles)
		}
	}
	game.move(play(across(8, 8, "BINT")))
}

func TestCasualLevelsGetByWithAListInAnotherLanguage(t *testing.T) {
	var words []string
	for word := range testwords.Small().All() {
		backwards := []byte(word)
		slices.Reverse(backwards)
		if lexicon.Familiarity(string(backwards)) == lexicon.Rare {
			words = append(words, string(backwards))
		}
	}
	dictionary := dictionaryOf(strings.Join(words, " "))
	for _, level := range levels[:2] {
		if game := deal(t, dictionary, 2, 1).finish(level); game.Public.TilesInBag > 0 {
			t.Errorf("%s gave up with %d tiles in the bag, after %v", level, game.Public.TilesInBag, game.words())
		}
	}
}

func TestHardExchangesABadRackUnlessThatWouldEndTheGame(t *testing.T) {
	game := deal(t, dictionaryOf("US"), 2, 1)
	game.Public.OnTurn, game.Hands[0].Rack = 1, "SUUUVVW"
	if move := game.choose(engine.Hard); !reflect.DeepEqual(move, exchange("UUUVVW")) {
		t.Errorf("got %+v", move)
	}
	if move := game.move(pass, pass, pass, pass).choose(engine.Hard); move.Kind != scrabble.TurnPlay {
		t.Errorf("after two idle rounds: got %+v", move)
	}
}

func TestHardKeepsABlankRatherThanGainAFewPoints(t *testing.T) {
	game := deal(t, dictionaryOf("CHEW CHEWY"), 2, 1)
	game.Public.OnTurn, game.Hands[0].Rack = 1, "CEHRTW?"
	if got := game.move(game.choose(engine.Hard)).words(); !slices.Equal(got, []string{"CHEW"}) {
		t.Errorf("got %v", got)
	}
}

func TestChoosingNeedsARackAndALevel(t *testing.T) {
	game := deal(t, small(), 2, 1)
	if _, err := game.rules.Choose(t.Context(), game.View(engine.Spectator), engine.Easy, game.random); err == nil {
		t.Error("a spectator got a move")
	}
	_, err := game.rules.Choose(t.Context(), game.View(1), "UNBEATABLE", game.random)
	wantInvalid(t, err, "opponents")
}
