package graph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/wordlists"
)

// kinds is the list of games.
func kinds(words *wordlists.Shelf) []kind {
	return []kind{
		hangmanKind(),
		ticTacToeKind(),
		scrabbleKind(words),
	}
}

// Games returns the rules of every kind of game that the API serves.
func Games(words *wordlists.Shelf) []engine.Game {
	return mapped(kinds(words), func(k kind) engine.Game { return k.rules })
}

// kind ties a game's rules to its part of the schema.
type kind struct {
	rules engine.Game
	// options returns the game's own options for createGame, and whether the input gave any.
	options func(model.CreateGameInput) (options any, given bool)
	// optionsField is the field of CreateGameInput that holds them, if one does.
	optionsField string
	// state turns the game's own engine.View into its member of GameState.
	state func(view any) model.GameState
	// scoreTable names the table that topScores reads. It is nil for a game without scores.
	scoreTable func(model.PhraseSet) string
}

// stateFrom lets a game write kind.state for its own type of view.
func stateFrom[View any](present func(View) model.GameState) func(any) model.GameState {
	return func(view any) model.GameState {
		typed, _ := view.(View)
		return present(typed)
	}
}

// noOptions is kind.options for a game that has none.
func noOptions(model.CreateGameInput) (any, bool) { return engine.None{}, false }

func (r *Resolver) kind(name string) (kind, error) {
	index := slices.IndexFunc(r.kinds, func(k kind) bool { return k.rules.Kind() == name })
	if index < 0 {
		return kind{}, fmt.Errorf("%s is missing from the list of games", name)
	}
	return r.kinds[index], nil
}

func (r *Resolver) state(view play.View) (model.GameState, error) {
	k, err := r.kind(view.Facts().Kind)
	if err != nil {
		return nil, err
	}
	return k.state(view.State()), nil
}

func (r *Resolver) scoreTable(name model.GameKind, phrases model.PhraseSet) (string, error) {
	k, err := r.kind(string(name))
	if err != nil {
		return "", err
	}
	if k.scoreTable == nil {
		return "", engine.Invalid("kind", "This game has no table of top scores.")
	}
	return k.scoreTable(phrases), nil
}

func (r *Resolver) settings(input model.CreateGameInput) (play.Settings, error) {
	settings := play.Settings{Kind: string(input.Kind), Listed: input.Visibility == model.VisibilityPublic, TurnSeconds: input.TurnSeconds}
	for _, k := range r.kinds {
		options, given := k.options(input)
		if k.rules.Kind() == settings.Kind {
			settings.Options, settings.OptionsChosen = options, given
		} else if given {
			return settings, engine.Invalid(k.optionsField, "Those options belong to another kind of game.")
		}
	}
	if input.Opponents != nil {
		settings.Opponents = mapped(input.Opponents, func(opponent model.Opponent) play.Opponent {
			return play.Opponent(strings.TrimSuffix(string(opponent), "_BOT"))
		})
	}
	return settings, nil
}
