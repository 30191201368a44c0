package think

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/refusal"
)

// bench is a pool on two cores whose jobs run until the test ends them.
type bench struct {
	t       *testing.T
	pool    *Pool
	started chan running
}

type running struct {
	name string
	done func()
}

func newBench(t *testing.T) bench {
	t.Helper()
	return bench{t, NewPool(limit.NewCores(2)), make(chan running, 100)}
}

// add queues jobs named "group" or "group/member".
func (b bench) add(p priority, names ...string) {
	for _, name := range names {
		group, member, _ := strings.Cut(name, "/")
		b.pool.add(&job{priority: p, caller: Caller{group, member}, start: func(done func()) { b.started <- running{name, done} }}, bounds{100, 100, 100})
	}
}

// expect ends a job, and then each that starts in its place but the last, which it returns.
func (b bench) expect(current running, names ...string) running {
	b.t.Helper()
	for i, name := range names {
		current.done()
		if current = <-b.started; current.name != name {
			b.t.Fatalf("job %d of %q was %s", i+1, names, current.name)
		}
	}
	return current
}

func TestGroupsTakeTurnsAndSoDoTheirMembers(t *testing.T) {
	b := newBench(t)
	b.add(search, "school/ann", "school/ann", "school/ann", "school/ann", "school/bo", "home", "home")
	b.expect(<-b.started, "home", "school/bo", "home", "school/ann", "school/ann", "school/ann").done()
	if l := b.pool.lanes[search]; len(l.groups)+len(l.members)+b.pool.busy != 0 {
		t.Errorf("an idle pool remembers %v", l)
	}
}

func TestMorePlayersGainAGroupNothing(t *testing.T) {
	b := newBench(t)
	b.add(search, "crowd/1", "crowd/2", "crowd/3", "crowd/4", "one")
	b.expect(<-b.started, "one", "crowd/2")
}

func TestEndlessSearchesLeaveAWorkerForTurnsAndQuickOnesWaitForNeither(t *testing.T) {
	b := newBench(t)
	b.add(search, "endless", "another")
	<-b.started
	b.add(slowTurn, "scrabble", "more scrabble")
	first := <-b.started
	b.add(quickTurn, "tic-tac-toe")
	b.expect(running{done: func() {}}, "tic-tac-toe").done()
	b.expect(first, "more scrabble")
}

func TestAFullGroupLeavesRoomForOthersAndForOtherPriorities(t *testing.T) {
	pool := NewPool(limit.NewCores(2))
	add := func(p priority, group, member string) bool {
		return pool.add(&job{priority: p, caller: Caller{group, member}, start: func(func()) {}}, bounds{member: 1, group: 2, all: 5})
	}
	got := []bool{
		add(slowTurn, "crowd", "1"), add(slowTurn, "crowd", "1"), add(slowTurn, "crowd", "2"), add(slowTurn, "crowd", "3"),
		add(slowTurn, "other", "1"), add(quickTurn, "crowd", "1"),
	}
	if want := []bool{true, false, true, false, true, true}; !slices.Equal(got, want) {
		t.Errorf("admitted %v, want %v", got, want)
	}
}

func TestASearchGivesUpItsPlaceOrIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		b.add(search, "endless")
		endless := <-b.started
		never := func(context.Context) error { return errors.New("a search ran beside another") }
		ctx, leave := context.WithCancel(t.Context())
		outcomes := make(chan error)
		for range maxSearches.member {
			go func() { outcomes <- b.pool.Search(ctx, Caller{}, never) }()
		}
		synctest.Wait()
		if err := b.pool.Search(t.Context(), Caller{}, never); engine.CodeOf(err) != refusal.RateLimited {
			t.Errorf("one search too many gave %v", err)
		}
		leave()
		for range maxSearches.member {
			if err := <-outcomes; !errors.Is(err, context.Canceled) {
				t.Fatalf("a search whose caller left gave %v", err)
			}
		}
		if err := b.pool.Search(t.Context(), Caller{}, never); engine.CodeOf(err) != refusal.RateLimited {
			t.Errorf("a search that found no worker gave %v", err)
		}
		endless.done()
		err := b.pool.Search(t.Context(), Caller{}, func(ctx context.Context) error {
			<-ctx.Done()
			return ctx.Err()
		})
		if engine.CodeOf(err) != refusal.LimitExceeded {
			t.Errorf("a search without end gave %v", err)
		}
	})
}
