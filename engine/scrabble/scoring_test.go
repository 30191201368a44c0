package scrabble_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

func TestScoring(t *testing.T) {
	cat := draw(t, 8, 7, "CAT")
	for name, test := range map[string]struct {
		board scrabble.Board
		tiles []scrabble.Tile
		want  string
	}{
		"the center doubles the first word":    {scrabble.Board{}, across(8, 7, "CAT"), "[{CAT 10 true}] + 0 = 10"},
		"a covered premium counts no more":     {cat, across(8, 10, "S"), "[{CATS 6 true}] + 0 = 6"},
		"a blank sets off a word premium":      {scrabble.Board{}, across(8, 7, "CaT"), "[{CAT 8 true}] + 0 = 8"},
		"a blank on the board stays worthless": {draw(t, 8, 7, "cAT"), across(8, 10, "S"), "[{CATS 3 true}] + 0 = 3"},
		"a premium counts in both words":       {cat, across(9, 8, "HO"), "[{HO 6 true} {AH 5 true} {TO 3 true}] + 0 = 14"},
		"one tile's main word is its longer": {draw(t, 7, 8, `
			.C
			.A
			A.`), across(9, 9, "T"), "[{CAT 6 true} {AT 3 true}] + 0 = 9"},
		"seven tiles add fifty, word or not": {scrabble.Board{}, down(8, 8, "AAAAAAA"), "[{AAAAAAA 16 false}] + 50 = 66"},
		"word premiums multiply each other":  {draw(t, 1, 5, "A"), across(1, 1, "AAAA.AAA"), "[{AAAAAAAA 81 false}] + 50 = 131"},
	} {
		got, err := small().Score(test.board, test.tiles)
		if summary := fmt.Sprintf("%v + %d = %d", got.Words, got.Bonus, got.Score); err != nil || summary != test.want {
			t.Errorf("%s: got %s and %v, want %s", name, summary, err, test.want)
		}
	}
}

func TestEachMisplacementHasItsCode(t *testing.T) {
	empty, cat := scrabble.Board{}, draw(t, 8, 7, "CAT")
	for _, test := range []struct {
		board scrabble.Board
		tiles []scrabble.Tile
		want  engine.Code
	}{
		{empty, nil, engine.InvalidValue},
		{empty, across(8, 8, "ABSOLUTE"), engine.InvalidValue},
		{cat, across(8, 16, "A"), engine.InvalidValue},
		{cat, across(0, 8, "A"), engine.InvalidValue},
		{cat, across(8, 10, "?"), engine.InvalidValue},
		{cat, across(8, 10, "É"), engine.InvalidValue},
		{cat, []scrabble.Tile{{Row: 8, Column: 10}}, engine.InvalidValue},
		{cat, slices.Concat(across(8, 10, "SS"), across(8, 10, "S")), engine.InvalidValue},
		{cat, across(8, 9, "TS"), engine.OccupiedLocation},
		{empty, slices.Concat(across(8, 8, "A"), across(9, 9, "T")), scrabble.TilesNotInLine},
		{empty, slices.Concat(across(8, 8, "A.T"), across(9, 8, "T")), scrabble.TilesNotInLine},
		{empty, down(8, 8, "A.T"), scrabble.GapInWord},
		{cat, across(8, 6, "S....S"), scrabble.GapInWord},
		{empty, across(1, 1, "A"), scrabble.CenterNotCovered},
		{empty, across(8, 8, "A"), scrabble.WordTooShort},
		{cat, across(9, 10, "AT"), scrabble.NotConnected},
	} {
		if _, err := small().Score(test.board, test.tiles); engine.CodeOf(err) != test.want {
			t.Errorf("%v: got %v, want %s", test.tiles, err, test.want)
		}
	}
}

func TestTheBoardAndTheTilesAreTheStandardOnes(t *testing.T) {
	premiums := map[[2]int]int{}
	for _, premium := range scrabble.Premiums() {
		premiums[[2]int{premium.LetterMultiplier, premium.WordMultiplier}]++
	}
	if got, want := fmt.Sprint(premiums), "map[[1 2]:17 [1 3]:8 [2 1]:24 [3 1]:12]"; got != want {
		t.Errorf("got the premiums %s, want %s", got, want)
	}
	tiles, points := 0, 0
	for _, kind := range scrabble.TileSet() {
		tiles, points = tiles+kind.Count, points+kind.Count*kind.Value
	}
	if tiles != 100 || points != 187 {
		t.Errorf("got %d tiles worth %d points", tiles, points)
	}
}
