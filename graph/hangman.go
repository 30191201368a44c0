package graph

import (
	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/graph/model"
)

func hangmanKind() kind {
	return kind{
		rules: engine.Define(string(model.GameKindHangman), hangman.Rules{}),
		options: func(input model.CreateGameInput) (any, bool) {
			given := orZero(input.Hangman)
			return hangman.Options{Phrases: hangman.PhraseSet(given.Phrases), Phrase: given.Phrase}, input.Hangman != nil
		},
		optionsField: "hangman",
		state:        stateFrom(presentHangman),
		scoreTable:   func(phrases model.PhraseSet) string { return hangman.Table(hangman.PhraseSet(phrases)) },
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
