package graph

import (
	"context"
	"strings"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/play"
)

// kind is how one of the games in package games appears in the schema.
type kind struct {
	// options returns the game's own options for createGame, and whether the input gave any.
	options func(context.Context, *Resolver, model.CreateGameInput) (options any, given bool, err error)
	// optionsField is the field of CreateGameInput that holds them, if one does.
	optionsField string
	// state turns the game's own engine.View into its member of GameState.
	state func(view any) model.GameState
	// scoreTable names the table that topScores reads. It is nil for a game without scores.
	scoreTable func(tableChoice) string
}

// kinds is filled by each game's own file.
var kinds = map[model.GameKind]kind{}

// stateFrom lets a game write kind.state for its own type of view.
func stateFrom[View any](present func(View) model.GameState) func(any) model.GameState {
	return func(view any) model.GameState {
		typed, _ := view.(View)
		return present(typed)
	}
}

// noOptions is kind.options for a game that has none.
func noOptions(context.Context, *Resolver, model.CreateGameInput) (any, bool, error) {
	return engine.None{}, false, nil
}

func presentState(view play.View) model.GameState {
	return kinds[model.GameKind(view.Facts().Kind)].state(view.State())
}

func (r *Resolver) settings(ctx context.Context, input model.CreateGameInput) (play.Settings, error) {
	settings := play.Settings{
		Kind: string(input.Kind), Listed: input.Visibility == model.VisibilityPublic,
		TurnSeconds: input.TurnSeconds, Clock: input.Clock, FreeFirstTurn: input.FreeFirstTurn, Invite: input.Invite, SeatNames: input.SeatNames,
	}
	for _, name := range model.AllGameKind {
		k := kinds[name]
		options, given, err := k.options(ctx, r, input)
		if err != nil {
			return settings, err
		}
		if name == input.Kind {
			settings.Options, settings.OptionsChosen = options, given
		} else if given {
			return settings, engine.Invalid(k.optionsField, "Those options belong to another kind of game.").Because(engine.BadRequest)
		}
	}
	if input.Opponents != nil {
		settings.Opponents = mapped(input.Opponents, func(opponent model.Opponent) play.Opponent {
			return play.Opponent(strings.TrimSuffix(string(opponent), "_BOT"))
		})
	}
	return settings, nil
}
