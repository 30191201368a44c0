package rest_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store/storetest"
)

// misses occur in no classic phrase.
const misses = "cgjkq"

// afterR tells the classic phrases apart by how they look once R is guessed.
var afterR = map[string]string{
	"______": "3dhubs", "__r___": "marvin", "_r___": "print", "________": "filament", "_r__r": "order", "____r": "layer",
}

func refused(code string) string { return fmt.Sprintf(`{"code":%q,"message":"…"}`, code) }

func hangmanSettings(phrases hangman.PhraseSet, listed bool) play.Settings {
	return play.Settings{Kind: "HANGMAN", Options: hangman.Options{Phrases: phrases}, Listed: listed}
}

type hangmanGame struct {
	Phrase  string
	Guesses []string
	Tries   int
}

// guess guesses each letter, and returns the game after the last.
func (a api) guess(location, letters string) (game hangmanGame) {
	a.tb.Helper()
	for letter := range strings.SplitSeq(letters, "") {
		if slices.Contains(game.Guesses, letter) {
			continue
		}
		reply := a.call("POST "+location+"/guesses", fmt.Sprintf(`{"guess":%q}`, letter))
		if reply.Code != http.StatusOK || json.Unmarshal(reply.Body.Bytes(), &game) != nil {
			a.tb.Fatalf("guessing %s: %d %s", letter, reply.Code, reply.Body)
		}
	}
	return game
}

// win returns a table that was won with 1 to 4 tries.
func (a api) win(tries int) (location string, game hangmanGame) {
	a.tb.Helper()
	location = a.post("/api/games")
	game = a.guess(location, "r")
	return location, a.guess(location, misses[:tries-game.Tries]+strings.ReplaceAll(afterR[game.Phrase], "r", ""))
}

func TestHangmanIsPlayedToALoss(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		a.expect([]step{{"POST /api/games", "", 201, `{"id":"…","phrase":"_…","guesses":[],"tries":0,"game_over":false,"game_won":false}`}})
		game := a.post("/api/games")
		state := func(guesses string, tries int) string {
			return fmt.Sprintf(`{"id":%q,"phrase":"_…_","guesses":[%s],"tries":%d,"game_over":%t,"game_won":false}`, path.Base(game), guesses, tries, tries == 5)
		}
		guess := "POST " + game + "/guesses"
		for _, body := range []string{
			``, `{`, `{}`, `[]`, `null`, `"c"`, `guess=c`, `{"guess":"c"}x`, `{"Guess":"c"}`, `{"guess":null}`, `{"guess":3}`, `{"guess":["c"]}`,
			`{"guess":""}`, `{"guess":"cg"}`, `{"guess":"!"}`, `{"guess":" "}`, `{"guess":"é"}`, `{"guess":"\u212a"}`, `{"guess":"\u0000"}`,
		} {
			a.expect([]step{{guess, body, 400, refused("INVALID_VALUE")}})
		}
		a.expect([]step{
			{"GET " + game, "", 200, state(``, 0)},
			{guess, `{"guess":"C"}`, 200, state(`"c"`, 1)},
			{guess, `{"guess":"c"}`, 400, refused("ALREADY_GUESSED")},
			{"POST " + game + "/score", `{"user":"Ada"}`, 409, refused("GAME_NOT_OVER")},
			{guess, `{"guess":"9","other":1e999}`, 200, state(`"c","9"`, 2)},
			{guess, `{"guess":"j"}`, 200, state(`"c","9","j"`, 3)},
			{guess, `{"guess":"k"}`, 200, state(`"c","9","j","k"`, 4)},
			{guess, `{"guess":"q"}`, 200, state(`"c","9","j","k","q"`, 5)},
			{guess, `{"guess":"e"}`, 409, refused("GAME_OVER")},
			{"POST " + game + "/score", `{"user":"Ada"}`, 409, refused("GAME_NOT_WON")},
			{"GET " + game, "", 200, state(`"c","9","j","k","q"`, 5)},
			{"DELETE " + game, "", 204, ""},
			{"DELETE " + game, "", 404, refused("GAME_NOT_FOUND")},
			{"GET /api/scores", "", 200, "[]"},
		})
	})
}

func TestAWinIsScoredOnceAndItsTableDeleted(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		game, won := a.win(1)
		score, guesses := "POST "+game+"/score", `"`+strings.Join(won.Guesses, `","`)+`"`
		for _, body := range []string{``, `{}`, `{"user":7}`, `{"user":null}`, `{"user":"  "}`, `{"user":"A\nB"}`, `{"user":"` + strings.Repeat("é", 21) + `"}`} {
			a.expect([]step{{score, body, 400, refused("INVALID_VALUE")}})
		}
		longest := strings.Repeat("é", 20)
		a.expect([]step{
			{"GET " + game, "", 200, fmt.Sprintf(`{"id":"…","phrase":%q,"guesses":[%s],"tries":1,"game_over":true,"game_won":true}`, won.Phrase, guesses)},
			{"POST " + game + "/guesses", `{"guess":"z"}`, 409, refused("GAME_OVER")},
			{score, `{"user":" ` + longest + ` "}`, 201, `{"id":1,"user":"` + longest + `","score":"1"}`},
			{score, `{"user":"Ada"}`, 404, refused("GAME_NOT_FOUND")},
			{"GET " + game, "", 404, refused("GAME_NOT_FOUND")},
			{"GET /api/scores", "", 200, `[{"user":"` + longest + `","score":"1"}]`},
		})
	})
}

func TestScoresComeBestFirstAndInPages(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		for user, tries := range map[string]int{"Cy": 1, "ada": 3, "Bo": 3} {
			game, _ := a.win(tries)
			if reply := a.call("POST "+game+"/score", fmt.Sprintf(`{"user":%q}`, user)); reply.Code != http.StatusCreated {
				t.Fatal(reply.Body)
			}
		}
		const cy, ada, bo = `{"user":"Cy","score":"1"}`, `{"user":"ada","score":"3"}`, `{"user":"Bo","score":"3"}`
		all := "[" + cy + "," + ada + "," + bo + "]"
		a.expect([]step{
			{"GET /api/scores", "", 200, all},
			{"GET /api/scores?offset=&limit=", "", 200, all},
			{"GET /api/scores?limit=5000", "", 200, all},
			{"GET /api/scores?limit=1", "", 200, "[" + cy + "]"},
			{"GET /api/scores?offset=2", "", 200, "[" + bo + "]"},
			{"GET /api/scores?offset=1&limit=1", "", 200, "[" + ada + "]"},
			{"GET /api/scores?limit=0", "", 200, "[]"},
			{"GET /api/scores?offset=9223372036854775807", "", 200, "[]"},
		})
		for _, number := range []string{"abc", "-1", "1.5", "99999999999999999999", "%zz", "1;"} {
			a.expect([]step{
				{"GET /api/scores?limit=" + number, "", 400, refused("INVALID_VALUE")},
				{"GET /api/scores?offset=" + number, "", 400, refused("INVALID_VALUE")},
			})
		}
	})
}

func TestALongTableOfScoresComesWholeAndGivesBackItsMemory(t *testing.T) {
	a := open(t, storetest.SQLite(t))
	apitest.Must(t, a.node.Store.Write(t.Context(), func(ctx context.Context, tx *ent.Client) error {
		return tx.Score.MapCreateBulk(make([]int, 2000), func(score *ent.ScoreCreate, i int) {
			score.SetBoard(hangman.Table(hangman.Classic)).SetKind("HANGMAN").SetScore(i).SetRank(i).
				SetName("Ada").SetSortName([]byte("ada")).SetGameCode(fmt.Sprint(i)).SetCreatedAt(1)
		}).Exec(ctx)
	}))
	for query, count := range map[string]int{"": 2000, "?limit=1000": 1000, "?offset=1": 1999} {
		var scores []struct{ User, Score string }
		apitest.Must(t, json.Unmarshal(a.call("GET /api/scores"+query, "").Body.Bytes(), &scores))
		apitest.Same(t, "scores and bytes held after "+query, []int{len(scores), a.options.Room.Held()}, []int{count, 0})
	}
}

func TestOnlyPublicOpenHangmanTablesInProgressAreListed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		a.expect([]step{{"GET /api/games", "", 200, "[]"}})
		older := path.Base(a.post("/api/games"))
		a.guess(a.post("/api/games"), misses)
		a.create(a.guest(), hangmanSettings(hangman.Classic, true))
		a.create(auth.Player{}, play.Settings{Kind: "TIC_TAC_TOE", Options: engine.None{}, Listed: true})
		unlisted := a.create(auth.Player{}, hangmanSettings(hangman.Classic, false))
		newer := a.create(auth.Player{}, hangmanSettings(hangman.CommonWords, true))
		a.expect([]step{
			{"GET /api/games", "", 200, fmt.Sprintf("[%q,%q]", newer, older)},
			{"DELETE /api/games/" + unlisted, "", 204, ""},
		})
	})
}

func TestHangmanRoutesReachNoOtherGame(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		owned, otherKind := a.create(a.guest(), hangmanSettings(hangman.Classic, true)), path.Base(a.post("/game"))
		const notFound = `{"code":"GAME_NOT_FOUND","message":"There is no such open table."}`
		for _, id := range []string{owned, otherKind, "aaaaaaaaaaaaaaaaaaaa", "7", "%00%ff"} {
			a.expect([]step{
				{"GET /api/games/" + id, "", 404, notFound},
				{"POST /api/games/" + id + "/guesses", `{"guess":"e"}`, 404, notFound},
				{"POST /api/games/" + id + "/score", `{"user":"Ada"}`, 404, notFound},
				{"DELETE /api/games/" + id, "", 404, notFound},
			})
		}
		if a.facts(owned).Version != 1 || a.facts(otherKind).Version != 1 {
			t.Error("a refused request changed a game")
		}
	})
}
