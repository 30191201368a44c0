package graph

import (
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/graph/model"
)

// deepTime is the longest that a deep analysis takes once it has a worker, however slow the machine is.
const deepTime = 2 * time.Second

func presentChoice(choice scrabble.Choice) model.ScrabbleChoice {
	return model.ScrabbleChoice{
		Kind: model.ScrabbleTurnKind(choice.Kind), Play: choice.Play, ExchangedTiles: orNull(choice.ExchangedTiles),
		Leave: choice.Leave, Equity: choice.Equity, WinChance: choice.WinChance, EndgameGain: choice.EndgameGain,
	}
}

func presentVerdict(verdict scrabble.Verdict) *model.ScrabbleVerdict {
	return &model.ScrabbleVerdict{
		Played: new(presentChoice(verdict.Played)), Choices: mapped(verdict.Choices, presentChoice), EquityLost: verdict.EquityLost,
	}
}

// triedMove reads a move that is given as a play, an exchange or neither.
func triedMove(tiles []scrabble.Tile, exchange *string) (scrabble.Move, error) {
	switch {
	case tiles != nil && exchange != nil:
		return scrabble.Move{}, engine.Invalid("exchange", "Give tiles to play or tiles to exchange, not both.").Because(engine.BadRequest)
	case tiles != nil:
		return scrabble.Move{Kind: scrabble.TurnPlay, Tiles: tiles}, nil
	case exchange != nil:
		return scrabble.Move{Kind: scrabble.TurnExchange, Exchange: *exchange}, nil
	}
	return scrabble.Move{Kind: scrabble.TurnPass}, nil
}
