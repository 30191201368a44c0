package games

import (
	"slices"

	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/engine/tictactoe"
	"github.com/parlor/parlor/internal/sentence"
)

// Tell says what the last move of a game was, from a spectator's view and the mover's name. It may
// show on a locked screen, so it names no rack and no phrase, even once the game is over.
func (g Game) Tell(view any, mover string) sentence.Sentence {
	if g.tell == nil {
		return sentence.New("{name} has moved.", sentence.Args{"name": mover})
	}
	return g.tell(view, mover)
}

type teller func(view any, mover string) sentence.Sentence

func telling[View any](tell func(View, string) sentence.Sentence) teller {
	return func(view any, mover string) sentence.Sentence {
		if typed, ok := view.(View); ok {
			return tell(typed, mover)
		}
		return sentence.Sentence{}
	}
}

func tellHangman(view hangman.View, mover string) sentence.Sentence {
	args := sentence.Args{"name": mover}
	switch {
	case view.Public.Solution == "":
		return sentence.New("{name} made a guess.", args)
	case view.Public.Tries < hangman.MaxTries:
		return sentence.New("{name} guessed your phrase.", args)
	}
	return sentence.New("{name} ran out of guesses.", args)
}

func tellTicTacToe(view tictactoe.View, mover string) sentence.Sentence {
	if view.Public.WinningLine() != nil {
		return sentence.New("{name} got three in a row.", sentence.Args{"name": mover})
	}
	last := view.Public.Marks[len(view.Public.Marks)-1]
	return sentence.New("{name} marked row {row}, column {column}.", sentence.Args{"name": mover, "row": last.Row, "column": last.Column})
}

func tellScrabble(view scrabble.View, mover string) sentence.Sentence {
	args := sentence.Args{"name": mover}
	for _, turn := range slices.Backward(view.Public.Turns) {
		switch turn.Kind {
		case scrabble.TurnPlay:
			args["word"], args["score"] = turn.Play.Words[0].Text, turn.Score
			return sentence.New("{name} played {word} for {score}.", args)
		case scrabble.TurnExchange:
			return sentence.New("{name} exchanged tiles.", args)
		case scrabble.TurnPass:
			return sentence.New("{name} skipped a turn.", args)
		}
	}
	return sentence.Sentence{}
}
