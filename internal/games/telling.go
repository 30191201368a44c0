package games

import (
	_ "embed"
	"slices"

	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/engine/tictactoe"
	"github.com/parlor/parlor/internal/sentence"
)

//go:embed sentences.json
var translations string

var sentences = sentence.NewCatalog(translations)

// Tell says what the last move of a game was, from a spectator's view and the mover's name, which is
// text or a sentence. It may show on a locked screen, so it names no rack and no phrase, even once the game is over.
func (g Game) Tell(view, mover any) sentence.Sentence {
	if g.tell == nil {
		return sentences.New("{name} has moved.", sentence.Args{"name": mover})
	}
	return g.tell(view, mover)
}

type teller func(view, mover any) sentence.Sentence

func telling[View any](tell func(View, any) sentence.Sentence) teller {
	return func(view, mover any) sentence.Sentence {
		if typed, ok := view.(View); ok {
			return tell(typed, mover)
		}
		return sentence.Sentence{}
	}
}

func tellHangman(view hangman.View, mover any) sentence.Sentence {
	args := sentence.Args{"name": mover}
	switch {
	case view.Public.Solution == "":
		return sentences.New("{name} made a guess.", args)
	case view.Public.Tries < hangman.MaxTries:
		return sentences.New("{name} guessed your phrase.", args)
	}
	return sentences.New("{name} ran out of guesses.", args)
}

func tellTicTacToe(view tictactoe.View, mover any) sentence.Sentence {
	if view.Public.WinningLine() != nil {
		return sentences.New("{name} got three in a row.", sentence.Args{"name": mover})
	}
	last := view.Public.Marks[len(view.Public.Marks)-1]
	return sentences.New("{name} marked row {row}, column {column}.", sentence.Args{"name": mover, "row": last.Row, "column": last.Column})
}

func tellScrabble(view scrabble.View, mover any) sentence.Sentence {
	args := sentence.Args{"name": mover}
	for _, turn := range slices.Backward(view.Public.Turns) {
		switch turn.Kind {
		case scrabble.TurnPlay:
			args["word"], args["score"] = turn.Play.Words[0].Text, turn.Score
			return sentences.New("{name} played {word} for {score}.", args)
		case scrabble.TurnExchange:
			return sentences.New("{name} exchanged tiles.", args)
		case scrabble.TurnPass:
			return sentences.New("{name} skipped a turn.", args)
		}
	}
	return sentence.Sentence{}
}
