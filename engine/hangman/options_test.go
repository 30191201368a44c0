package hangman

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
)

func solo(options Options) engine.Match {
	options.Solo = true
	return must(game.New(options, 1, engine.Seed{})).Start()
}

func TestAGameIsLostAtItsOwnNumberOfTries(t *testing.T) {
	const wrong = "bdefghijkl"
	for _, tries := range []int{3, 5, 10} {
		match := guess(solo(Options{Phrase: new("cat"), MaxTries: &tries}), wrong[:tries-1])
		if won := guess(match, "cat").Standing().Seats[0].Result; won != engine.Won {
			t.Errorf("one short of %d misses, the word is %q", tries, won)
		}
		if lost := guess(match, "z").Standing().Seats[0].Result; lost != engine.Lost {
			t.Errorf("at %d misses, the word is %q", tries, lost)
		}
	}
}

func TestWhoeverGuessesAloneIsNotShownThePhrase(t *testing.T) {
	seen, _ := json.Marshal(solo(Options{Phrase: new("quokka"), Clue: "A Quokka smiles"}).View(1))
	if strings.Contains(strings.ToLower(string(seen)), "quokka") {
		t.Errorf("the guesser sees %s", seen)
	}
}

func TestAClueHasItsPhraseBlankedOut(t *testing.T) {
	for _, c := range [][3]string{
		{"cat", "Cat, cat cat. A catalogue.", "___, ___ ___. A catalogue."},
		{"don't", "I  don’t\nknow", "I ___ know"},
		{"été", "En ÉTÉ, la société", "En ___, la société"},
		{"c++ (1)", "use C++ (1)", "use ___"},
	} {
		if clue := publicOf(solo(Options{Phrase: &c[0], Clue: c[1]})).Clue; clue != c[2] {
			t.Errorf("%q is shown as %q", c[1], clue)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for name, options := range map[string]Options{
		"two tries":               {MaxTries: new(2)},
		"no tries":                {MaxTries: new(0)},
		"eleven tries":            {MaxTries: new(11)},
		"a clue without a phrase": {Clue: "?"},
		"a long clue":             {Phrase: new("a"), Clue: strings.Repeat("é", maxClueLength+1)},
		"a control character":     {Phrase: new("a"), Clue: "b\x00"},
	} {
		if _, err := game.Seating(options); engine.CodeOf(err) != engine.InvalidValue {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOtherTriesAreUnrankedAndKeptForARematch(t *testing.T) {
	public := publicOf(must(game.New(Options{MaxTries: new(8), Gentle: true}, 1, engine.Seed{})))
	again, err := Rules{}.Rematch(public)
	if err != nil || *again.MaxTries != 8 || !again.Gentle || (Rules{}).Standing(public).Unranked == "" {
		t.Errorf("the rematch has %+v (%v), and the standing is %+v", again, err, Rules{}.Standing(public))
	}
}
