package scrabble_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/scrabble"
)

// Games stored in this form must open in every later version.
func TestTheStoredFormIsStable(t *testing.T) {
	game := rig(t, "EEEEEEE", "ACT", "EEEEEEE", "Q")
	game.Public.Lexicon = "list"
	game.move(pass, exchange("EE"), pass).forfeit(3, engine.Resigned)
	game.Hands[0].Rack, game.Secret.Bag = "AC?", ""
	game.move(play(across(8, 7, "CAt")))
	stored := `{"public":{"board":"` + strings.Repeat(".", 111) + "CAt" + strings.Repeat(".", 111) + `","racks":[0,7,0],"bag":0,` +
		`"log":["1 PASS 0 0","2 EXCHANGE 0 0 2","3 PASS 0 0","3 RESIGN 0 0","1 PLAY 8 8 hgChhAhit CAT 8",` +
		`"2 RACK_PENALTY -7 -7 EEEEEEE","1 RACK_BONUS 7 15 EEEEEEE"],"lexicon":"list","end":"COMPLETED"},` +
		`"hands":[{"rack":""},{"rack":"EEEEEEE"},{"rack":""}],"secret":{"bag":""}}`
	wantStored(t, game.State, stored)
	wantStored(t, play(across(8, 7, "At")), `{"kind":"PLAY","tiles":[{"r":8,"c":7,"l":"A"},{"r":8,"c":8,"l":"T","b":true}]}`)
	wantStored(t, exchange("Q?"), `{"kind":"EXCHANGE","exchange":"Q?"}`)
}

func wantStored[T any](t *testing.T, value T, stored string) {
	t.Helper()
	if got, err := json.Marshal(value); err != nil || string(got) != stored {
		t.Errorf("wrote %s and %v, want %s", got, err, stored)
	}
	var loaded T
	if err := json.Unmarshal([]byte(stored), &loaded); err != nil || !reflect.DeepEqual(loaded, value) {
		t.Errorf("read %+v and %v, want %+v", loaded, err, value)
	}
}

func FuzzParseBoard(f *testing.F) {
	empty := strings.Join(scrabble.Board{}.Rows(), "\n")
	for _, seed := range []string{"", empty, "CAt" + empty[3:], "?" + empty[1:], "é" + empty[2:], empty + "\n", strings.ReplaceAll(empty, ".", "Z")} {
		f.Add(seed)
	}
	wellFormed := regexp.MustCompile(`^[.A-Za-z]{15}(\n[.A-Za-z]{15}){14}$`)
	dictionary := dictionaryOf("AT CAT CATS ZZZZZZZZZZZZZZZ")
	f.Fuzz(func(t *testing.T, text string) {
		rows := strings.Split(text, "\n")
		board, err := scrabble.ParseBoard(rows)
		if !wellFormed.MatchString(text) {
			wantInvalid(t, err, "board")
			return
		}
		if err != nil || !slices.Equal(board.Rows(), rows) {
			t.Fatalf("got %v and %v", board.Rows(), err)
		}
		checkedPlays(t, dictionary, board, "ACSTZ?")
	})
}

func FuzzRack(f *testing.F) {
	for _, seed := range []string{"", "cat", "???????", "ABCDEFGH", "A T", "ſ", "K", "\xc1", "[", "`"} {
		f.Add(seed)
	}
	wellFormed := regexp.MustCompile(`^[?A-Za-z]{1,7}$`)
	dictionary := dictionaryOf("AT CAT CATS")
	f.Fuzz(func(t *testing.T, rack string) {
		if wellFormed.MatchString(rack) {
			checkedPlays(t, dictionary, scrabble.Board{}, rack)
			return
		}
		_, _, err := dictionary.Plays(t.Context(), scrabble.Board{}, rack, 1)
		wantInvalid(t, err, "rack")
	})
}

func FuzzStoredTurn(f *testing.F) {
	for _, seed := range []string{"", "1 PLAY 8 8 hgChhAhit CAT 8", "2 EXCHANGE 0 8 3", "1 RACK_BONUS 10 18 Q", "1 PLAY 8 8 zzA A 1", "1 PASS 0 0 x", "1 EXCHANGE 0 0 0"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var turn, again scrabble.Turn
		if turn.UnmarshalText(text) != nil {
			return
		}
		text, _ = turn.MarshalText()
		if err := again.UnmarshalText(text); err != nil || !reflect.DeepEqual(turn, again) {
			t.Errorf("%+v came back as %+v and %v", turn, again, err)
		}
	})
}

func TestDamagedStorageIsAnErrorButNoRefusal(t *testing.T) {
	for _, stored := range []string{
		`{"board":"..."}`, `{"board":"` + strings.Repeat("!", 225) + `"}`, `{"log":["1 DANCE 0 0"]}`,
		`{"log":["1 PASS 0"]}`, `{"log":["1 PLAY 8 8 hgC"]}`, `{"log":["1 PLAY 8 8 hgChp! CAT 8"]}`,
	} {
		if err := json.Unmarshal([]byte(stored), new(scrabble.Public)); err == nil || engine.CodeOf(err) != "" {
			t.Errorf("%s: got %v", stored, err)
		}
	}
}

// BenchmarkStorage saves and loads a finished game, as the server does with a game at every move.
func BenchmarkStorage(b *testing.B) {
	state := deal(b, small(), 2, 1).finish(engine.Medium).State
	b.ReportAllocs()
	for b.Loop() {
		stored, err := json.Marshal(state)
		if err := errors.Join(err, json.Unmarshal(stored, new(scrabble.State))); err != nil {
			b.Fatal(err)
		}
		b.SetBytes(int64(len(stored)))
	}
}
