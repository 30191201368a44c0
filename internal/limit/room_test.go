package limit

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/engine"
)

func limitOf(err error) any {
	if refused, ok := errors.AsType[*engine.Error](err); ok {
		return refused.Details["limit"]
	}
	return err
}

func from(t *testing.T, address string) context.Context {
	t.Helper()
	return WithAddress(t.Context(), address)
}

// oneTurnRoom has a single place for heavy work, on any machine.
func oneTurnRoom(shares Shares, rates *Rates) *Room {
	return NewRoom(shares, rates, NewCores(2))
}

func begin(t *testing.T, room *Room, address, caller string) *Task {
	t.Helper()
	task, err := room.Begin(from(t, address), caller, 0)
	if err != nil {
		t.Fatal(err)
	}
	return task
}

func TestTurnsGoRoundAddressesAndThenCallers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns := NewTurns("test", NewCores(2))
		var order []string
		for _, client := range []string{"school greedy", "school greedy", "school greedy", "school greedy", "school pupil", "home solo"} {
			go func() {
				address, caller, _ := strings.Cut(client, " ")
				done, _ := turns.Take(from(t, address), caller)
				order = append(order, caller)
				time.Sleep(time.Second)
				done()
			}()
			synctest.Wait()
		}
		time.Sleep(time.Minute)
		synctest.Wait()
		if want := []string{"greedy", "solo", "pupil", "greedy", "greedy", "greedy"}; !slices.Equal(order, want) || len(turns.gates) > 0 {
			t.Errorf("served %v, want %v; gates left: %v", order, want, turns.gates)
		}
	})
}

func TestAWaitForATurnEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns := NewTurns("test", NewCores(2))
		done, _ := turns.Take(from(t, "a"), "")
		started := time.Now()
		if _, err := turns.Take(from(t, "b"), ""); limitOf(err) != "test" || time.Since(started) != turnPatience {
			t.Errorf("got %v after %v", err, time.Since(started))
		}
		gone, leave := context.WithCancel(from(t, "b"))
		leave()
		if _, err := turns.Take(gone, ""); !errors.Is(err, context.Canceled) {
			t.Errorf("a caller who has gone got %v", err)
		}
		if done(); len(turns.gates) > 0 {
			t.Errorf("gates left: %v", turns.gates)
		}
	})
}

func TestOnlyHeavyWorkWaitsAndNotForLongerThanATurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := oneTurnRoom(DefaultShares(), NewRates())
		wait := func(task *Task, units int) time.Duration {
			started := time.Now()
			if err := task.Work(from(t, "school"), units); err != nil {
				t.Fatal(err)
			}
			return time.Since(started)
		}
		stuck, light, growing := begin(t, room, "school", "a"), begin(t, room, "school", "a"), begin(t, room, "school", "b")
		got := []time.Duration{wait(stuck, Light+1), wait(light, Light), wait(growing, Light), wait(growing, 1)}
		if want := []time.Duration{0, 0, 0, turnLength}; !slices.Equal(got, want) {
			t.Errorf("waited %v, want %v", got, want)
		}
		for _, task := range []*Task{stuck, light, growing} {
			task.End()
		}
		if len(room.held)+len(room.turns.gates) > 0 {
			t.Errorf("left behind: %v, %v", room.held, room.turns.gates)
		}
	})
}

func TestAFloodOfLightWorkTakesTurnsButAMoveDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := oneTurnRoom(DefaultShares(), NewRates())
		takesTurn := func(address string, urgent bool) bool {
			task := begin(t, room, address, "")
			defer task.End()
			task.Urgent = urgent
			return task.Work(from(t, address), Light) != nil || task.endTurn != nil
		}
		free := 0
		for free < 1000 && !takesTurn("flood", false) {
			free++
		}
		if free != 60 || takesTurn("flood", true) || takesTurn("other", false) {
			t.Errorf("%d pieces needed no turn, or a move or another address needed one", free)
		}
	})
}

func TestEachShareIsBoundedAndKeepsAQuarterForLightWork(t *testing.T) {
	room := oneTurnRoom(Shares{Caller: 400, Address: 800, Server: 1200}, NewRates())
	for _, step := range []struct {
		address, caller string
		refusedBy       any
	}{
		{"a", "1", nil}, {"a", "1", "memoryPerPlayer"},
		{"a", "2", nil}, {"a", "3", "memoryPerAddress"},
		{"b", "4", nil}, {"c", "5", "memory"},
	} {
		if got := limitOf(begin(t, room, step.address, step.caller).Settle(300)); got != step.refusedBy {
			t.Errorf("%+v: refused by %v", step, got)
		}
	}
	move := begin(t, room, "a", "1")
	if fits, over := move.Hold(100), move.Hold(101); fits != nil || limitOf(over) != "memoryPerPlayer" {
		t.Errorf("the last quarter: got %v, then %v", fits, over)
	}
}

func TestThoseWhoWaitForATurnAreBoundedInNumber(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := oneTurnRoom(Shares{Caller: 4 * StackBytes, Address: 1 << 30, Server: 1 << 30}, nil)
		outcomes := make(chan any, 4)
		for range cap(outcomes) {
			go func() { outcomes <- limitOf(begin(t, room, "a", "").TakeTurn(from(t, "a"))) }()
			synctest.Wait()
		}
		got := []any{<-outcomes, <-outcomes, <-outcomes, <-outcomes}
		if want := []any{nil, "memoryPerPlayer", nil, nil}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		time.Sleep(turnLength)
	})
}

func TestBodiesThatNeverArriveLeaveRoomForMoves(t *testing.T) {
	room := oneTurnRoom(DefaultShares(), NewRates())
	for address := range 8 {
		stalled := httptest.NewRequestWithContext(from(t, fmt.Sprint(address)), http.MethodPost, "/", nil)
		stalled.ContentLength = 64 << 10
		var err error
		for err == nil {
			_, err = room.Receive(stalled)
		}
	}
	if _, err := room.Begin(from(t, "0"), "a player on a socket", StackBytes); err != nil || room.Held() > DefaultShares().Server/4 {
		t.Errorf("eight addresses hold %d bytes, and a move got %v", room.Held(), err)
	}
}
