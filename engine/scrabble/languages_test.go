package scrabble_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

func TestTwoTilesDoNotStandForADoubleButABlankDoes(t *testing.T) {
	dictionary := dictionaryIn("es", "OCHO")
	for text, want := range map[string]scrabble.Word{
		"OČO":  {Text: "OCHO", Score: 14, Valid: true},
		"OčO":  {Text: "OCHO", Score: 4, Valid: true},
		"OCHO": {Text: "OCHO", Score: 18},
	} {
		if got, err := dictionary.Score(scrabble.Board{}, across(8, 8, text)); err != nil || got.Words[0] != want {
			t.Errorf("%s: got %+v and %v", text, got, err)
		}
	}
	game := rigWith(t, dictionary, "", "CHOO", "A")
	_, err := game.rules.Play(game.State, play(across(8, 8, "OCHO")), game.random)
	if engine.CodeOf(err) != scrabble.UnknownWord || !strings.Contains(err.Error(), "Two tiles cannot stand for one") {
		t.Errorf("got %v", err)
	}
	if got := checkedPlays(t, dictionary, scrabble.Board{}, "CHOO"); len(got) != 0 {
		t.Errorf("C and H have the plays %v", got)
	}
}

func TestATileIsGivenByItsLetterOrItsFace(t *testing.T) {
	dictionary := dictionaryIn("es", "ACH AÑ")
	score := func(letter string) (scrabble.Play, error) {
		return dictionary.Score(scrabble.Board{}, append(across(8, 8, "A"), scrabble.Tile{Row: 8, Column: 9, Letter: letter}))
	}
	for given, want := range map[string]string{"Č": "Č", "č": "Č", "CH": "Č", "ch": "Č", "ñ": "Ñ", "n\u0303": "Ñ"} {
		if got, err := score(given); err != nil || got.Tiles[1] != (scrabble.Tile{Row: 8, Column: 9, Letter: want}) {
			t.Errorf("%q: got %+v and %v", given, got, err)
		}
	}
	for _, given := range []string{"", "K", "Á", "?", "CHA", "NN", "\xc4"} {
		_, err := score(given)
		wantInvalid(t, err, "tiles")
	}
}

func TestTheTilesOfAnotherLanguageAreRefused(t *testing.T) {
	rows := scrabble.Board{}.Rows()
	rows[7] = ".......Żół....."
	board, err := polish().ParseBoard(rows)
	if err != nil || !slices.Equal(board.Rows(), rows) {
		t.Fatalf("got %v and %v", board.Rows(), err)
	}
	_, parsing := spanish().ParseBoard(rows)
	_, scoring := spanish().Score(board, across(7, 8, "A"))
	_, _, solving := spanish().Plays(t.Context(), board, "A", 1)
	for _, err := range []error{parsing, scoring, solving} {
		wantInvalid(t, err, "board")
	}
	for _, rack := range []string{"Q", "Ñ", "ŻŻŻŻŻŻŻŻ"} {
		_, _, err = polish().Plays(t.Context(), board, rack, 1)
		wantInvalid(t, err, "rack")
	}
	if _, err := rulesWith(polish()).Seating(scrabble.Options{}); err == nil {
		t.Error("a Polish list was seated with English tiles")
	}
}

func TestAGameKeepsItsLanguage(t *testing.T) {
	game := deal(t, spanish(), 2, 1)
	if options, err := game.rules.Rematch(game.Public); err != nil || options != spanish().Options() {
		t.Errorf("a rematch has %+v and %v", options, err)
	}
	if table := game.rules.Standing(game.Public).Table; table != "SCRABBLE_ES" {
		t.Errorf("its score goes on %s", table)
	}
	if got, want := spanish().TileKinds()[3], (scrabble.TileKind{Letter: "Č", Face: "CH", Value: 5, Count: 1}); got != want {
		t.Errorf("its fourth tile is %+v", got)
	}
}

func spanishGame(t *testing.T) *table {
	t.Helper()
	game := rigWith(t, dictionaryIn("es", "CHURRO"), "", "ČOU?", "AĽÑ")
	game.Public.Lexicon = "list"
	return game.move(play(across(8, 8, "ČUřO")))
}

// Games stored in this form must open in every later version.
func TestTheStoredFormOfASpanishGameIsStable(t *testing.T) {
	wantStored(t, spanishGame(t).State,
		`{"public":{"board":"`+strings.Repeat(".", 112)+"ČUřO"+strings.Repeat(".", 109)+`","racks":[0,3],"bag":0,`+
			`"log":["1 PLAY 14 14 hhČhiUhjřhkO CHURRO 14","2 RACK_PENALTY -17 -17 AĽÑ","1 RACK_BONUS 17 31 AĽÑ"],`+
			`"lexicon":"list","language":"es","end":"COMPLETED"},"hands":[{"rack":""},{"rack":"AĽÑ"}],"secret":{"bag":""}}`)
}

func TestAStoredGameOpensWithoutItsWordList(t *testing.T) {
	match, err := engine.Define("SCRABBLE", rulesWith(polish())).New(polish().Options(), 2, engine.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	match = match.Start()
	stored, _ := match.Save()
	listless := engine.Define("SCRABBLE", scrabble.Rules{Dictionary: func(string) (*scrabble.Dictionary, error) {
		return nil, errors.New("there is no list")
	}})
	loaded, err := listless.Load(stored)
	if err != nil || !reflect.DeepEqual(loaded.View(1), match.View(1)) {
		t.Fatalf("got %v", err)
	}
	if view, _ := loaded.View(1).(scrabble.View); len([]rune(scrabble.Unseen(view))) != 93 {
		t.Errorf("the unseen tiles are %s", scrabble.Unseen(view))
	}
	if _, err := listless.Load([]byte(strings.Replace(string(stored), `"pl"`, `"tlh"`, 1))); err == nil {
		t.Error("a game in a language without tiles was opened")
	}
}

func TestGCGHasDoubleTilesInBrackets(t *testing.T) {
	spanishGame(t).wantGCG("Ana", "Bo", `
		#player1 Ana Ana
		#player2 Bo Bo
		>Ana: [CH]OU? 8H [CH]U[rr]O +14 14
		>Ana:  (A[LL]Ñ) +17 31
		>Bo: A[LL]Ñ (A[LL]Ñ) -17 -17`)
}

func TestEveryLevelPlaysOutAGameInAnotherLanguage(t *testing.T) {
	for level, dictionary := range map[engine.Level]*scrabble.Dictionary{engine.Easy: spanish(), engine.Medium: polish(), engine.Hard: spanish()} {
		// Against two others, HARD does not look ahead, which is slow.
		game := deal(t, dictionary, 3, 1).finish(level)
		if err := keepsItsTiles(game.State); err != nil || game.Public.TilesInBag > 0 {
			t.Errorf("%s left %d tiles in the bag; %v", level, game.Public.TilesInBag, err)
		}
		review, err := dictionary.Review(t.Context(), game.Public, game.records)
		if err != nil || len(review[0].BestPlays) == 0 {
			t.Errorf("the review of %s failed: %v", level, err)
		}
	}
}

func TestNoLevelFormsAWordThatIsOffensiveInItsLanguage(t *testing.T) {
	// The best plays of each rack form the offensive word, as their main word or as a cross-word.
	for language, c := range map[string]struct{ words, board, rack string }{
		"es": {"COÑO CE", "OÑO", "CE"}, "fr": {"MERDE ME", "ERDE", "ME"}, "pl": {"KURWĄ KE", "URWĄ", "KE"},
	} {
		dictionary, rows := dictionaryIn(language, c.words), scrabble.Board{}.Rows()
		rows[7] = "." + c.board + strings.Repeat(".", 14-len([]rune(c.board)))
		game := rigWith(t, dictionary, "AAAAAAAA", c.rack, "A")
		game.Public.Board, _ = dictionary.ParseBoard(rows)
		if plays := checkedPlays(t, dictionary, game.Public.Board, c.rack); len(plays) < 2 {
			t.Fatalf("%s: the plays are %v", language, plays)
		}
		for _, level := range levels {
			after := *game
			if words := after.move(after.choose(level)).words(); slices.Contains(words, strings.Fields(c.words)[0]) {
				t.Errorf("%s formed %v", level, words)
			}
		}
	}
}
