package scrabble_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/enginetest"
	"github.com/parlor/parlor/engine/scrabble"
)

var (
	challenge      = scrabble.Move{Kind: scrabble.Challenge}
	challengeRules = []scrabble.ChallengeRule{scrabble.Single, scrabble.Double, scrabble.FivePoint}
	cat, phony     = play(across(8, 7, "CAT")), play(across(8, 7, "TCA"))
)

// under gives a rigged game a rule for challenges.
func (g *table) under(rule scrabble.ChallengeRule) *table {
	g.Public.Challenges, g.rules = rule, rulesWith(dictionaryOf("AT CAT CATS"))
	return g
}

// wantLines compares the log as it is stored, less the squares of each play.
func (g *table) wantLines(onTurn int, want ...string) {
	g.t.Helper()
	if got := linesOf(g.Public.Turns); !slices.Equal(got, want) || g.Public.OnTurn != onTurn {
		g.t.Errorf("seat %d is on turn after %q, want seat %d after %q", g.Public.OnTurn, got, onTurn, want)
	}
}

func linesOf(turns []scrabble.Turn) (lines []string) {
	for _, turn := range turns {
		text, _ := turn.MarshalText()
		words := strings.Fields(string(text))
		if turn.Play != nil {
			words = slices.Delete(words, 4, 5)
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return lines
}

func (g *table) wantForbidden(move scrabble.Move) *table {
	g.t.Helper()
	if _, err := g.rules.Play(g.State, move, g.random); engine.CodeOf(err) != engine.Forbidden {
		g.t.Errorf("%+v: got %v, want it forbidden", move, err)
	}
	return g
}

func TestAChallengedPhonyRestoresTheRackAndTheBag(t *testing.T) {
	for _, bag := range []string{"AEEIOQSTUZ?", "AZ", ""} {
		game := rig(t, bag, "ACDEFG?", "S").under(scrabble.Double)
		before := game.State
		game.move(play(across(8, 7, "tCA"))).wantLines(2, "1 PLAY 8 8 TCA 8")
		game.move(challenge).wantLines(2, "1 PLAY 8 8 TCA* 8", "1 WITHDRAWN -8 0 TCA")
		if !slices.Equal(game.Hands, before.Hands) || game.Secret.Bag != bag || game.Public.Board != before.Public.Board ||
			game.Public.TilesInBag != len(bag) || !slices.Equal(game.Public.RackSizes, before.Public.RackSizes) {
			t.Errorf("got %+v, want the tiles of %+v", game.State, before)
		}
	}
}

func TestTheRulingNamesOnlyTheBadWords(t *testing.T) {
	rig(t, "EEEEEEEEEE", "ACEEEET", "ATZ").under(scrabble.Single).move(cat, play(across(9, 8, "TZ")), challenge).
		wantLines(1, "1 PLAY 10 10 CAT 10", "2 PLAY 44 44 TZ* 21 AT 2 TZ* 21", "2 WITHDRAWN -44 0 TZ")
}

func TestChallengingAGoodPlay(t *testing.T) {
	for rule, want := range map[scrabble.ChallengeRule]struct {
		onTurn int
		line   string
	}{
		scrabble.Single:    {2, "2 CHALLENGE_LOST 0 0"},
		scrabble.Double:    {1, "2 CHALLENGE_LOST 0 0"},
		scrabble.FivePoint: {2, "1 CHALLENGE_BONUS 5 15"},
	} {
		rig(t, "EEE", "ACT", "S").under(rule).move(cat, challenge).wantForbidden(challenge).wantLines(want.onTurn, "1 PLAY 10 10 CAT 10", want.line)
	}
}

func TestOnlyThePlayJustMadeCanBeChallenged(t *testing.T) {
	rig(t, "EEE", "ACT", "S").under(scrabble.Single).wantForbidden(challenge).move(phony, pass).wantForbidden(challenge).move(pass).wantForbidden(challenge)
	rig(t, "EEE", "ACT", "S").under(scrabble.Void).move(cat).wantForbidden(challenge)
}

func TestGoingOutWaitsForTheOpponent(t *testing.T) {
	out := func(rule scrabble.ChallengeRule, move scrabble.Move) *table {
		game := rig(t, "", "ACT", "S").under(rule).move(move)
		if !game.Public.PassEndsGame() || !game.Public.LastPlayWentOut() {
			t.Error("the game does not show that it waits for a pass")
		}
		return game.wantForbidden(play(across(8, 10, "S"))).wantForbidden(exchange("S"))
	}
	out(scrabble.Double, phony).move(pass).wantLines(0, "1 PLAY 10 10 TCA* 10", "2 PASS 0 0", "2 RACK_PENALTY -1 -1 S", "1 RACK_BONUS 1 11 S")
	out(scrabble.Single, cat).move(challenge).wantLines(0, "1 PLAY 10 10 CAT 10", "2 CHALLENGE_LOST 0 0", "2 RACK_PENALTY -1 -1 S", "1 RACK_BONUS 1 11 S")
	out(scrabble.FivePoint, cat).move(challenge).wantLines(0, "1 PLAY 10 10 CAT 10", "1 CHALLENGE_BONUS 5 15", "2 RACK_PENALTY -1 -1 S", "1 RACK_BONUS 1 16 S")
	out(scrabble.Double, phony).move(challenge, pass, cat).wantLines(2, "1 PLAY 10 10 TCA* 10", "1 WITHDRAWN -10 0 TCA", "2 PASS 0 0", "1 PLAY 10 10 CAT 10")
	out(scrabble.Double, phony).forfeit(2, engine.TimedOut).wantLines(0, "1 PLAY 10 10 TCA* 10", "2 TIMEOUT 0 0")
	out(scrabble.Double, cat).forfeit(1, engine.Resigned).wantLines(0, "1 PLAY 10 10 CAT 10", "1 RESIGN 0 10")
}

func TestWithdrawnPlaysAndLostTurnsCountTowardsAStall(t *testing.T) {
	for _, moves := range [][]scrabble.Move{
		{phony, challenge, pass, phony, challenge, pass, phony, challenge, pass},
		{pass, pass, pass, pass, pass, phony, challenge},
		{cat, challenge, pass, pass, pass, pass, pass},
	} {
		game := rig(t, "EEEEEEEE", "ACT", "ACT").under(scrabble.Double).move(moves[:len(moves)-1]...)
		if before := game.Public.End; before != "" || game.move(moves[len(moves)-1]).Public.End != engine.Completed {
			t.Errorf("the game should end exactly at the last of %q", linesOf(game.Public.Turns))
		}
	}
}

func TestAChallengeBonusCountsWhenATieIsBroken(t *testing.T) {
	// Seat 1 ends on 15 - 10 and seat 2 on 6 - 1.
	game := rig(t, "", "ACQT", "AS").under(scrabble.FivePoint).move(cat, challenge, play(across(8, 10, "S")), pass, pass, pass, pass, pass, pass)
	if seats := game.rules.Standing(game.Public).Seats; *seats[0].Score != *seats[1].Score || seats[0].Result != engine.Won {
		t.Errorf("got %+v after %q", seats, linesOf(game.Public.Turns))
	}
}

func TestTheComputerChallengesExactlyThePhonies(t *testing.T) {
	for _, level := range []engine.Level{engine.Easy, engine.Medium, engine.Hard} {
		for _, c := range []struct {
			bag  string
			move scrabble.Move
			want scrabble.TurnKind
		}{{"EEEEEEEEE", phony, scrabble.Challenge}, {"", phony, scrabble.Challenge}, {"EEEEEEEEE", cat, scrabble.TurnPlay}, {"", cat, scrabble.TurnPass}} {
			if got := rig(t, c.bag, "ACT", "S").under(scrabble.Single).move(c.move).choose(level); got.Kind != c.want {
				t.Errorf("%s answers %v with %s when the bag has %q", level, c.move.Tiles, got.Kind, c.bag)
			}
		}
	}
}

func TestChallengesAreForTwoAndSurviveARematch(t *testing.T) {
	rules, options := rulesWith(small()), scrabble.Options{Challenges: scrabble.FivePoint}
	if seating, err := rules.Seating(options); err != nil || seating.Max != 2 {
		t.Errorf("got %+v and %v", seating, err)
	}
	if again, err := rules.Rematch(rules.Setup(options, 2, nil).Public); err != nil || again != options {
		t.Errorf("got %+v and %v", again, err)
	}
	_, err := rules.Seating(scrabble.Options{Challenges: "TRIPLE"})
	wantInvalid(t, err, "challenges")
}

// The same moves under two word lists must look alike to everyone until the end.
func TestNoViewShowsWhetherAWordIsGood(t *testing.T) {
	good, bad := rig(t, "EEEEEEEE", "ACT", "S").under(scrabble.Double), rig(t, "EEEEEEEE", "ACT", "S").under(scrabble.Double)
	bad.rules = rulesWith(dictionaryOf("AT"))
	for _, move := range []scrabble.Move{cat, play(across(8, 10, "S")), pass} {
		good.move(move)
		bad.move(move)
		for viewer := range 3 {
			if !reflect.DeepEqual(good.View(viewer), bad.View(viewer)) {
				t.Errorf("seat %d sees %+v or %+v", viewer, good.View(viewer), bad.View(viewer))
			}
		}
	}
	bad.forfeit(1, engine.Resigned).wantLines(0, "1 PLAY 10 10 CAT* 10", "2 PLAY 6 6 CATS* 6", "1 PASS 0 10", "1 RESIGN 0 10")
}

func TestAGameWithoutChallengesIsStoredWithoutThem(t *testing.T) {
	game := rig(t, "EEE", "ACT", "S").under(scrabble.Void).move(cat)
	stored, err := json.Marshal([]any{game.Secret, scrabble.Options{Lexicon: "a"}})
	if want := `[{"bag":""},{"lexicon":"a"}]`; err != nil || string(stored) != want {
		t.Errorf("got %s and %v, want %s", stored, err, want)
	}
}

func TestConformanceWithChallenges(t *testing.T) {
	dictionary := dictionaryOf("AN AS AT BE DO GO HE IN IS IT ME NO ON OR SO TO UP US WE EAR EAT RED SEA TEN TIE TOE RAIN RETAINS")
	var options []scrabble.Options
	for _, rule := range challengeRules {
		options = append(options, scrabble.Options{Challenges: rule})
	}
	seen := map[scrabble.TurnKind]bool{}
	enginetest.Run(t, enginetest.Subject[scrabble.Options, scrabble.Public, scrabble.Hand, scrabble.Secret, scrabble.Move]{
		Rules:   rulesWith(dictionary),
		Options: options,
		RandomMove: func(view scrabble.View, random *rand.Rand) scrabble.Move {
			return daringMove(t, dictionary, view, random)
		},
		Reshuffle: func(state scrabble.State, viewer int, random *rand.Rand) scrabble.State {
			state.Secret.Verdicts = strings.Map(func(rune) rune { return rune("+*"[random.IntN(2)]) }, state.Secret.Verdicts)
			return reshuffle(state, viewer, random)
		},
		Invariant: func(state scrabble.State) error {
			for _, turn := range state.Public.Turns {
				seen[turn.Kind] = true
			}
			if err := keepsItsTiles(state); err != nil {
				return err
			}
			return showsBadWordsOnlyWhenDue(dictionary, state.Public)
		},
		Games: 9,
	})
	for _, kind := range []scrabble.TurnKind{scrabble.TurnWithdrawn, scrabble.TurnChallengeLost, scrabble.TurnChallengeBonus, scrabble.TurnRackBonus} {
		if !seen[kind] {
			t.Errorf("no game had a %s", kind)
		}
	}
}

// daringMove adds challenges, and plays of any letters that fit on the board, to randomMove.
func daringMove(t *testing.T, dictionary *scrabble.Dictionary, view scrabble.View, random *rand.Rand) scrabble.Move {
	t.Helper()
	switch roll := random.IntN(10); {
	case roll < 3:
		return challenge
	case roll < 8:
		letters := strings.ReplaceAll(view.Hand.Rack, "?", "e")
		for range 200 {
			lay := []func(int, int, string) []scrabble.Tile{across, down}[random.IntN(2)]
			tiles := lay(1+random.IntN(15), 1+random.IntN(15), letters[random.IntN(1+len(letters)/2):])
			if _, err := dictionary.Score(view.Public.Board, tiles); err == nil {
				return play(tiles)
			}
		}
	}
	return randomMove(t, dictionary, view, random)
}

func showsBadWordsOnlyWhenDue(dictionary *scrabble.Dictionary, public scrabble.Public) error {
	for i, turn := range public.Turns {
		if turn.Play == nil {
			continue
		}
		challenged := i+1 < len(public.Turns) && public.Turns[i+1].Kind.IsRuling()
		for _, word := range turn.Play.Words {
			if want := dictionary.Words().Contains(word.Text) || public.End == "" && !challenged; word.Valid != want {
				return fmt.Errorf("line %d shows %+v", i+1, word)
			}
			if challenged && !word.Valid && !strings.Contains(public.Turns[i+1].BadWords, word.Text) {
				return fmt.Errorf("the ruling on line %d leaves out %s", i+1, word.Text)
			}
		}
	}
	return nil
}
