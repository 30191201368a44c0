package rest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/tictactoe"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
)

// The codes that only this API has, because only here does a client name its symbol.
const (
	invalidSymbol    engine.Code = "INVALID_SYMBOL"
	invalidFirstMove engine.Code = "INVALID_FIRST_MOVE"
	invalidMove      engine.Code = "INVALID_MOVE"
)

// symbols is in seat order.
var symbols = []string{"X", "O"}

// wordings has the statuses and messages that this API's clients know.
var wordings = map[engine.Code]struct {
	status  int
	message string
}{
	refusal.GameNotFound:    {http.StatusNotFound, "Game not found"},
	invalidSymbol:           {http.StatusForbidden, "Symbol must be X or O"},
	engine.GameOver:         {http.StatusForbidden, "Game is over"},
	invalidFirstMove:        {http.StatusForbidden, "X must make the first move"},
	invalidMove:             {http.StatusForbidden, "It is the other symbol's turn"},
	engine.OccupiedLocation: {http.StatusConflict, "Location is already occupied by another player"},
}

// problem is one entry of `errors`.
type problem = map[string]any

func writeProblems(w http.ResponseWriter, status int, problems ...problem) {
	writeJSON(w, status, map[string][]problem{"errors": problems})
}

func writeTicTacToeError(w http.ResponseWriter, refused *engine.Error) {
	if known, ok := wordings[refused.Code]; ok {
		writeProblems(w, known.status, problem{"code": refused.Code, "message": known.message})
		return
	}
	writeProblems(w, statusOf(w, refused), errorBody(refused))
}

func (a adapters) createTicTacToe(w http.ResponseWriter, r *http.Request) error {
	game, err := a.Play.Create(r.Context(), auth.Player{}, play.Settings{Kind: games.TicTacToe, Options: engine.None{}}, nil)
	if err == nil {
		w.Header().Set("Location", a.BasePath+"/game/"+game.Facts().ID)
		w.WriteHeader(http.StatusCreated)
	}
	return err
}

func (a adapters) getState(w http.ResponseWriter, r *http.Request) error {
	game, _, err := openTable[tictactoe.View](a, r)
	if err != nil {
		return err
	}
	state := map[engine.Result]string{"": "IN_PROGRESS", engine.Won: "X_WON", engine.Lost: "O_WON", engine.Drawn: "DRAWN"}
	writeJSON(w, http.StatusOK, map[string]string{"state": state[game.Seats()[0].Result]})
	return nil
}

func (a adapters) placeMark(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	square, problems := parseSquare(body)
	if problems != nil {
		a.Metrics.Refusals.WithLabelValues(string(engine.InvalidValue)).Inc()
		writeProblems(w, http.StatusBadRequest, problems...)
		return nil
	}
	// The version ties the move to the turn that the symbol was checked against. A game has few versions.
	for err = a.tryMark(r, square); engine.CodeOf(err) == refusal.StaleVersion; {
		err = a.tryMark(r, square)
	}
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func (a adapters) tryMark(r *http.Request, square tictactoe.Square) error {
	game, state, err := openTable[tictactoe.View](a, r)
	if err != nil {
		return err
	}
	facts, seat := game.Facts(), slices.Index(symbols, strings.ToUpper(r.PathValue("symbol")))+1
	switch {
	case seat == 0:
		return &engine.Error{Code: invalidSymbol}
	case facts.Status == play.Finished:
		return &engine.Error{Code: engine.GameOver}
	case seat != game.Turn() && len(state.Public.Marks) == 0:
		return &engine.Error{Code: invalidFirstMove}
	case seat != game.Turn() || !game.Seats()[seat-1].IsMine:
		return &engine.Error{Code: invalidMove}
	}
	_, err = a.Play.Move(r.Context(), play.Request{GameID: facts.ID, ExpectedVersion: &facts.Version}, square)
	return err
}

// parseSquare reads {"location": {"row": 1, "column": 1}} or the same flat. A malformed body has neither.
func parseSquare(body []byte) (tictactoe.Square, []problem) {
	fields := parseObject(body)
	if location := parseObject(fields["location"]); location != nil {
		fields = location
	}
	var problems []problem
	coordinate := func(name, message string) int {
		var number float64 // some clients write 1 as 1.0
		if json.Unmarshal(fields[name], &number) != nil || !slices.Contains([]float64{1, 2, 3}, number) {
			problems = append(problems, problem{"code": engine.InvalidValue, "message": message, "path": "/" + name})
		}
		return int(number)
	}
	square := tictactoe.Square{Row: coordinate("row", "Row is invalid"), Column: coordinate("column", "Column is invalid")}
	return square, problems
}
