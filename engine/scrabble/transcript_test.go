package scrabble_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

const gcgPlayers = "#player1 Zoë Zoë Example\n#player2 Bo\n"

// clubGame has every kind of event.
const clubGame = gcgPlayers + `#lexicon NWL23
>Zoë: ACEHQT? 8G CAT +10 10
#note A safe start,

> as someone said: "safe".
#1 on the list
>Bo: AEESXYZ 8G ...Z +15 15
>Bo: AEESXYZ --  -15 0
>Zoë: EHIQRS? -Q +0 10
>Bo: S 8G ...S +6 6
>Bo: UNKNOWN (challenge) +5 11
>Zoë: EHIIRS? H7 H.t +5 15
>Zoë: (challenge) +0 15
>Bo: AEEEXYZ -3 +0 11
>Zoë: _ - +0 15
>Zoë: (EXYZ) +46 61
>Bo: (time) +-20 -9
`

var clubLines = []string{
	"1 PLAY 10 10 CAT 10 [ACEHQT?]", "2 PLAY 15 15 CATZ* 15 [AEESXYZ]", "2 WITHDRAWN -15 0 CATZ", "1 EXCHANGE 0 10 1 [EHIQRS?]",
	"2 PLAY 6 6 CATS 6 [S] partly", "2 CHALLENGE_BONUS 5 11", "1 PLAY 5 15 HAT* 5 [EHIIRS?]", "2 CHALLENGE_LOST 0 11",
	"2 EXCHANGE 0 11 3 [AEEEXYZ] partly", "1 PASS 0 15 partly", "1 RACK_BONUS 46 61 EXYZ", "2 TIME_PENALTY -20 -9",
}

func readWith(dictionary *scrabble.Dictionary, text string) (*scrabble.Transcript, error) {
	return scrabble.ReadGCG(text, func(string) (*scrabble.Dictionary, error) { return dictionary, nil })
}

func reviewFile(t *testing.T, dictionary *scrabble.Dictionary, text string) (*scrabble.Transcript, []scrabble.ReviewTurn) {
	t.Helper()
	game, err := readWith(dictionary, text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	review, err := game.Review(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return game, review
}

func reviewLines(review []scrabble.ReviewTurn) (lines []string) {
	for _, turn := range review {
		line := linesOf([]scrabble.Turn{turn.Turn})[0]
		if turn.Rack != "" {
			line += " [" + turn.Rack + "]"
		}
		if turn.Partial {
			line += " partly"
		}
		lines = append(lines, line)
	}
	return lines
}

func TestAGCGFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	changed := func(oldAndNew ...string) string { return strings.NewReplacer(oldAndNew...).Replace(clubGame) }
	for name, text := range map[string]string{
		"plain":                   clubGame,
		"Windows":                 "\ufeff" + changed("\n", "\r\n"),
		"old Mac":                 changed("\n", "\r"),
		"Latin-1":                 changed("ë", "\xeb"),
		"accents apart":           changed(">Zoë", ">Zoe\u0308"),
		"pasted":                  changed(" ", "\u00a0", "\n", " \n\t"),
		"tiles played through":    changed("...S", "CATS", "H.t", "H(A)t"),
		"squares in small letter": changed("8G", "8g"),
	} {
		game, review := reviewFile(t, dictionaryOf("CAT CATS CHEAT"), text)
		if got := reviewLines(review); !slices.Equal(got, clubLines) {
			t.Errorf("%s: got\n%s", name, strings.Join(got, "\n"))
		}
		if got := fmt.Sprint(game.Players, game.Scores, game.Complete); got != "[Zoë Example Bo] [61 -9] true" {
			t.Errorf("%s: got %s", name, got)
		}
		if review[2].Board != draw(t, 8, 7, "CATZ") || review[3].Board != draw(t, 8, 7, "CAT") || review[0].BestPlays[0].Words[0].Text != "CHEAT" {
			t.Errorf("%s: the boards or the best plays are wrong in %+v", name, review[:4])
		}
	}
}

func TestAnUnfinishedGameKeepsTheScoresThatItsPlayersWrote(t *testing.T) {
	game, review := reviewFile(t, small(), gcgPlayers+">Bo: ACT 8G CAT +12 13\n#rack1 AEIOU\n#incomplete")
	if turn := review[0].Turn; game.Complete || !slices.Equal(game.Scores, []int{0, 13}) || turn.Score != 12 || turn.Play.Score != 10 {
		t.Errorf("got %+v and %+v", game, turn)
	}
}

func TestAGCGFileChoosesItsLanguage(t *testing.T) {
	for pragmas, want := range map[string]string{
		"": "", "#lexicon FRA24": "fr", "#lexicon my words": "", "#lexicon csw21": "en", "#tile-distribution Polish\n#lexicon NWL23": "pl",
	} {
		_, _ = scrabble.ReadGCG(gcgPlayers+pragmas, func(language string) (*scrabble.Dictionary, error) {
			if language != want {
				t.Errorf("%q asks for %q, want %q", pragmas, language, want)
			}
			return small(), nil
		})
	}
	_, review := reviewFile(t, dictionaryIn("es", "CHAÑO"), gcgPlayers+">Bo: A[CH]ÑO[RR]?S 8H [CH]AÑO[ll] +34 34")
	if got := reviewLines(review)[0]; got != "2 PLAY 34 34 CHAÑOLL* 30 [AČÑOŘS?]" || review[0].BestPlays[0].Words[0].Text != "CHAÑO" {
		t.Errorf("got %s", got)
	}
}

func TestABrokenGCGFileIsRefusedByItsLine(t *testing.T) {
	const opened = gcgPlayers + ">Bo: ACT 8G CAT +10 10\r\n"
	for _, c := range []struct {
		text   string
		line   int
		reason engine.Reason
	}{
		{"", 1, "NO_PLAYERS"},
		{"\nDear Bo,", 2, "NO_PLAYERS"},
		{"#player1 Bo\n>Bo: A - +0 0", 2, "NO_PLAYERS"},
		{"#player1 Bo\n#player2 Bo", 2, "NICKNAME"},
		{gcgPlayers + "#player3 Cy", 3, "EXTRA_PLAYER"},
		{opened + opened, 4, "EXTRA_PLAYER"},
		{gcgPlayers + "#tile-distribution catalan", 3, "OTHER_LANGUAGE"},
		{gcgPlayers + "#lexicon OSPS49", 3, "OTHER_LANGUAGE"},
		{opened + "Zoë: S 8J S +6 6", 4, "UNREADABLE_LINE"},
		{opened + "#note So.\n>Zoë: S 8Z S +6 6", 5, "UNREADABLE_LINE"},
		{opened + ">Zoë: S 8G ...S +6", 4, "UNREADABLE_LINE"},
		{opened + ">Zoë: S 8G ...S +6 99999999999", 4, "UNREADABLE_LINE"},
		{opened + "#note So.\n>Cy: S 8G ...S +6 6", 5, "UNKNOWN_PLAYER"},
		{opened + ">Zoë: Ä 8G ...Ä +6 6", 4, "UNKNOWN_TILE"},
		{opened + ">Zoë: 8G ...[CH] +6 6", 4, "UNKNOWN_TILE"},
		{opened + ">Zoë: ABCDEFGH - +0 0", 4, "RACK_TOO_LONG"},
		{opened + ">Zoë: S 8G ...s +6 6", 4, "NOT_ON_RACK"},
		{opened + ">Zoë: S -Q +0 0", 4, "NOT_ON_RACK"},
		{opened + ">Zoë: ZZ - +0 0", 4, "TOO_MANY_TILES"},
		{opened + ">Zoë: 8G ...CC +9 9", 4, "TOO_MANY_TILES"},
		{opened + ">Zoë: S 8F ....S +6 6", 4, "MISPLACED"},
		{opened + ">Zoë: S 8G COTS +6 6", 4, "MISPLACED"},
		{opened + ">Zoë: AS 1A AS +6 6", 4, "MISPLACED"},
		{opened + ">Zoë: AS 16A AS +6 6", 4, "MISPLACED"},
		{opened + ">Zoë: S -- -10 0", 4, "NOTHING_TO_WITHDRAW"},
		{gcgPlayers + strings.Repeat(">Bo: - +0 0\n", 501), 503, "TOO_MANY_TURNS"},
	} {
		_, err := readWith(small(), c.text)
		wantInvalid(t, err, "text")
		if refusal, ok := errors.AsType[*engine.Error](err); ok && (refusal.Details["line"] != c.line || refusal.Reason != "GCG_"+c.reason) {
			t.Errorf("%.200q: got %s, %v", c.text, refusal.Reason, err)
		}
	}
}

func TestGCGOfChallengesAndOvertime(t *testing.T) {
	game := rig(t, "EE", "ACQT", "S").under(scrabble.Double).move(phony, challenge, pass, cat, challenge, pass, play(across(8, 10, "S")), challenge)
	game.Public.Turns = append(game.Public.Turns, scrabble.Turn{Seat: 1, Kind: scrabble.TurnTimePenalty, Score: -10, Total: -12})
	game.wantGCG("Ada", "Bo", `
		#player1 Ada Ada
		#player2 Bo Bo
		>Ada: ACQT 8G TCA +10 10
		>Ada: ACQT -- -10 0
		>Bo: S - +0 0
		>Ada: ACQT 8G CAT +10 10
		>Bo: S - +0 0
		#note The turn was lost to a challenge.
		>Ada: EEQ - +0 10
		>Bo: S 8G ...S +6 6
		>Bo:  (challenge) +0 6
		>Bo:  (EEQ) +12 18
		>Ada: EEQ (EEQ) -12 -2
		>Ada: EEQ (time) -10 -12`)
}

func TestAnExportedGameReadsBackWithTheSameReview(t *testing.T) {
	seen := map[scrabble.TurnKind]bool{}
	for i, rule := range append([]scrabble.ChallengeRule{scrabble.Void}, challengeRules...) {
		dictionary := dictionaryIn([]string{"en", "es"}[i%2], "AN AS DO EN ES LA NO SE TE CHE ERA SAL ELLA")
		game := deal(t, dictionary, 2, uint64(i))
		// The file has whoever moves first in seat 1.
		game.Public.Challenges, game.Public.OnTurn = rule, 1
		for random := rand.New(rand.NewPCG(uint64(i), 1)); game.Public.End == ""; {
			move := daringMove(t, dictionary, game.View(game.Public.OnTurn), random)
			if _, err := game.rules.Play(game.State, move, random); err == nil {
				game.move(move)
			}
		}
		game.overtime(1, 61).overtime(2, 1)
		played, err := dictionary.Review(t.Context(), game.Public, game.records)
		text, exportErr := scrabble.GCG(game.Public, game.records, []string{"Ada", "Bo"})
		if err != nil || exportErr != nil {
			t.Fatal(err, exportErr)
		}
		played = slices.DeleteFunc(played, func(line scrabble.ReviewTurn) bool { return line.Turn.Kind == scrabble.TurnPass && line.Rack == "" })
		_, read := reviewFile(t, dictionary, text)
		for _, line := range read {
			seen[line.Turn.Kind] = true
		}
		if bonus := len(read) - 4; read[bonus].Turn.Kind == scrabble.TurnRackBonus {
			read[bonus], read[bonus+1] = read[bonus+1], read[bonus]
		}
		if diff := cmp.Diff(played, read, cmpopts.EquateComparable(scrabble.Board{})); diff != "" {
			t.Errorf("under %q:\n%s\n%s", rule, diff, text)
		}
	}
	if !seen[scrabble.TurnWithdrawn] || !seen[scrabble.TurnChallengeBonus] || !seen[scrabble.TurnChallengeLost] || !seen[scrabble.TurnTimePenalty] {
		t.Errorf("the games had only %v", seen)
	}
}

func FuzzReadGCG(f *testing.F) {
	f.Add(clubGame)
	f.Add(gcgPlayers + "#tile-distribution spanish\n>Bo: A[CH]ÑO? H8 [CH]AÑO[ll] +34 34\n>Zoë: ? (?) -0 0")
	english, spanish := dictionaryOf("AT CAT CATS"), dictionaryIn("es", "AÑO CHE")
	f.Fuzz(func(t *testing.T, text string) {
		game, err := scrabble.ReadGCG(text, func(language string) (*scrabble.Dictionary, error) {
			if language == "es" {
				return spanish, nil
			}
			return english, nil
		})
		if refusal, ok := errors.AsType[*engine.Error](err); ok {
			line, _ := refusal.Details["line"].(int)
			if line < 1 || line > 1+strings.Count(text, "\n")+strings.Count(text, "\r") || !utf8.ValidString(refusal.Message) {
				t.Fatalf("%q is refused at line %d", refusal.Message, line)
			}
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		review, err := game.Review(t.Context())
		if err != nil {
			t.Fatalf("a file that was read cannot be reviewed: %v", err)
		}
		for _, turn := range review {
			if turn.Turn.Kind == "" || turn.Turn.Seat != 1 && turn.Turn.Seat != 2 || turn.PointsMissed < 0 {
				t.Fatalf("got the line %+v", turn)
			}
		}
	})
}

func TestNotesStayWithTheLineBeforeThem(t *testing.T) {
	_, review := reviewFile(t, small(), gcgPlayers+`#description Round one,
of six.
#note Before it all.
>Zoë: ACEHQT? 8G CAT +10 10
#NOTE	A safe`+"\u202e\a"+` start,

> as someone said.
#1 on the list
#rack2 AEESXYZ
not a note

>Bo: AEESXYZ - +0 0
#note The turn was lost to a challenge.
>Zoë: EHIQRS? -Q +0 10
#note One.
#comment Two.
`)
	var notes []string
	for _, turn := range review {
		notes = append(notes, turn.Note)
	}
	want := []string{"Before it all.\nA safe start,\n\n> as someone said.\n#1 on the list", "", "One.\nTwo."}
	if diff := cmp.Diff(want, notes); diff != "" {
		t.Error(diff)
	}
}
