// Package rest serves the routes that existing Hangman and Tic-Tac-Toe clients speak. They reach
// only open tables, and leave every rule to play and the engine.
package rest

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/refusal"
)

// Options is what the adapters need.
type Options struct {
	Play  *play.Service
	Rates *limit.Rates
	Log   *slog.Logger
	// BasePath goes before the path in a Location header.
	BasePath string
}

type adapters struct{ Options }

// Handler serves /api/ and /game.
func Handler(options Options) http.Handler {
	a, mux := adapters{options}, http.NewServeMux()
	for pattern, serve := range map[string]route{
		"GET /api/games":               a.listHangman,
		"POST /api/games":              a.createHangman,
		"GET /api/games/{id}":          a.getHangman,
		"DELETE /api/games/{id}":       a.deleteHangman,
		"POST /api/games/{id}/guesses": a.guess,
		"POST /api/games/{id}/score":   a.submitScore,
		"GET /api/scores":              a.listScores,
	} {
		mux.Handle(pattern, a.handle(serve, writeHangmanError))
	}
	for pattern, serve := range map[string]route{
		"POST /game":                    a.createTicTacToe,
		"GET /game/{id}/state":          a.getState,
		"PUT /game/{id}/board/{symbol}": a.placeMark,
	} {
		mux.Handle(pattern, a.handle(serve, writeTicTacToeError))
	}
	return mux
}

// route answers a request, or returns the error to answer with.
type route func(http.ResponseWriter, *http.Request) error

func (a adapters) handle(serve route, writeError func(http.ResponseWriter, *engine.Error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx := r.Context()
		err := a.Rates.Request(ctx, 1)
		defer func() {
			if cause := recover(); cause != nil {
				err = refusal.Panicked(cause)
			}
			if err != nil {
				writeError(w, refusal.Present(ctx, a.Log, err))
			}
		}()
		if err == nil {
			err = serve(w, r)
		}
	}
}

// openTable returns the game that a path names, with its state, if it is an open table with that type of view.
func openTable[View any](a adapters, r *http.Request) (play.View, View, error) {
	var state View
	game, err := a.Play.Get(r.Context(), "", r.PathValue("id"))
	if err != nil {
		return game, state, err
	}
	state, ok := game.State().(View)
	if !ok || !game.Facts().OpenTable {
		return game, state, engine.Refuse(refusal.GameNotFound, "There is no such open table.")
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
		return nil, engine.Invalid("body", "The body was cut short.")
	}
	return body, nil
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client has gone if this fails
}
