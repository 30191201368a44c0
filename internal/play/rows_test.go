package play

import (
	"bytes"
	"crypto/sha256"
	"slices"
	"testing"

	entgo "entgo.io/ent"

	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/ent/schema"
	"github.com/parlor/parlor/internal/auth"
)

func TestEveryColumnThatCanChangeIsWritten(t *testing.T) {
	g := &game{seats: []seat{{}}}
	for table, check := range map[string]struct {
		fields  []entgo.Field
		written []column
	}{
		"games": {schema.Game{}.Fields(), append(g.columns(), column{name: gamerow.FieldSnapshot})},
		"seats": {schema.Seat{}.Fields(), g.seatColumns(0)},
	} {
		for _, field := range check.fields {
			described := field.Descriptor()
			written := slices.ContainsFunc(check.written, func(c column) bool { return c.name == described.Name })
			if written == described.Immutable {
				t.Errorf("%s.%s: rows.go should list exactly the columns that are not immutable", table, described.Name)
			}
		}
	}
}

func TestARequestHashesAsItDidInEveryRelease(t *testing.T) {
	settings := Settings{Kind: "TIC_TAC_TOE", Opponents: []Opponent{Human}, Listed: true, TurnSeconds: new(60)}
	released := sha256.Sum256([]byte(`["TIC_TAC_TOE",["HUMAN"],true,60]`))
	for _, settings.FreeFirstTurn = range []bool{false, true} {
		got, err := settings.receipt(auth.Player{ID: "ada"}, new("key"))
		if err != nil || bytes.Equal(got.hash, released[:]) == settings.FreeFirstTurn {
			t.Errorf("with freeFirstTurn %t, the hash is %x (%v)", settings.FreeFirstTurn, got.hash, err)
		}
	}
	clocked := Settings{Kind: "SCRABBLE", Clock: &GameClock{Seconds: 60, IncrementSeconds: 2, OvertimeSeconds: 30}}
	released = sha256.Sum256([]byte(`["SCRABBLE",null,false,null,{"clock":{"seconds":60,"incrementSeconds":2,"overtimeSeconds":30}}]`))
	if got, err := clocked.receipt(auth.Player{ID: "ada"}, new("key")); err != nil || !bytes.Equal(got.hash, released[:]) {
		t.Errorf("with a clock, the hash is %x (%v)", got.hash, err)
	}
}
