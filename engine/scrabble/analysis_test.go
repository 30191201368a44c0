package scrabble_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

func opening(rack string, lead int) scrabble.Position {
	return scrabble.Position{Rack: rack, Leads: []int{lead}}
}

func (g *table) position() scrabble.Position {
	return scrabble.Position{Board: g.Public.Board, Rack: g.Hands[g.Public.OnTurn-1].Rack, Leads: []int{0}}
}

func moveOf(choice scrabble.Choice) scrabble.Move {
	if choice.Play != nil {
		return play(choice.Play.Tiles)
	}
	return scrabble.Move{Kind: choice.Kind, Exchange: choice.ExchangedTiles}
}

func TestAnalysisKeepsABlankRatherThanSpendItOnAFewPoints(t *testing.T) {
	choices, err := dictionaryOf("ZAP ZAPPY").Analyze(opening("APYZ?VV", 0), 100)
	if err != nil {
		t.Fatal(err)
	}
	for i, choice := range choices[1:] {
		if before := choices[i]; choice.Equity > before.Equity || choice.WinChance > before.WinChance {
			t.Errorf("%+v comes after %+v", choice, before)
		}
	}
	if best := choices[0]; !strings.Contains(best.Leave, "?") {
		t.Errorf("the best move is %+v", best)
	}
}

func TestAHopelessRackIsExchangedInEveryWayOnce(t *testing.T) {
	choices, err := small().Analyze(opening("IIIUUUV", 0), 100)
	var ways []string
	for _, choice := range choices {
		if choice.Kind == scrabble.TurnExchange && len(choice.ExchangedTiles+choice.Leave) == 7 {
			ways = append(ways, choice.ExchangedTiles)
		}
	}
	slices.Sort(ways)
	if want := 4*4*2 - 1; err != nil || choices[0].Kind != scrabble.TurnExchange || len(ways) != want || len(slices.Compact(ways)) != want {
		t.Errorf("got %v and the exchanges %v", err, ways)
	}
}

func TestAPositionThatNoGameReachesIsRefused(t *testing.T) {
	everything := scrabble.Board{}.Rows()
	var tiles strings.Builder
	for _, kind := range scrabble.TileSet() {
		tiles.WriteString(strings.Repeat(strings.ReplaceAll(kind.Letter, "?", "e"), kind.Count))
	}
	for row := range 9 {
		everything[row] = tiles.String()[1+11*row:][:11] + "...."
	}
	full, _ := scrabble.ParseBoard(everything)
	for field, positions := range map[string][]scrabble.Position{
		"board": {opening("QQ", 0), {Board: draw(t, 8, 8, "at"), Rack: "?", Leads: []int{0}}, {Board: full, Rack: "A", Leads: []int{0}}},
		"rack":  {opening("", 0), opening("A1", 0)},
		"lead":  {opening("A", math.MinInt32)},
		"leads": {{Rack: "A"}, {Rack: "A", Leads: make([]int, 4)}},
	} {
		for _, position := range positions {
			_, quick := small().Analyze(position, 1)
			_, deep := small().AnalyzeDeeply(t.Context(), position, 1)
			_, judging := small().Judge(t.Context(), position, pass)
			for _, err := range []error{quick, deep, judging} {
				wantInvalid(t, err, field)
			}
		}
	}
}

func TestADeepAnalysisGivesWhatItHasAtItsDeadlineAndNothingWhenCancelled(t *testing.T) {
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	quick, _ := small().Analyze(opening("AEHRSTW", 0), 3)
	deep, err := small().AnalyzeDeeply(late, opening("AEHRSTW", 0), 3)
	if err != nil || len(deep) != 3 || deep[0].WinChance != quick[0].WinChance {
		t.Errorf("got %+v and %v, want %+v", deep, err, quick)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := small().AnalyzeDeeply(cancelled, opening("AEHRSTW", 0), 3); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAMoveIsJudgedAsTheAnalysisRanksIt(t *testing.T) {
	for game := deal(t, small(), 2, 3); game.Public.TilesInBag > 0; {
		choices, _ := small().Analyze(game.position(), 8)
		for _, choice := range choices {
			verdict, err := small().Judge(t.Context(), game.position(), moveOf(choice))
			if played := verdict.Played; err != nil || played.Leave != choice.Leave || played.Equity != choice.Equity ||
				played.WinChance != choice.WinChance || verdict.EquityLost != choices[0].Equity-choice.Equity {
				t.Fatalf("got %+v and %v for %+v", verdict, err, choice)
			}
		}
		game.move(moveOf(choices[0]))
	}
}

func TestJudgingRefusesWhatTheRulesDoButOnlyMarksAWord(t *testing.T) {
	position := opening("ACTX", 0)
	for code, move := range map[engine.Code]scrabble.Move{
		scrabble.TilesNotInRack:   play(across(8, 8, "DOG")),
		scrabble.CenterNotCovered: play(across(1, 1, "CAT")),
		engine.InvalidValue:       exchange(""),
	} {
		if _, err := small().Judge(t.Context(), position, move); engine.CodeOf(err) != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
	verdict, err := small().Judge(t.Context(), position, play(down(8, 8, "XTC")))
	if err != nil || verdict.Played.Play.Words[0].Valid || verdict.Played.Leave != "A" {
		t.Errorf("got %+v and %v", verdict, err)
	}
}

func TestAReviewTellsTheStoryOfAGame(t *testing.T) {
	for seats := 2; seats <= 4; seats++ {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) {
			game := deal(t, small(), seats, 5).move(pass)
			if seats == 4 {
				game.forfeit(game.Public.OnTurn, engine.Resigned)
			}
			for game.Public.End == "" {
				position := game.position()
				position.Leads = make([]int, min(seats-1, 2))
				best, _ := small().Analyze(position, 1)
				game.move(moveOf(best[0]))
			}
			review, err := small().Review(t.Context(), game.Public, game.records)
			if err != nil {
				t.Fatal(err)
			}
			numbered, searched := 0, 0
			for i, line := range review {
				total := 0.0
				for _, chance := range line.WinChances {
					total += chance
				}
				if len(line.WinChances) != seats || math.Abs(total-1) > 1e-9 {
					t.Errorf("line %d has the chances %v", i, line.WinChances)
				}
				if line.Rack == "" {
					continue
				}
				if numbered++; line.Number != numbered || line.Verdict == nil {
					t.Fatalf("line %d is %+v", i, line)
				}
				if played := line.Verdict.Played; played.EndgameGain != nil {
					searched++
				} else if lost := line.Verdict.EquityLost; i == 0 && lost < 5 || i > 0 && seats > 2 && lost > 0 {
					t.Errorf("line %d lost %v", i, lost)
				}
			}
			if (searched > 0) != (seats == 2) {
				t.Errorf("%d turns were searched", searched)
			}
			for i, seat := range game.rules.Standing(game.Public).Seats {
				if chance := review[len(review)-1].WinChances[i]; (chance == 1) != (seat.Result == engine.Won) {
					t.Errorf("seat %d has %s with a last chance of %v", i+1, seat.Result, chance)
				}
			}
		})
	}
}

func TestOnlyWholeRacksOfARecordAreJudgedAndAWithdrawnPlayIsAPass(t *testing.T) {
	_, review := reviewFile(t, small(), `#player1 a A
#player2 b B
>a: CAT 8G CAT +10 10
>b: EHORSTX 9G XH +40 40
>b: EHORSTX -- -40 0
>a: AEINRST -3 +0 10
`)
	var got []string
	for _, line := range review {
		judged := "unjudged"
		if line.Verdict != nil {
			judged = fmt.Sprint(line.Verdict.Played.Kind, " ", line.Verdict.EquityLost > 10)
		}
		got = append(got, fmt.Sprint(line.Number, " ", line.Leads, " ", judged, " ", line.WinChances[0] > 0.05 && line.WinChances[1] > 0.05))
	}
	if want := []string{"1 [0] unjudged true", "2 [-10] PASS true true", "0 [] unjudged true", "3 [10] unjudged true"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPoorTilesOnBothSidesDoNotSwingTheChances(t *testing.T) {
	_, review := reviewFile(t, small(), `#player1 a A
#player2 b B
>a: QUUVVWW - +0 0
>b: IIIIIUU - +0 0
>a: QUUVVWW - +0 0
`)
	if alone := review[0].WinChances[0]; math.Abs(alone-review[0].Verdict.Played.WinChance) > 1e-9 {
		t.Errorf("with nothing known of the other rack, the chance is %v and not the move's own", alone)
	}
	// Being on turn is worth about 16 points of chance.
	if swing := review[1].WinChances[0] - review[2].WinChances[0]; swing < 0 || swing > 0.2 {
		t.Errorf("a pass moved the chance by %v", swing)
	}
}
