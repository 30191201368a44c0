package engine_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
)

// dice is a game for two or three in which each move rolls a die into the mover's hand.
type dice struct{}

type (
	table struct {
		Out   []bool
		Rolls int
	}
	roll      struct{ Sides int }
	diceState = engine.State[table, int, string]
	diceView  = engine.View[table, int]
)

const secret = "under the table"

func (dice) Seating(name string) (engine.Seating, error) {
	if name == "" {
		return engine.Seating{}, engine.Invalid("name", "Name the game.")
	}
	return engine.Seating{Min: 2, Max: 3}, nil
}

func (dice) Setup(_ string, seats int, _ *rand.Rand) diceState {
	return diceState{Public: table{Out: make([]bool, seats)}, Secret: secret}
}

func (dice) Start(state diceState, _ *rand.Rand) diceState {
	state.Hands = []int{-1, -2, -3}[:len(state.Public.Out)]
	return state
}

func (d dice) Play(state diceState, move roll, random *rand.Rand) (diceState, error) {
	rolled := random.IntN(max(move.Sides, 1))
	if move.Sides < 2 {
		return state, engine.Invalid("sides", "A die has two sides or more.")
	}
	state.Hands = slices.Clone(state.Hands)
	state.Hands[d.Standing(state.Public).Turn-1] = rolled
	state.Public.Rolls++
	return state, nil
}

func (dice) Forfeit(state diceState, seat int, _ engine.EndReason, _ *rand.Rand) diceState {
	state.Public.Out = slices.Clone(state.Public.Out)
	state.Public.Out[seat-1] = true
	return state
}

func (dice) Standing(public table) engine.Standing {
	standing := engine.Standing{Seats: make([]engine.SeatStanding, len(public.Out))}
	var playing []int
	for i, out := range public.Out {
		if out {
			standing.Seats[i].Result = engine.Lost
		} else {
			playing = append(playing, i)
		}
	}
	if len(playing) == 1 {
		standing.End, standing.Seats[playing[0]].Result = engine.Resigned, engine.Won
	} else {
		standing.Turn = playing[public.Rolls%len(playing)] + 1
	}
	return standing
}

func (dice) Rematch(table) (string, error) { return "again", nil }

// diceWithBot gives away the hand that its bot was shown.
type diceWithBot struct{ dice }

func (diceWithBot) Choose(_ context.Context, view diceView, _ engine.Level, _ *rand.Rand) (roll, error) {
	return roll{Sides: *view.Hand}, nil
}

var (
	game   = engine.Define("DICE", dice{})
	bigDie = roll{Sides: 1 << 30}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func started(seats int, seed byte) engine.Match {
	return must(game.New("game", seats, engine.Seed{seed})).Start()
}

func failure[T any](_ T, err error) error { return err }

func TestAReasonsArgumentsFillTheMessageOnce(t *testing.T) {
	refused := engine.Invalid("name", "{name} is longer than {max}.").Because("TOO_LONG", "name", "{max} %d", "max", 3)
	if got := fmt.Sprint(refused.Reason, " ", refused.Args, refused.Details, " ", refused); got != "TOO_LONG map[max:3 name:{max} %d] map[field:name] {max} %d is longer than 3." {
		t.Error(got)
	}
}

func TestRefusalsHaveACodeAndNameTheirField(t *testing.T) {
	match := started(3, 0)
	oneOut := must(match.Forfeit(2, engine.Resigned))
	over := must(oneOut.Forfeit(1, engine.Resigned))
	for name, c := range map[string]struct {
		err   error
		code  engine.Code
		field any
	}{
		"another game's options":  {failure(game.New(7, 2, engine.Seed{})), engine.InvalidValue, "kind"},
		"bad options":             {failure(game.New("", 2, engine.Seed{})), engine.InvalidValue, "name"},
		"too few seats":           {failure(game.New("game", 1, engine.Seed{})), engine.InvalidValue, "opponents"},
		"too many seats":          {failure(game.New("game", 4, engine.Seed{})), engine.InvalidValue, "opponents"},
		"another game's move":     {failure(match.Play(1, "e")), engine.InvalidValue, "gameId"},
		"an illegal move":         {failure(match.Play(1, roll{})), engine.InvalidValue, "sides"},
		"a spectator's move":      {failure(match.Play(engine.Spectator, bigDie)), engine.InvalidValue, "seat"},
		"no such seat forfeits":   {failure(match.Forfeit(4, engine.Resigned)), engine.InvalidValue, "seat"},
		"a move out of turn":      {failure(match.Play(2, bigDie)), engine.NotYourTurn, nil},
		"a move after forfeiting": {failure(oneOut.Play(2, bigDie)), engine.GameOver, nil},
		"a second forfeit":        {failure(oneOut.Forfeit(2, engine.TimedOut)), engine.GameOver, nil},
		"a move after the end":    {failure(over.Play(3, bigDie)), engine.GameOver, nil},
		"a forfeit after the end": {failure(over.Forfeit(3, engine.Resigned)), engine.GameOver, nil},
	} {
		if refusal, ok := errors.AsType[*engine.Error](c.err); !ok || refusal.Code != c.code || refusal.Details["field"] != c.field {
			t.Errorf("%s: got %#v", name, c.err)
		}
	}
}

func TestCodeOfLooksThroughWrapping(t *testing.T) {
	if got := engine.CodeOf(fmt.Errorf("moving: %w", engine.Refuse(engine.GameOver, "Over."))); got != engine.GameOver {
		t.Errorf("a wrapped refusal has code %q", got)
	}
	if got := engine.CodeOf(errors.New("disk full")); got != "" {
		t.Errorf("another error has code %q", got)
	}
}

func TestAViewHoldsOnlyItsOwnHand(t *testing.T) {
	match := started(2, 0)
	for seat, want := range map[int]any{-1: nil, engine.Spectator: nil, 1: -1, 2: -2, 3: nil} {
		view, _ := match.View(seat).(diceView)
		if match.Hand(seat) != want || (view.Hand == nil) != (want == nil) || view.Hand != nil && *view.Hand != want {
			t.Errorf("seat %d has hand %v and view %+v", seat, match.Hand(seat), view)
		}
	}
	view, _ := match.View(1).(diceView)
	if *view.Hand = 6; match.Hand(1) != -1 {
		t.Error("writing to a view changed the match")
	}
	if hand := must(game.New("game", 2, engine.Seed{})).Hand(1); hand != nil {
		t.Errorf("before the start, seat 1 holds %v", hand)
	}
}

func TestChanceDependsOnTheSeedAndTheStepAlone(t *testing.T) {
	first := must(started(2, 1).Play(1, bigDie))
	if second := must(first.Play(2, bigDie)); second.Hand(1) == second.Hand(2) {
		t.Error("two steps rolled the same")
	}
	if must(started(2, 2).Play(1, bigDie)).Hand(1) == first.Hand(1) {
		t.Error("two seeds rolled the same")
	}
	match := started(2, 1)
	if _, err := match.Play(1, roll{}); err == nil || must(match.Play(1, bigDie)).Hand(1) != first.Hand(1) {
		t.Error("a refused move changed the next roll")
	}
}

const stored = `{"format":1,"seed":"AQAAAAAAAAAAAAAAAAAAAA==","steps":2,` +
	`"public":{"Out":[false,false],"Rolls":0},"hands":[-1,-2],"secret":"` + secret + `"}`

func TestAStoredMatchKeepsItsFormAndItsFuture(t *testing.T) {
	if saved := must(started(2, 1).Save()); string(saved) != stored {
		t.Errorf("got %s", saved)
	}
	loaded := must(must(game.Load([]byte(stored))).Play(1, bigDie))
	if live := must(started(2, 1).Play(1, bigDie)); !bytes.Equal(must(loaded.Save()), must(live.Save())) {
		t.Errorf("the loaded match rolled %v, and the live one %v", loaded.Hand(1), live.Hand(1))
	}
}

func TestDamageIsAnInternalErrorThatKeepsTheSecret(t *testing.T) {
	for name, err := range map[string]error{
		"cut short":      failure(game.Load([]byte(stored[:len(stored)-1]))),
		"a newer format": failure(game.Load([]byte(strings.Replace(stored, `"format":1`, `"format":2`, 1)))),
		"a short seed":   failure(game.Load([]byte(strings.Replace(stored, "AQAA", "", 1)))),
		"rules panic":    failure(game.Load([]byte(strings.Replace(stored, "false,false", "", 1)))),
	} {
		if err == nil || engine.CodeOf(err) != "" || strings.Contains(err.Error(), secret) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestABotIsShownTheSeatOnTurn(t *testing.T) {
	if _, err := started(2, 0).Choose(t.Context(), engine.Easy, nil); err == nil || game.HasBots() {
		t.Error("a game without a bot has one")
	}
	withBot := engine.Define("DICE", diceWithBot{})
	match := must(must(withBot.Load([]byte(stored))).Play(1, bigDie))
	if move := must(match.Choose(t.Context(), engine.Easy, nil)); move != (roll{Sides: -2}) || !withBot.HasBots() {
		t.Errorf("the bot of seat 2 saw %v", move)
	}
	if _, err := must(match.Forfeit(1, engine.Resigned)).Choose(t.Context(), engine.Easy, nil); engine.CodeOf(err) != engine.GameOver {
		t.Errorf("after the end: got %v", err)
	}
}
