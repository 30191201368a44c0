package limit

import (
	"context"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/refusal"
)

// turnPatience is long enough for a class of forty that signs in at once.
const turnPatience = 10 * time.Second

// Turns lets a few pieces of hard work run at once, and shares the places evenly: first between
// addresses, and then between the callers at one address.
//
// Work passes three gates, each first come, first served: its caller's, its address's and the
// server's. However much one client asks for, the next gate sees only a few pieces of it.
type Turns struct {
	name   string
	cores  *Cores
	places int

	mu    sync.Mutex
	gates map[group]*gate
}

type gate struct {
	inside chan struct{}
	users  int // inside or waiting
}

// NewTurns returns a place for each of the cores, and at most four. A refusal bears the name.
func NewTurns(name string, cores *Cores) *Turns {
	return &Turns{name: name, cores: cores, places: min(4, cores.Len()), gates: map[group]*gate{}}
}

// Take waits for the turn of a caller at the address in ctx. Call done once, after the work.
func (t *Turns) Take(ctx context.Context, caller string) (done func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, turnPatience, refusal.TooFast(t.name, time.Second))
	defer cancel()
	groups, passed := groupsOf(ctx, caller), 0
	leave := func() {
		for _, of := range groups[:passed] {
			<-t.use(of, 0)
			t.use(of, -1)
		}
	}
	for _, of := range groups {
		select {
		case t.use(of, 1) <- struct{}{}:
			passed++
		case <-ctx.Done():
			t.use(of, -1)
			leave()
			return nil, context.Cause(ctx)
		}
	}
	endCore := t.cores.Take()
	return func() {
		endCore()
		leave()
	}, nil
}

// use counts a gate's users, and forgets a gate that has none.
func (t *Turns) use(of group, change int) chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	g := t.gates[of]
	if g == nil {
		g = &gate{inside: make(chan struct{}, t.places)}
		t.gates[of] = g
	}
	if g.users += change; g.users == 0 {
		delete(t.gates, of)
	}
	return g.inside
}

// group is those who share a part of the server: one caller at an address, an address, or everyone.
type group struct {
	level           level
	address, caller string
}

type level int

const (
	oneCaller level = iota
	oneAddress
	everyone
	// arriving stands in for the caller of a request that has not been read.
	arriving
)

func groupsOf(ctx context.Context, caller string) [3]group {
	address := Address(ctx)
	return [3]group{{oneCaller, address, caller}, {level: oneAddress, address: address}, {level: everyone}}
}
