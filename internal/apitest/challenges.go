package apitest

import "strings"

// Challenged returns the input for a game of Scrabble under a ChallengeRule.
func Challenged(rule string) Vars {
	return Vars{"kind": "SCRABBLE", "scrabble": Vars{"challenges": rule}}
}

// OpenWithPhony lays the caller's whole rack on an empty board as a word outside the list, and returns it.
func (c Client) OpenWithPhony(gameID string) string {
	c.TB.Helper()
	state := c.Game(gameID).State
	for rack := state.Rack; ; rack = rack[1:] + rack[:1] {
		word := strings.ReplaceAll(rack, "?", "Q")
		var tiles []Vars
		for i := range word {
			tiles = append(tiles, Vars{"row": 8, "column": 8 + i, "letter": word[i : i+1], "blank": rack[i] == '?'})
		}
		var scored struct{ Words []struct{ Valid bool } }
		c.Do(`query ($board: [String!]!, $tiles: [TileInput!]!) { scoreScrabblePlay(board: $board, tiles: $tiles) { words { valid } } }`,
			Vars{"board": state.Board, "tiles": tiles}, &scored)
		if !scored.Words[0].Valid {
			c.Mutate("playTiles", Vars{"gameId": gameID, "tiles": tiles})
			return word
		}
	}
}
