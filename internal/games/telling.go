package games

import (
	_ "embed"
	"slices"
	"strings"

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
	case view.Public.Tries < view.Public.MaxTries():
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

// tellScrabble tells a challenge together with the challenger's move, since nobody is alerted while
// the turn stays where it is.
func tellScrabble(view scrabble.View, mover any) sentence.Sentence {
	turns := view.Public.Turns
	for i, turn := range slices.Backward(turns) {
		told, ok := tellScrabbleTurn(turn, mover)
		if !ok {
			continue
		}
		// Only a game with challenges has a pass after a play that went out.
		if i > 0 && turn.Kind == scrabble.TurnPass && turns[i-1].Kind == scrabble.TurnPlay && view.Public.RackSizes[turns[i-1].Seat-1] == 0 {
			return sentences.New("{name} accepted your last play.", sentence.Args{"name": mover})
		}
		// Under the double rule, the move after a lost challenge is the other player's.
		if i > 0 && turns[i-1].Kind.IsRuling() && (turns[i-1].Kind != scrabble.TurnChallengeLost || turns[i-1].Seat == turn.Seat) {
			ruling, _ := tellScrabbleTurn(turns[i-1], mover)
			return sentences.New("{ruling} {move}", sentence.Args{"ruling": ruling, "move": told})
		}
		return told
	}
	return sentence.Sentence{}
}

func tellScrabbleTurn(turn scrabble.Turn, mover any) (told sentence.Sentence, isMove bool) {
	args := sentence.Args{"name": mover, "score": turn.Score}
	switch turn.Kind {
	case scrabble.TurnPlay:
		args["word"] = turn.Play.Words[0].Text
		return sentences.New("{name} played {word} for {score}.", args), true
	case scrabble.TurnExchange:
		return sentences.New("{name} exchanged tiles.", args), true
	case scrabble.TurnPass:
		return sentences.New("{name} skipped a turn.", args), true
	case scrabble.TurnWithdrawn:
		args["words"] = strings.ReplaceAll(turn.BadWords, " ", ", ")
		return sentences.New("{name} challenged your play off the board ({words}).", args), true
	case scrabble.TurnChallengeLost:
		return sentences.New("{name} challenged your play, but it stands.", args), true
	case scrabble.TurnChallengeBonus:
		return sentences.New("{name} challenged your play, but it stands and gains {score} points.", args), true
	}
	return sentence.Sentence{}, false
}
