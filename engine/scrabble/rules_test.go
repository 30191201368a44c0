package scrabble_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/enginetest"
	"github.com/parlor/parlor/engine/scrabble"
)

func TestConformance(t *testing.T) {
	const shared = "AN AS AT BE DO GO HE IN IS IT ME NO ON OR SO TO UP US EAR EAT RED SEA TEN TIE TOE RAIN RETAINS "
	for language, subject := range map[string]struct {
		words string
		games int
	}{"en": {"WE", 12}, "es": {"CHE ELLA LLE ERRE AÑO ÑA", 3}, "pl": {"SĄ ĆMA SIĘ ŁA OŃ ÓW OŚ ŹLE AŻ", 3}} {
		t.Run(language, func(t *testing.T) {
			dictionary := dictionaryIn(language, shared+subject.words)
			enginetest.Run(t, enginetest.Subject[scrabble.Options, scrabble.Public, scrabble.Hand, scrabble.Secret, scrabble.Move]{
				Rules:   rulesWith(dictionary),
				Options: []scrabble.Options{dictionary.Options()},
				RandomMove: func(view scrabble.View, random *rand.Rand) scrabble.Move {
					return randomMove(t, dictionary, view, random)
				},
				Reshuffle: reshuffle,
				Invariant: keepsItsTiles,
				Games:     subject.games,
			})
		})
	}
}

func randomMove(t *testing.T, dictionary *scrabble.Dictionary, view scrabble.View, random *rand.Rand) scrabble.Move {
	t.Helper()
	plays, _, _ := dictionary.Plays(t.Context(), view.Public.Board, view.Hand.Rack, 5)
	rack := []rune(view.Hand.Rack)
	some := string(rack[random.IntN(len(rack)):])
	switch roll := random.IntN(10); {
	case roll < 6 && len(plays) > 0:
		return play(plays[random.IntN(len(plays))].Tiles)
	case roll < 7:
		return play(across(random.IntN(16), random.IntN(16), some))
	case roll < 8:
		return exchange(some + "Z")
	case roll < 9:
		return exchange(some)
	}
	return pass
}

// The conformance suite's forfeits come early. These come when racks are short and the bag is empty.
func TestRandomEndgamesWithResignationsKeepTheirTiles(t *testing.T) {
	shortExchanges := 0
	for seed := range 8 {
		seats := 3 + seed%2
		late := deal(t, small(), seats, uint64(seed))
		for late.Public.End == "" && slices.Min(late.Public.RackSizes) == 7 {
			late.move(late.choose(engine.Easy))
		}
		for round := 0; round < 100 && late.Public.End == ""; round++ {
			game := *late
			game.forfeit(1+game.random.IntN(seats), engine.Resigned)
			for game.Public.End == "" {
				view := game.View(game.Public.OnTurn)
				move := randomMove(t, small(), view, game.random)
				if next, err := game.rules.Play(game.State, move, game.random); err == nil {
					if game.State = next; move.Kind == scrabble.TurnExchange && len(view.Hand.Rack) < 7 {
						shortExchanges++
					}
				}
				if err := keepsItsTiles(game.State); err != nil {
					t.Fatalf("after %+v: %v", move, err)
				}
			}
		}
	}
	if shortExchanges < 5 {
		t.Errorf("only %d exchanges were from a short rack", shortExchanges)
	}
}

func reshuffle(state scrabble.State, viewer int, random *rand.Rand) scrabble.State {
	hidden := []rune(scrabble.Unseen(state.View(viewer)))
	random.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
	for i, hand := range state.Hands {
		if i+1 != viewer {
			size := utf8.RuneCountInString(hand.Rack)
			state.Hands[i].Rack, hidden = string(hidden[:size]), hidden[size:]
		}
	}
	state.Secret.Bag = string(hidden)
	return state
}

func keepsItsTiles(state scrabble.State) error {
	tiles := state.Secret.Bag + strings.Map(func(square rune) rune {
		if unicode.IsLower(square) {
			return '?'
		}
		return square
	}, strings.Join(state.Public.Board.Rows(), ""))
	sizes := make([]int, len(state.Hands))
	for i, hand := range state.Hands {
		tiles, sizes[i] = tiles+hand.Rack, utf8.RuneCountInString(hand.Rack)
	}
	for _, kind := range tilesOf(state.Public).Tiles() {
		if count := strings.Count(tiles, string(kind.Letter)); count != kind.Count {
			return fmt.Errorf("there are %d of %s", count, kind.Face)
		}
	}
	if !slices.Equal(sizes, state.Public.RackSizes) || utf8.RuneCountInString(state.Secret.Bag) != state.Public.TilesInBag {
		return errors.New("the public counts of tiles are wrong")
	}
	totals := map[int]int{}
	for _, turn := range state.Public.Turns {
		if totals[turn.Seat] += turn.Score; totals[turn.Seat] != turn.Total {
			return fmt.Errorf("the log does not add up at %+v", turn)
		}
	}
	if want := rackSizesFromLog(state.Public); !slices.Equal(sizes, want) {
		return fmt.Errorf("the racks hold %v tiles, and by the log %v", sizes, want)
	}
	return nil
}

// rackSizesFromLog counts tiles as the rules say: only a play draws more than it gives back.
func rackSizesFromLog(public scrabble.Public) []int {
	sizes := slices.Repeat([]int{7}, len(public.RackSizes))
	bag, playing := 100-7*len(sizes), len(sizes)
	var sizeBefore, bagBefore int
	for _, turn := range public.Turns {
		switch size := &sizes[turn.Seat-1]; turn.Kind {
		case scrabble.TurnPlay:
			sizeBefore, bagBefore = *size, bag
			kept := *size - len(turn.Play.Tiles)
			*size = min(7, kept+bag)
			bag -= *size - kept
		case scrabble.TurnWithdrawn:
			*size, bag = sizeBefore, bagBefore
		case scrabble.TurnResign, scrabble.TurnTimeout:
			if playing--; playing > 1 {
				bag, *size = bag+*size, 0
			}
		}
	}
	return sizes
}

func TestTilesAreDealtAtTheStartAndAnySeatMayGoFirst(t *testing.T) {
	waiting := rulesWith(small()).Setup(scrabble.Options{}, 4, nil)
	if len(waiting.Hands) != 0 || waiting.Public.TilesInBag != 100 || len(scrabble.Unseen(waiting.View(1))) != 100 {
		t.Errorf("before the start: %+v", waiting)
	}
	first := map[int]bool{}
	for seed := range uint64(40) {
		game := deal(t, small(), 4, seed)
		first[game.Public.OnTurn] = true
		if game.Public.TilesInBag != 72 || len(scrabble.Unseen(game.View(1))) != 93 {
			t.Fatalf("after the start: %+v", game.State)
		}
	}
	if len(first) != 4 || first[0] {
		t.Errorf("the first seats were %v", first)
	}
}

func TestAPlayScoresRefillsTheRackAndPassesTheTurn(t *testing.T) {
	game := rig(t, "ZZZZ", "ACEIOU?", "BBDDFFG").move(play([]scrabble.Tile{
		{Row: 8, Column: 9, Letter: "t", Blank: true}, {Row: 8, Column: 7, Letter: "c"}, {Row: 8, Column: 8, Letter: "A"},
	}))
	if game.Public.Board != draw(t, 8, 7, "CAt") || game.Hands[0].Rack != "EIOUZZZ" || game.Public.TilesInBag != 1 {
		t.Errorf("got %+v", game.State)
	}
	game.wantStanding("turn 2 : 8 0")
}

func TestRefusalsComeInTheOrderOfTheRules(t *testing.T) {
	game := rig(t, "ZZZZZZZZZ", "ACEIOTU", "BBDDFFG").move(play(across(8, 7, "CAT")))
	for _, test := range []struct {
		move scrabble.Move
		want engine.Code
	}{
		{scrabble.Move{Kind: scrabble.TurnResign}, engine.InvalidValue},
		{play(across(8, 15, "QQ")), engine.InvalidValue},
		{play(across(8, 7, "Q")), scrabble.TilesNotInRack},
		{play(across(8, 7, "b")), scrabble.TilesNotInRack},
		{play(across(8, 7, "BBB")), scrabble.TilesNotInRack},
		{play(across(8, 7, "B")), engine.OccupiedLocation},
		{play(across(1, 1, "BB")), scrabble.NotConnected},
		{play(across(8, 10, "B")), scrabble.UnknownWord},
		{exchange(""), engine.InvalidValue},
		{exchange("B1"), engine.InvalidValue},
		{exchange("Q"), scrabble.TilesNotInRack},
		{exchange("B"), scrabble.BagTooSmall},
	} {
		if _, err := game.rules.Play(game.State, test.move, game.random); engine.CodeOf(err) != test.want {
			t.Errorf("%+v: got %v, want %s", test.move, err, test.want)
		}
	}
	_, err := game.rules.Play(game.State, play(across(9, 7, "FBG")), game.random)
	refusal, _ := errors.AsType[*engine.Error](err)
	if words := fmt.Sprint(refusal.Details["words"]); words != "[FBG CF TG]" || !strings.HasPrefix(err.Error(), "FBG, CF and TG are not") {
		t.Errorf("got %s and %q", words, err)
	}
}

func TestAMissingWordListIsPassedOn(t *testing.T) {
	missing := errors.New("no such list")
	rules := scrabble.Rules{Dictionary: func(string) (*scrabble.Dictionary, error) { return nil, missing }}
	game := rig(t, "", "ACT", "Q")
	_, seating := rules.Seating(scrabble.Options{})
	_, playing := rules.Play(game.State, play(across(8, 7, "CAT")), game.random)
	_, choosing := rules.Choose(t.Context(), game.View(1), engine.Easy, game.random)
	if !errors.Is(seating, missing) || !errors.Is(playing, missing) || !errors.Is(choosing, missing) {
		t.Errorf("got %v, %v and %v", seating, playing, choosing)
	}
}

func TestAnExchangeDrawsBeforeItPutsBack(t *testing.T) {
	game := rig(t, "EEEEEEE", "JKQVXZ?", "AAAAAAA").move(exchange("?zxvqkj"))
	want := scrabble.Turn{Seat: 1, Kind: scrabble.TurnExchange, Exchanged: 7}
	if game.Hands[0].Rack != "EEEEEEE" || game.Secret.Bag != "JKQVXZ?" || game.Public.Turns[0] != want {
		t.Errorf("got %+v", game.State)
	}
}

func TestAnExchangeFromAShortRackDrawsAsManyAsItGives(t *testing.T) {
	game := rig(t, "", "QV", "AAAAAAA", "B").forfeit(2, engine.Resigned).move(exchange("Q"))
	if game.Hands[0].Rack != "AV" || game.Secret.Bag != "AAAAAAQ" {
		t.Errorf("got %+v", game.State)
	}
}

// wantStanding checks whose turn it is or why the game ended, then each seat's score and result.
func (g *table) wantStanding(want string) *table {
	g.t.Helper()
	standing := g.rules.Standing(g.Public)
	got := fmt.Appendf(nil, "turn %d %s:", standing.Turn, standing.End)
	for _, seat := range standing.Seats {
		got = fmt.Appendf(got, " %d%s", *seat.Score, seat.Result)
	}
	if string(got) != want || standing.Table != scrabble.Table {
		g.t.Errorf("got %q on the table %q, want %q", got, standing.Table, want)
	}
	return g
}

func TestGoingOutGainsWhatTheOthersLose(t *testing.T) {
	game := rig(t, "", "ACT", "Q?", "BE").move(play(across(8, 7, "CAT")))
	game.wantStanding("turn 0 COMPLETED: 24WON -10LOST -4LOST")
	want := []scrabble.Turn{
		{Seat: 2, Kind: scrabble.TurnRackPenalty, Leftover: "Q?", Score: -10, Total: -10},
		{Seat: 3, Kind: scrabble.TurnRackPenalty, Leftover: "BE", Score: -4, Total: -4},
		{Seat: 1, Kind: scrabble.TurnRackBonus, Leftover: "BEQ?", Score: 14, Total: 24},
	}
	if got := game.Public.Turns[1:]; !slices.Equal(got, want) {
		t.Errorf("the log ends with %+v", got)
	}
}

func TestThreeIdleRoundsEndTheGame(t *testing.T) {
	rig(t, "EEEEEEE", "EEEEEEE", "Q").move(exchange("E"), pass, pass, pass, pass).wantStanding("turn 2 : 0 0").
		move(pass).wantStanding("turn 0 COMPLETED: -7WON -10LOST")
}

func TestOnlyTheLastIdleTurnIsSaidToEndTheGame(t *testing.T) {
	for _, racks := range [][]string{{"A", "B"}, {"A", "B", "C"}} {
		game := rig(t, "", racks...)
		for turn := 1; turn <= 3*len(racks); turn++ {
			if said := game.Public.PassEndsGame(); said != (game.move(pass).Public.End != "") {
				t.Errorf("pass %d of %d seats was said to end the game: %v", turn, len(racks), said)
			}
		}
		if game.Public.End == "" || game.Public.PassEndsGame() {
			t.Errorf("after the last pass: %+v", game.Public)
		}
	}
}

func TestAPlayForNoPointsIsNotIdle(t *testing.T) {
	rig(t, "", "E", "A??").move(pass, pass, pass, pass, pass, play(across(8, 8, "at")), pass).wantStanding("turn 2 : 0 0")
}

func TestATieGoesToTheScoreBeforeAdjustments(t *testing.T) {
	idle := slices.Repeat([]scrabble.Move{pass}, 6)
	rig(t, "", "ACQT", "?").move(play(across(8, 7, "CAT"))).move(idle...).wantStanding("turn 0 COMPLETED: 0WON 0LOST")
	rig(t, "", "A", "Q", "E").move(idle...).move(pass, pass, pass).wantStanding("turn 0 COMPLETED: -1DRAWN -10LOST -1DRAWN")
}

func TestOnlyAWinAboveZeroInAGamePlayedToItsEndIsRanked(t *testing.T) {
	idle, cat := slices.Repeat([]scrabble.Move{pass}, 6), play(across(8, 7, "CAT"))
	for name, c := range map[string]struct {
		game   *table
		ranked bool
	}{
		"gone out":              {rig(t, "", "ACT", "Q").move(cat), true},
		"played on without one": {rig(t, "", "ACT", "Q", "B").forfeit(3, engine.Resigned).move(cat).move(idle...), true},
		"passed out with 9":     {rig(t, "", "ACET", "Q").move(cat).move(idle...), true},
		"passed out with 0":     {rig(t, "", "ACQT", "Z").move(cat).move(idle...), false},
		"passed out with -1":    {rig(t, "", "A", "Q").move(idle...), false},
		"resigned":              {rig(t, "", "ACET", "Q").move(cat).forfeit(2, engine.Resigned), false},
		"timed out":             {rig(t, "", "ACET", "Q").move(cat).forfeit(2, engine.TimedOut), false},
	} {
		if got := c.game.rules.Standing(c.game.Public); got.Seats[0].Result != engine.Won || (got.Unranked == "") != c.ranked {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestLeavingLosesWhateverTheScore(t *testing.T) {
	game := rig(t, "", "ACQT", "E").move(play(across(8, 7, "CAT"))).forfeit(1, engine.TimedOut)
	game.wantStanding("turn 0 TIMED_OUT: 10LOST 0WON")
	if kind := game.Public.Turns[1].Kind; kind != scrabble.TurnTimeout || len(game.Public.Turns) != 2 {
		t.Errorf("the log is %+v", game.Public.Turns)
	}
}

func TestTheOthersPlayOnWithTheTilesOfOneWhoLeft(t *testing.T) {
	game := rig(t, "E", "AB", "CD", "F", "G").forfeit(2, engine.Resigned).wantStanding("turn 1 : 0 0LOST 0 0")
	game.forfeit(1, engine.Resigned).wantStanding("turn 3 : 0LOST 0LOST 0 0").move(pass, pass).wantStanding("turn 3 : 0LOST 0LOST 0 0")
	if game.Secret.Bag != "ABCDE" || !slices.Equal(game.Public.RackSizes, []int{0, 0, 1, 1}) {
		t.Errorf("got %+v", game.State)
	}
	game.move(pass, pass, pass, pass).wantStanding("turn 0 COMPLETED: 0LOST 0LOST -4LOST -2WON")
}

func TestLeavingCanCompleteTheIdleRounds(t *testing.T) {
	rig(t, "", "A", "B", "C").move(slices.Repeat([]scrabble.Move{pass}, 8)...).forfeit(3, engine.Resigned).
		wantStanding("turn 0 COMPLETED: -1WON -3LOST 0LOST")
}
