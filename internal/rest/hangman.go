package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"net/http"
	"net/url"
	"strconv"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/scores"
)

const (
	maxListed = 1000
	// listWeight is how many requests a list of unknown length counts as.
	listWeight = 10
)

type hangmanGame struct {
	ID       string   `json:"id"`
	Phrase   string   `json:"phrase"`
	Guesses  []string `json:"guesses"`
	Tries    int      `json:"tries"`
	GameOver bool     `json:"game_over"`
	GameWon  bool     `json:"game_won"`
}

type hangmanScore struct {
	ID    int    `json:"id,omitempty"`
	User  string `json:"user"`
	Score int    `json:"score,string"`
}

func writeHangman(w http.ResponseWriter, status int, game play.View) {
	state, _ := game.State().(hangman.View)
	writeJSON(w, status, hangmanGame{
		ID: game.Facts().ID, Phrase: state.Public.Phrase, Guesses: append([]string{}, state.Public.Guesses...), Tries: state.Public.Tries,
		GameOver: game.Facts().Status == play.Finished, GameWon: game.Seats()[0].Result == engine.Won,
	})
}

func writeHangmanError(w http.ResponseWriter, refused *engine.Error) {
	status := statusOf(w, refused)
	if refused.Code == engine.GameOver || refused.Code == engine.GameNotOver || refused.Code == refusal.GameNotWon {
		status = http.StatusConflict
	}
	writeJSON(w, status, errorBody(refused))
}

func (a adapters) listHangman(w http.ResponseWriter, r *http.Request) error {
	ids, err := a.Reader.OpenTables(r.Context(), games.Hangman, maxListed)
	if err == nil {
		writeJSON(w, http.StatusOK, append([]string{}, ids...))
	}
	return err
}

func (a adapters) createHangman(w http.ResponseWriter, r *http.Request) error {
	settings := play.Settings{Kind: games.Hangman, Options: hangman.Options{Phrases: hangman.Classic}, Listed: true}
	game, err := a.Play.Create(r.Context(), auth.Player{}, settings, nil)
	if err == nil {
		w.Header().Set("Location", a.BasePath+"/api/games/"+game.Facts().ID)
		writeHangman(w, http.StatusCreated, game)
	}
	return err
}

func (a adapters) getHangman(w http.ResponseWriter, r *http.Request) error {
	game, _, err := openTable[hangman.View](a, r)
	if err == nil {
		writeHangman(w, http.StatusOK, game)
	}
	return err
}

func (a adapters) deleteHangman(w http.ResponseWriter, r *http.Request) error {
	game, _, err := openTable[hangman.View](a, r)
	if err != nil {
		return err
	}
	if err = a.Play.Delete(r.Context(), "", game.Facts().ID); err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

// hangmanPost returns the id of the table that a request is for, and the one string in its body.
func (a adapters) hangmanPost(r *http.Request, field string) (gameID, value string, err error) {
	game, _, err := openTable[hangman.View](a, r)
	if err != nil {
		return "", "", err
	}
	body, err := readBody(r)
	if err != nil {
		return "", "", err
	}
	value, err = stringField(body, field)
	return game.Facts().ID, value, err
}

func stringField(body []byte, name string) (string, error) {
	var value *string
	if json.Unmarshal(parseObject(body)[name], &value) != nil || value == nil {
		return "", engine.Invalid(name, `The body must be JSON such as {"%s": "…"}.`, name).Because(engine.BadRequest)
	}
	return *value, nil
}

func (a adapters) guess(w http.ResponseWriter, r *http.Request) error {
	gameID, letter, err := a.hangmanPost(r, "guess")
	if err != nil {
		return err
	}
	game, err := a.Play.Move(r.Context(), play.Request{GameID: gameID}, hangman.Move{Letter: letter})
	if err == nil {
		writeHangman(w, http.StatusOK, game)
	}
	return err
}

func (a adapters) submitScore(w http.ResponseWriter, r *http.Request) error {
	gameID, name, err := a.hangmanPost(r, "user")
	if err != nil {
		return err
	}
	score, err := a.Scores.Submit(r.Context(), "", gameID, name)
	if err == nil {
		writeJSON(w, http.StatusCreated, hangmanScore{ID: score.ID, User: score.Name, Score: score.Score})
	}
	return err
}

func (a adapters) listScores(w http.ResponseWriter, r *http.Request) error {
	// URL.Query would drop a damaged `limit`, and the client would get the whole table.
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return engine.Invalid("query", "The query must be like ?offset=0&limit=10.").Because(engine.BadRequest)
	}
	offset, err := countParameter(query, "offset", 0)
	if err != nil {
		return err
	}
	limit, err := countParameter(query, "limit", math.MaxInt)
	if err == nil && limit > maxListed {
		err = a.Rates.Request(r.Context(), listWeight)
	}
	if err != nil {
		return err
	}
	return a.writeScores(r.Context(), w, limit, offset)
}

const (
	// scoresInPart are read in one turn, and sent between turns so that a slow reader holds none.
	scoresInPart = 1000
	// scoreWork is that of reading and writing one score, in the units of a GraphQL operation's cost.
	scoreWork = 10
	// scoreBytes is a score as a row and as text.
	scoreBytes = 500
)

// writeScores writes as it reads, because without a limit it returns the whole table.
func (a adapters) writeScores(ctx context.Context, w http.ResponseWriter, limit, offset int) error {
	task, err := a.Room.Begin(ctx, "", 0)
	if err != nil {
		return err
	}
	defer task.End()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var part []byte
	count := 0
	startPart := func() {
		if err := task.Work(ctx, min(limit-count, scoresInPart)*scoreWork); err != nil {
			stop(err)
		}
	}
	sendPart := func() {
		task.Rest(scoresInPart * scoreBytes)
		if _, err := w.Write(part); err != nil {
			stop(context.Canceled)
		}
		part = part[:0]
	}
	w.Header().Set("Content-Type", "application/json")
	part = append(part, '[')
	startPart()
	page := scores.Page{Table: hangman.Table(hangman.Classic), Limit: limit, Offset: offset}
	err = a.Scores.Top(ctx, page, func(score scores.Score) {
		if count++; count > 1 {
			part = append(part, ',')
		}
		encoded, _ := json.Marshal(hangmanScore{User: score.Name, Score: score.Score}) // a string and a number always encode
		if part = append(part, encoded...); count%scoresInPart == 0 {
			sendPart()
			startPart()
		}
	})
	// An error after the first part leaves the array open, so that no client takes a part for the whole.
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	part = append(part, "]\n"...)
	sendPart()
	return nil
}

func countParameter(query url.Values, name string, absent int) (int, error) {
	text := query.Get(name)
	if text == "" {
		return absent, nil
	}
	count, err := strconv.Atoi(text)
	if err != nil || count < 0 {
		return 0, engine.Invalid(name, "`%s` must be a whole number, 0 or more.", name).Because(engine.BadRequest)
	}
	return count, nil
}
