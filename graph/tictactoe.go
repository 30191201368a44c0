package graph

import (
	"github.com/parlor/parlor/engine/tictactoe"
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/games"
)

func init() {
	kinds[games.TicTacToe] = kind{
		options: noOptions,
		state:   stateFrom(presentTicTacToe),
	}
}

func presentTicTacToe(view tictactoe.View) model.GameState {
	return &model.TicTacToe{Grid: view.Public.Grid(), Marks: view.Public.Marks, WinningLine: view.Public.WinningLine()}
}
