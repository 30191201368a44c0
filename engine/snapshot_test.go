package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
)

type rawState = engine.State[json.RawMessage, json.RawMessage, json.RawMessage]

// diceInThirdFormat once stored its table as a number of seats, and its hands as strings.
type diceInThirdFormat struct{ dice }

func (diceInThirdFormat) Upgrades() []engine.Upgrade {
	return []engine.Upgrade{
		func(state *rawState) (err error) {
			var seats int
			if json.Unmarshal(state.Public, &seats) != nil {
				return errors.New("the table is not a number")
			}
			state.Public, err = json.Marshal(table{Out: make([]bool, seats)})
			return err
		},
		func(state *rawState) error {
			for i, hand := range state.Hands {
				state.Hands[i] = hand[1 : len(hand)-1]
			}
			return nil
		},
	}
}

func storedAs(format int, public, hands string) []byte {
	return fmt.Appendf(nil, `{"format":%d,"seed":"AQAAAAAAAAAAAAAAAAAAAA==","steps":2,"public":%s,"hands":%s,"secret":%q}`,
		format, public, hands, secret)
}

const twoSeats = `{"Out":[false,false],"Rolls":0}`

func TestAnOlderSnapshotIsUpgradedStepByStepAndKeepsItsFuture(t *testing.T) {
	newest := storedAs(3, twoSeats, `[-1,-2]`)
	for _, older := range [][]byte{storedAs(1, `2`, `["-1","-2"]`), storedAs(2, twoSeats, `["-1","-2"]`), newest} {
		match := must(engine.Define("DICE", diceInThirdFormat{}).Load(older))
		if saved := must(match.Save()); string(saved) != string(newest) {
			t.Errorf("%s became %s", older, saved)
		}
		if got, want := must(match.Play(1, bigDie)).Hand(1), must(started(2, 1).Play(1, bigDie)).Hand(1); got != want {
			t.Errorf("%s rolled %v, want %v", older, got, want)
		}
	}
}

func TestASnapshotThatCannotBeUpgradedIsAnInternalError(t *testing.T) {
	for want, encoded := range map[string][]byte{
		"has format 0":       storedAs(0, twoSeats, `[-1,-2]`),
		"has format 4":       storedAs(4, twoSeats, `[-1,-2]`),
		"upgrading format 1": storedAs(1, twoSeats, `[-1,-2]`),
		"is damaged":         storedAs(2, twoSeats, `[1,2]`),
		"cannot unmarshal":   storedAs(3, `2`, `[-1,-2]`),
	} {
		_, err := engine.Define("DICE", diceInThirdFormat{}).Load(encoded)
		if err == nil || engine.CodeOf(err) != "" || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", encoded, err, want)
		}
	}
}
