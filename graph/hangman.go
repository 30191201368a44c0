package graph

import (
	"context"

	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/games"
)

func init() {
	kinds[games.Hangman] = kind{
		options: func(_ context.Context, _ *Resolver, input model.CreateGameInput) (any, bool, error) {
			given := orZero(input.Hangman)
			return hangman.Options{Phrases: hangman.PhraseSet(given.Phrases), Phrase: given.Phrase}, input.Hangman != nil, nil
		},
		optionsField: "hangman",
		state:        stateFrom(presentHangman),
		scoreTable:   func(choice tableChoice) string { return hangman.Table(hangman.PhraseSet(choice.phrases)) },
	}
}

func presentHangman(view hangman.View) model.GameState {
	public := view.Public
	return &model.Hangman{
		Phrase: public.Phrase, Guesses: public.Guesses, Misses: public.Misses(),
		Tries: public.Tries, MaxTries: hangman.MaxTries,
		Solution: orNull(public.Solution), MyPhrase: orNull(view.Own), Phrases: orNull(model.PhraseSet(public.Phrases)),
	}
}
