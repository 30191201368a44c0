package hangman

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/enginetest"
	"github.com/parlor/parlor/engine/lexicon"
)

var game = engine.Define("HANGMAN", Rules{})

func TestConformance(t *testing.T) {
	enginetest.Run(t, enginetest.Subject[Options, Public, engine.None, Secret, Move]{
		Rules: Rules{},
		Options: []Options{
			{}, {Phrases: CommonWords}, {Phrase: new("Tea at 3")}, {Phrase: new("Où ça, l’été?")},
			{MaxTries: new(3), Gentle: true}, {Phrase: new("Tea at 3"), Solo: true, Clue: "Hot", MaxTries: new(10)},
		},
		RandomMove: func(_ View, random *rand.Rand) Move {
			const keys = "aeiornlptTEA3dymv_ "
			return Move{Letter: string(keys[random.IntN(len(keys))])}
		},
		Reshuffle: func(state State, viewer int, random *rand.Rand) State {
			if viewer == 1 && state.Public.hasSetter() {
				return state
			}
			state.Secret.Phrase = strings.Map(func(r rune) rune {
				if r == hidden {
					return rune("bcfgh"[random.IntN(5)])
				}
				return r
			}, state.Public.Phrase)
			return state
		},
		Invariant: func(state State) error {
			if over := (Rules{}).Standing(state.Public).Over(); over != (state.Public.Solution == state.Secret.Phrase) {
				return fmt.Errorf("the solution is %q and over is %v", state.Public.Solution, over)
			}
			return nil
		},
	})
}

// drawn is a stored game of "order", which every later version must be able to finish.
const drawn = `{"format":1,"seed":"AAAAAAAAAAAAAAAAAAAAAA==","steps":2,` +
	`"public":{"phrase":"_____","guesses":[],"tries":0,"phrases":"CLASSIC"},"secret":{"phrase":"order"}}`

func must(match engine.Match, err error) engine.Match {
	if err != nil {
		panic(err)
	}
	return match
}

func guess(match engine.Match, letters string) engine.Match {
	for _, letter := range letters {
		match = must(match.Play(match.Standing().Turn, Move{Letter: string(letter)}))
	}
	return match
}

func publicOf(match engine.Match) Public {
	view, _ := match.View(engine.Spectator).(View)
	return view.Public
}

func fieldOf(err error) any {
	if refusal, ok := errors.AsType[*engine.Error](err); ok && refusal.Code == engine.InvalidValue {
		return refusal.Details["field"]
	}
	return nil
}

func TestARightGuessRevealsEveryPlaceAndAWrongOneIsATry(t *testing.T) {
	got := publicOf(guess(must(game.Load([]byte(drawn))), "R7"))
	want := Public{Phrase: "_r__r", Guesses: []string{"r", "7"}, Tries: 1, Phrases: Classic}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheScoreIsTheTriesAndTheFifthLoses(t *testing.T) {
	for letters, seat := range map[string]engine.SeatStanding{
		"orde":     {Score: new(0), Result: engine.Won},
		"1234orde": {Score: new(4), Result: engine.Won},
		"ord12345": {Score: new(5), Result: engine.Lost},
	} {
		match := guess(must(game.Load([]byte(drawn))), letters)
		want := engine.Standing{End: engine.Completed, Seats: []engine.SeatStanding{seat}, Table: "HANGMAN/CLASSIC", LowestFirst: true}
		if got := match.Standing(); !reflect.DeepEqual(got, want) || publicOf(match).Solution != "order" {
			t.Errorf("%s: got %+v and %+v", letters, got, publicOf(match))
		}
	}
}

func TestABadOrRepeatedGuessIsRefused(t *testing.T) {
	match := guess(must(game.Load([]byte(drawn))), "oq")
	for _, letter := range []string{"", "ab", " ", "_", "é", "\u212a", "\xe9"} {
		if _, err := match.Play(1, Move{Letter: letter}); fieldOf(err) != "letter" {
			t.Errorf("%q: got %v", letter, err)
		}
	}
	for _, letter := range []string{"o", "Q"} {
		if _, err := match.Play(1, Move{Letter: letter}); engine.CodeOf(err) != AlreadyGuessed {
			t.Errorf("%q: got %v", letter, err)
		}
	}
}

func TestTheClassicPhrasesAllComeUpAndNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var seen []string
	for range 100 {
		seen = append(seen, Rules{}.Setup(Options{}, 1, random).Secret.Phrase)
	}
	slices.Sort(seen)
	if got := strings.Join(slices.Compact(seen), " "); got != "3dhubs filament layer marvin order print" {
		t.Errorf("got %s", got)
	}
}

func TestCommonWordsAreThousandsOfLongInoffensiveWords(t *testing.T) {
	words, shape := CommonWords.phrases(), regexp.MustCompile(`^[a-z]{5,}$`)
	if len(words) < 4000 {
		t.Errorf("only %d words", len(words))
	}
	for _, word := range words {
		if !shape.MatchString(word) || lexicon.Offensive(strings.ToUpper(word)) {
			t.Errorf("%q is unfit", word)
		}
	}
}

func TestARematchDrawsFromTheSameSet(t *testing.T) {
	match := must(game.New(Options{Phrases: CommonWords}, 1, engine.Seed{}))
	if options, err := match.Rematch(); err != nil || options != (Options{Phrases: CommonWords}) {
		t.Errorf("got %+v, %v", options, err)
	}
	if table := match.Standing().Table; table != "HANGMAN/COMMON_WORDS" {
		t.Errorf("the table is %q", table)
	}
}

func TestBadOptionsNameTheirField(t *testing.T) {
	if _, err := game.Seating(Options{Phrases: "FILMS"}); fieldOf(err) != "phrases" {
		t.Errorf("an unknown set: got %v", err)
	}
	for _, phrase := range []string{"", " \t", "?!", "\u200b", "a_b", "a＿b", "a\x00", "a\xff", "да", strings.Repeat("é", 61), strings.Repeat("a", 61)} {
		if _, err := game.Seating(Options{Phrase: &phrase}); fieldOf(err) != "phrase" {
			t.Errorf("%q: got %v", phrase, err)
		}
	}
	seating, err := game.Seating(Options{Phrase: new(" " + strings.Repeat("a", 60) + " ")})
	if err != nil || seating != (engine.Seating{Min: 2, Max: 2}) {
		t.Errorf("the longest phrase: got %+v, %v", seating, err)
	}
}

func TestAPlayersOwnPhrase(t *testing.T) {
	match := must(game.New(Options{Phrase: new("  Tea  at 3 ")}, 2, engine.Seed{})).Start()
	if got := publicOf(guess(match, "t")); got.Phrase != "t__ _t _" || got.Phrases != "" {
		t.Errorf("got %+v", got)
	}
	if _, err := match.Play(1, Move{Letter: "t"}); engine.CodeOf(err) != engine.NotYourTurn {
		t.Errorf("the setter guessed: got %v", err)
	}
	for name, c := range map[string]struct {
		match  engine.Match
		end    engine.EndReason
		winner int
	}{
		"guessed":              {guess(match, "tea3"), engine.Completed, 2},
		"not guessed":          {guess(match, "vwxyz"), engine.Completed, 1},
		"the setter resigns":   {must(match.Forfeit(1, engine.Resigned)), engine.Resigned, 2},
		"the guesser too slow": {must(match.Forfeit(2, engine.TimedOut)), engine.TimedOut, 1},
	} {
		got := c.match.Standing()
		if got.End != c.end || got.Seats[c.winner-1].Result != engine.Won || got.Seats[2-c.winner].Result != engine.Lost {
			t.Errorf("%s: got %+v", name, got)
		}
		if got.Table != "" || got.Seats[0].Score != nil || publicOf(c.match).Solution != "tea at 3" {
			t.Errorf("%s: got %+v and %+v", name, got, publicOf(c.match))
		}
		if _, err := c.match.Rematch(); fieldOf(err) != "gameId" {
			t.Errorf("%s: a rematch gave %v", name, err)
		}
	}
}

func TestOnlyWhoeverSetThePhraseSeesIt(t *testing.T) {
	own := func(match engine.Match) (seen []string) {
		for seat := range 3 {
			view, _ := match.View(seat).(View)
			seen = append(seen, view.Own)
		}
		return seen
	}
	waiting := must(game.New(Options{Phrase: new("Tea")}, 2, engine.Seed{}))
	for _, match := range []engine.Match{waiting, waiting.Start(), guess(waiting.Start(), "tea")} {
		if got := own(match); !slices.Equal(got, []string{"", "tea", ""}) {
			t.Errorf("a spectator and the seats see %q", got)
		}
	}
	if got := own(must(game.Load([]byte(drawn)))); !slices.Equal(got, []string{"", "", ""}) {
		t.Errorf("of a drawn phrase, they see %q", got)
	}
}

func TestPunctuationIsShownAndPlainLettersRevealAccentedOnes(t *testing.T) {
	for _, c := range []struct{ typed, masked, keys, solved string }{
		{"Don’t  stop!", "___'_ ____!", "dontsp", "don't stop!"},
		{"“merry-go-round”", `"_____-__-_____"`, "merygound", `"merry-go-round"`},
		{"CRÈME\u00a0brûlée", "_____ ______", "crembul", "crème brûlée"},
		{"cre\u0300me", "_____", "crem", "crème"},
		{"Straße", "______", "strae", "straße"},
		{"Łódź, Ærø", "____, ___", "lodzaer", "łódź, ærø"},
		{"İz", "__", "iz", "iz"},
		{"\ufeffﬁ\u00adn \u212a", "___ _", "fink", "fin k"},
		{"e\u0323\u0301 & $5", "_ & $_", "e5", "ẹ\u0301 & $5"},
		{strings.Repeat("e\u0301", 60), strings.Repeat("_", 60), "e", strings.Repeat("é", 60)},
	} {
		match := must(game.New(Options{Phrase: &c.typed}, 2, engine.Seed{})).Start()
		if got := publicOf(match).Phrase; got != c.masked {
			t.Errorf("%q begins as %q", c.typed, got)
		}
		if got := publicOf(guess(match, c.keys)); got.Phrase != c.solved || got.Solution != c.solved || got.Tries != 0 {
			t.Errorf("%q ends as %+v", c.typed, got)
		}
	}
}

func TestAGuessThatRevealsOnlyAccentedLettersIsNoMiss(t *testing.T) {
	match := must(game.New(Options{Phrase: new("Süß, Łódź")}, 2, engine.Seed{})).Start()
	if got := publicOf(guess(match, "uxlzb")).Misses(); !slices.Equal(got, []string{"x", "b"}) {
		t.Errorf("the misses are %q", got)
	}
}

func TestALetterThatNoKeyRevealsIsRefusedByName(t *testing.T) {
	for phrase, letter := range map[string]string{"secret Ж": "ж", "secret 猫": "猫", "secret ½": "½", "secret þ": "þ"} {
		_, err := game.Seating(Options{Phrase: &phrase})
		if fieldOf(err) != "phrase" || !strings.Contains(err.Error(), letter) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", phrase, err)
		}
	}
}
