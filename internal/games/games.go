// Package games is the list of games that Parlor serves.
package games

import (
	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/engine/scrabble"
	"github.com/parlor/parlor/engine/tictactoe"
	"github.com/parlor/parlor/internal/sentence"
	"github.com/parlor/parlor/internal/wordlists"
)

// The kinds of game. Each is stored with its games, and is a value of the schema's GameKind.
const (
	Hangman   = "HANGMAN"
	TicTacToe = "TIC_TAC_TOE"
	Scrabble  = "SCRABBLE"
)

// Game is one entry of the list.
type Game struct {
	Rules engine.Game
	// Title is the name that players know the game by.
	Title sentence.Sentence
	// Quick is set if the computer needs no time to think, so that its turns go before all others.
	Quick bool

	tell teller
}

// List is every game, in the order that they are shown.
type List []Game

// New returns the list.
func New(words *wordlists.Shelf) List {
	return List{
		{Rules: engine.Define(Hangman, hangman.Rules{}), Title: sentences.New("Hangman", nil), tell: telling(tellHangman)},
		{Rules: engine.Define(TicTacToe, tictactoe.Rules{}), Title: sentences.New("Tic-Tac-Toe", nil), Quick: true, tell: telling(tellTicTacToe)},
		{Rules: engine.Define(Scrabble, scrabble.Rules{Dictionary: words.ForPlay}), Title: sentences.New("Scrabble", nil), tell: telling(tellScrabble)},
	}
}

// Rules returns the rules of each game.
func (l List) Rules() []engine.Game {
	rules := make([]engine.Game, len(l))
	for i, game := range l {
		rules[i] = game.Rules
	}
	return rules
}

// Of returns the game of a kind, or the zero Game.
func (l List) Of(kind string) Game {
	for _, game := range l {
		if game.Rules.Kind() == kind {
			return game
		}
	}
	return Game{}
}

// IsQuick reports whether a kind of game is marked Quick.
func (l List) IsQuick(kind string) bool { return l.Of(kind).Quick }
