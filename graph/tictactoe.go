package graph

import (
	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/tictactoe"
	"github.com/parlor/parlor/graph/model"
)

func ticTacToeKind() kind {
	return kind{
		rules:   engine.Define(string(model.GameKindTicTacToe), tictactoe.Rules{}),
		options: noOptions,
		state:   stateFrom(presentTicTacToe),
	}
}

func presentTicTacToe(view tictactoe.View) model.GameState {
	return &model.TicTacToe{Grid: view.Public.Grid(), Marks: view.Public.Marks, WinningLine: view.Public.WinningLine()}
}
