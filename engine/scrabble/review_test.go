package scrabble_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

func TestAReviewShowsWhatWasHeldAndWhatWasMissed(t *testing.T) {
	dictionary := dictionaryOf("HIT HITS IT SHIT")
	game := rig(t, "EEEEEEE", "HIST", "EEEEEEQ")
	game.rules = rulesWith(dictionary)
	game.move(pass, exchange("qe"), play(across(8, 8, "IT"))).forfeit(2, engine.Resigned)
	review, err := dictionary.Review(t.Context(), game.Public, game.records)
	var got []string
	for _, turn := range review {
		line := fmt.Appendf(nil, "%s %s [%s] [%s] missed %d of",
			turn.Turn.Kind, turn.Board.Rows()[7][7:9], turn.Rack, turn.ExchangedTiles, turn.PointsMissed)
		for _, best := range turn.BestPlays {
			line = fmt.Appendf(line, " %s:%d", best.Words[0].Text, best.Score)
		}
		got = append(got, string(line))
	}
	want := []string{
		"PASS .. [HIST] [] missed 14 of HITS:14 HITS:14 HITS:14 HITS:14 HIT:12",
		"EXCHANGE .. [EEEEEEQ] [EQ] missed 0 of",
		"PLAY .. [HIST] [] missed 10 of HITS:14 HITS:14 HITS:14 HITS:14 HIT:12",
		"RESIGN IT [] [] missed 0 of",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and\n%s", err, strings.Join(got, "\n"))
	}
}

func TestAnOffensivePlayThatBeatsTheRestMissesNothing(t *testing.T) {
	game := rig(t, "", "HIST", "Q")
	game.rules = rulesWith(dictionaryOf("IT SHIT"))
	game.move(play(across(8, 8, "SHIT")))
	review, err := dictionaryOf("IT SHIT").Review(t.Context(), game.Public, game.records)
	if err != nil || len(review) != 3 || review[0].PointsMissed != 0 || review[0].BestPlays[0].Score != 4 {
		t.Errorf("got %+v and %v", review, err)
	}
}

func TestReviewAndExportNeedAFinishedGameAndItsRecords(t *testing.T) {
	game := rig(t, "", "A", "B").move(pass)
	refusals := func(records []scrabble.Record) [2]error {
		_, reviewing := small().Review(t.Context(), game.Public, records)
		_, exporting := scrabble.GCG(game.Public, records, []string{"Ada", "Bo"})
		return [2]error{reviewing, exporting}
	}
	for _, err := range refusals(game.records) {
		if engine.CodeOf(err) != engine.GameNotOver {
			t.Errorf("during the game: got %v", err)
		}
	}
	game.forfeit(1, engine.Resigned)
	for _, records := range [][]scrabble.Record{nil, {{Move: pass}}, slices.Repeat(game.records, 2)} {
		if errs := refusals(records); errs[0] == nil || errs[1] == nil {
			t.Errorf("with the records %v: got %v", records, errs)
		}
	}
	three := rig(t, "", "A", "B", "C").forfeit(1, engine.Resigned).forfeit(2, engine.Resigned)
	_, err := scrabble.GCG(three.Public, nil, []string{"Ada", "Bo", "Cy"})
	wantInvalid(t, err, "gameId")
}

func (g *table) wantGCG(first, second, want string) {
	g.t.Helper()
	want = "#character-encoding UTF-8\n#tile-distribution " + strings.ToLower(tilesOf(g.Public).Name()) + strings.ReplaceAll(want, "\t", "") + "\n"
	if got, err := scrabble.GCG(g.Public, g.records, []string{first, second}); err != nil || got != want {
		g.t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
}

func TestGCGOfAGameThatSomeoneWentOutOf(t *testing.T) {
	game := rig(t, "", "BEQ?", "ACST")
	game.Public.OnTurn = 2
	game.move(play(across(8, 7, "CAT")), play(down(7, 8, "B.d")), play(across(8, 10, "S"))).wantGCG("Ada L.", "Bo", `
		#player1 Bo Bo
		#player2 Ada_L Ada L.
		>Bo: ACST 8G CAT +10 10
		>Ada_L: BEQ? H7 B.d +4 4
		>Bo: S 8G ...S +6 16
		>Bo:  (EQ) +11 27
		>Ada_L: EQ (EQ) -11 -7`)
}

func TestGCGOfAGameThatStalled(t *testing.T) {
	rig(t, "EEEEEEE", "EEEEEEQ", "?").move(exchange("q"), pass, pass, pass, pass, pass).wantGCG("Bo", "bo", `
		#player1 Bo_1 Bo
		#player2 bo_2 bo
		>Bo_1: EEEEEEQ -Q +0 0
		>bo_2: ? - +0 0
		>Bo_1: EEEEEEE - +0 0
		>bo_2: ? - +0 0
		>Bo_1: EEEEEEE - +0 0
		>bo_2: ? - +0 0
		>Bo_1: EEEEEEE (EEEEEEE) -7 -7
		>bo_2: ? (?) -0 0`)
}

func TestGCGKeepsNamesAsText(t *testing.T) {
	rig(t, "", "A", "B").move(pass).forfeit(2, engine.TimedOut).wantGCG("Zoë\r\n>Bo: A\u2028#note", "\x00 ", `
		#player1 Zoë_Bo_A_note Zoë _Bo: A _note
		#player2 Player2 Player2
		#description Player2 ran out of time.
		>Zoë_Bo_A_note: A - +0 0`)
}
