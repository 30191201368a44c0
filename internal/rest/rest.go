// Package rest serves the routes that existing Hangman and Tic-Tac-Toe clients speak. They reach
// only open tables, and leave every rule to play and the engine.
package rest

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/scores"
)

// Options is what the adapters need.
type Options struct {
	Play    *play.Service
	Reader  *play.Reader
	Scores  *scores.Service
	Room    *limit.Room
	Rates   *limit.Rates
	Metrics *metrics.Metrics
	Log     *slog.Logger
	// BasePath goes before the path in a Location header, and is the server of the OpenAPI document.
	BasePath string
}

type adapters struct{ Options }

// Handler serves /api/ and /game.
func Handler(options Options) http.Handler {
	a, mux := adapters{options}, http.NewServeMux()
	for path, routes := range a.routes() {
		mux.Handle(path, a.handle(routes.serve))
	}
	for _, code := range []engine.Code{invalidSymbol, invalidFirstMove, invalidMove} {
		a.Metrics.Refusals.WithLabelValues(string(code)) // so that it is there at zero
	}
	return mux
}

// routes is what openapi.json describes. A path without methods catches those that do not exist.
func (a adapters) routes() map[string]methods {
	return map[string]methods{
		"/api/games":                {http.MethodGet: a.listHangman, http.MethodPost: a.createHangman},
		"/api/games/{id}":           {http.MethodGet: a.getHangman, http.MethodDelete: a.deleteHangman},
		"/api/games/{id}/guesses":   {http.MethodPost: a.guess},
		"/api/games/{id}/score":     {http.MethodPost: a.submitScore},
		"/api/scores":               {http.MethodGet: a.listScores},
		"/api/openapi.json":         {http.MethodGet: a.describe},
		"/api/":                     nil,
		"/game":                     {http.MethodPost: a.createTicTacToe},
		"/game/{id}/state":          {http.MethodGet: a.getState},
		"/game/{id}/board/{symbol}": {http.MethodPut: a.placeMark},
		"/game/":                    nil,
	}
}

// route answers a request, or returns the error to answer with.
type route func(http.ResponseWriter, *http.Request) error

// methods is the routes of one path. ServeMux could match methods, but it refuses in plain text,
// and these clients parse every error as JSON.
type methods map[string]route

var (
	errNoRoute     = engine.Refuse(engine.InvalidValue, "There is no such route.").Because(engine.BadRequest)
	errWrongMethod = engine.Refuse(engine.InvalidValue, "This route needs one of the methods in the Allow header.").Because(engine.BadRequest)
)

func (m methods) serve(w http.ResponseWriter, r *http.Request) error {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if serve, ok := m[method]; ok {
		return serve(w, r)
	}
	if m == nil {
		return errNoRoute
	}
	w.Header().Set("Allow", strings.Join(slices.Sorted(maps.Keys(m)), ", "))
	return errWrongMethod
}

// statusOf returns the status of a refusal that both APIs treat alike, and adds the headers that go with it.
func statusOf(w http.ResponseWriter, refused *engine.Error) int {
	switch refused {
	case errNoRoute:
		return http.StatusNotFound
	case errWrongMethod:
		return http.StatusMethodNotAllowed
	}
	return refusal.HTTPStatus(w.Header(), refused.Code, refused.Details)
}

// errorBody adds to a code and a message the name of a limit, the time to wait or a request id.
// It leaves out the name of an invalid argument, which is GraphQL's.
func errorBody(refused *engine.Error) map[string]any {
	body := map[string]any{"code": refused.Code, "message": refused.Message}
	maps.Copy(body, refused.Details)
	delete(body, "field")
	return body
}

// WriteError answers with a refusal, in the shape that the clients of the request's path know.
func WriteError(w http.ResponseWriter, r *http.Request, refused *engine.Error) {
	if strings.HasPrefix(r.URL.Path, "/game") {
		writeTicTacToeError(w, refused)
	} else {
		writeHangmanError(w, refused)
	}
}

func (a adapters) handle(serve route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx := r.Context()
		err := a.Rates.Request(ctx, 1)
		defer func() {
			if cause := recover(); cause != nil {
				err = refusal.Panicked(cause)
			}
			if err != nil {
				WriteError(w, r, refusal.Present(ctx, a.Log, a.Metrics, err))
			}
		}()
		if err != nil {
			return
		}
		task, err := a.Room.Receive(r)
		if err == nil {
			defer task.End()
			err = serve(w, r)
		}
	}
}

// errNoTable is the same for a player's game as for none at all.
var errNoTable = engine.Refuse(refusal.GameNotFound, "There is no such open table.").Because(engine.BadRequest)

// openTable returns the game that a path names, with its state, if it is an open table with that type of view.
func openTable[View any](a adapters, r *http.Request) (play.View, View, error) {
	var state View
	game, err := a.Reader.Get(r.Context(), "", r.PathValue("id"))
	if engine.CodeOf(err) == refusal.GameNotFound {
		err = errNoTable
	}
	if err != nil {
		return game, state, err
	}
	state, ok := game.State().(View)
	if !ok || !game.Facts().OpenTable {
		return game, state, errNoTable
	}
	return game, state, nil
}

// readBody returns a request's JSON, whatever its Content-Type, since `curl -d` sends a form's.
func readBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, refusal.TooLarge()
	}
	if err != nil {
		return nil, engine.Invalid("body", "The body was cut short.").Because(engine.BadRequest)
	}
	return body, nil
}

// object is a JSON object with its values unread, so that a bad one spoils no other.
type object map[string]json.RawMessage

// parseObject returns nil for anything but an object. Unlike a struct's, its keys match only in their own case.
func parseObject(encoded []byte) (fields object) {
	if json.Unmarshal(encoded, &fields) != nil {
		return nil
	}
	return fields
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client has gone if this fails
}
