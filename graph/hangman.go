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
			return hangmanOptions(input.Hangman), input.Hangman != nil, nil
		},
		optionsField: "hangman",
		state:        stateFrom(presentHangman),
		scoreTable:   func(choice tableChoice) string { return hangman.Table(hangman.PhraseSet(choice.phrases)) },
	}
}

// hangmanOptions leaves out what is at its default, so that a request hashes as it did before it could say so.
func hangmanOptions(given *model.HangmanOptions) hangman.Options {
	if given == nil {
		return hangman.Options{}
	}
	options := hangman.Options{Phrases: hangman.PhraseSet(given.Phrases), Phrase: given.Phrase, Clue: orZero(given.Clue), Gentle: given.Gentle}
	if given.MaxTries != hangman.MaxTries {
		options.MaxTries = &given.MaxTries
	}
	return options
}

func presentHangman(view hangman.View) model.GameState {
	public := view.Public
	return &model.Hangman{
		Phrase: public.Phrase, Guesses: public.Guesses, Misses: public.Misses(),
		Tries: public.Tries, MaxTries: public.MaxTries(), Clue: orNull(public.Clue), IsGentle: public.Gentle,
		Solution: orNull(public.Solution), MyPhrase: orNull(view.Own), Phrases: orNull(model.PhraseSet(public.Phrases)),
	}
}
