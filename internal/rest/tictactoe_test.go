package rest_test

import (
	"fmt"
	"maps"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store/storetest"
)

const (
	badRow    = `{"code":"INVALID_VALUE","message":"Row is invalid","path":"/row"}`
	badColumn = `{"code":"INVALID_VALUE","message":"Column is invalid","path":"/column"}`
)

func problems(entries ...string) string { return `{"errors":[` + strings.Join(entries, ",") + `]}` }

func problem(code, message string) string {
	return problems(fmt.Sprintf(`{"code":%q,"message":%q}`, code, message))
}

func at(row, column int) string {
	return fmt.Sprintf(`{"location":{"row":%d,"column":%d}}`, row, column)
}

func TestTicTacToeIsPlayedToEachEnd(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		for state, squares := range map[string][]int{
			"X_WON": {11, 12, 21, 22, 31},
			"O_WON": {11, 13, 12, 22, 33, 31},
			"DRAWN": {11, 12, 13, 22, 21, 23, 32, 31, 33},
		} {
			game := a.post("/game")
			for i, square := range squares {
				a.expect([]step{
					{"GET " + game + "/state", "", 200, `{"state":"IN_PROGRESS"}`},
					{fmt.Sprintf("PUT %s/board/%c", game, "XOxo"[i%4]), at(square/10, square%10), 204, ""},
				})
			}
			a.expect([]step{
				{"GET " + game + "/state", "", 200, `{"state":"` + state + `"}`},
				{"PUT " + game + "/board/X", at(0, 1), 400, problems(badRow)},
				{"PUT " + game + "/board/Z", at(1, 1), 403, problem("INVALID_SYMBOL", "…")},
				{"PUT " + game + "/board/X", at(1, 1), 403, problem("GAME_OVER", "Game is over")},
				{"PUT " + game + "/board/O", at(1, 1), 403, problem("GAME_OVER", "Game is over")},
			})
			if facts := a.facts(path.Base(game)); facts.Listed || facts.Version != len(squares)+1 {
				t.Errorf("%s: want an unlisted game with one version for each mark, got %+v", state, facts)
			}
		}
	})
}

// Where it can, each request also breaks the rules that are checked after its own.
func TestTicTacToeRefusalsComeInOrder(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		put := "PUT " + a.post("/game") + "/board/"
		a.expect([]step{
			{"PUT /game/nope/board/Z", at(0, 4), 400, problems(badRow, badColumn)},
			{"PUT /game/nope/board/Z", at(1, 1), 404, problem("GAME_NOT_FOUND", "Game not found")},
			{put + "Z", at(1, 1), 403, problem("INVALID_SYMBOL", "…")},
			{put + "XO", at(1, 1), 403, problem("INVALID_SYMBOL", "…")},
			{put + "O", at(1, 1), 403, problem("INVALID_FIRST_MOVE", "…")},
			{put + "X", `{"row":1,"column":1.0}`, 204, ""},
			{put + "X", at(1, 1), 403, problem("INVALID_MOVE", "…")},
			{put + "O", at(1, 1), 409, problem("OCCUPIED_LOCATION", "Location is already occupied by another player")},
			{put + "O", at(1, 2), 204, ""},
			{put + "O", at(1, 3), 403, problem("INVALID_MOVE", "…")},
		})
	})
}

func TestEachBadCoordinateHasItsOwnEntry(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		put := "PUT " + a.post("/game") + "/board/X"
		for _, value := range []string{`0`, `4`, `-1`, `1.5`, `1e999`, `"1"`, `null`, `true`, `[1]`} {
			a.expect([]step{
				{put, `{"row":` + value + `,"column":1}`, 400, problems(badRow)},
				{put, `{"location":{"row":1,"column":` + value + `}}`, 400, problems(badColumn)},
			})
		}
		for _, body := range []string{``, `{`, `{}`, `[]`, `null`, `{"location":null}`, `{"location":[1,1]}`, at(1, 1) + `}`} {
			a.expect([]step{{put, body, 400, problems(badRow, badColumn)}})
		}
		a.expect([]step{
			{put, `{"location":{"row":1},"column":1}`, 400, problems(badColumn)},
			{put, at(1, 1), 204, ""},
		})
	})
}

func TestTicTacToeRoutesReachNoOtherGameAndNoComputersSeat(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		against := func(opponent play.Opponent) play.Settings {
			return play.Settings{Kind: "TIC_TAC_TOE", Options: engine.None{}, Opponents: []play.Opponent{opponent}}
		}
		for _, id := range []string{a.create(a.guest(), against(play.Self)), path.Base(a.post("/api/games")), "%00%ff"} {
			a.expect([]step{
				{"GET /game/" + id + "/state", "", 404, problem("GAME_NOT_FOUND", "Game not found")},
				{"PUT /game/" + id + "/board/X", at(1, 1), 404, problem("GAME_NOT_FOUND", "Game not found")},
			})
		}
		put := "PUT /game/" + a.create(auth.Player{}, against(play.Opponent(engine.Hard))) + "/board/"
		a.expect([]step{
			{put + "X", at(1, 1), 204, ""},
			{put + "O", at(2, 2), 403, problem("INVALID_MOVE", "…")},
		})
	})
}

func TestOfRacingMovesForOneSymbolOnlyOneIsPlaced(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		a := open(t, database)
		game, statuses := a.post("/game"), make(chan int)
		for square := range 9 {
			go func() { statuses <- a.call("PUT "+game+"/board/X", at(square/3+1, square%3+1)).Code }()
		}
		counts := map[int]int{}
		for range 9 {
			counts[<-statuses]++
		}
		if !maps.Equal(counts, map[int]int{http.StatusNoContent: 1, http.StatusForbidden: 8}) {
			t.Errorf("got these statuses, with their counts: %v", counts)
		}
	})
}
