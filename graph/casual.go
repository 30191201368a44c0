package graph

import (
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/graph/model"
)

func presentHint(hint *scrabble.Hint) *model.ScrabbleHint {
	if hint == nil {
		return nil
	}
	presented := &model.ScrabbleHint{
		Kind: model.ScrabbleTurnKind(hint.Kind), Row: orNull(hint.Row), Column: orNull(hint.Column), Length: orNull(hint.Length),
		Play: hint.Play, ExchangedTiles: orNull(hint.Exchange), IsWhole: hint.Whole(),
	}
	if hint.Kind == scrabble.TurnPlay {
		presented.Down = &hint.Down
	}
	return presented
}
