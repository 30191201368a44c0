package limit

import (
	"context"
	"math"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/refusal"
)

// Work is counted in the units of an operation's cost. One unit is one value in a reply: about a
// microsecond, and bytesPerUnit of memory until the reply is built.
const (
	// Light is the most work that needs no turn. A move with every field of a long game is half of it.
	Light        = 5_000
	bytesPerUnit = 100
	// workStep is how much is reserved at a time, so that most values need no lock.
	workStep = 250
	// turnLength ends the turn of a task that is waiting for something else, such as the solver.
	turnLength = time.Second

	// StackBytes is what a goroutine that runs an operation takes.
	StackBytes = 16 << 10
)

// Shares are the most bytes that the tasks of one caller, one address and everyone may hold.
type Shares struct{ Caller, Address, Server int }

// DefaultShares fit a server with 512 MB. A host who has more or less says so with GOMEMLIMIT.
func DefaultShares() Shares {
	shares := Shares{Caller: 48 << 20, Address: 64 << 20, Server: 256 << 20}
	if given := debug.SetMemoryLimit(-1); given != math.MaxInt64 {
		shares.Server = int(min(given/2, math.MaxInt))
		shares.Address = min(shares.Address, shares.Server/2)
		shares.Caller = min(shares.Caller, shares.Address/4*3)
	}
	return shares
}

// Room bounds the memory and the cores that requests and subscriptions use together. Each is a
// [Task], which says what it holds and what work it does. Memory past a share is refused, and heavy
// work takes turns.
type Room struct {
	rates *Rates
	turns *Turns
	most  map[level]int

	mu   sync.Mutex
	held map[group]*int
}

// NewRoom returns an empty room. Without rates, an address is not limited as a whole.
func NewRoom(shares Shares, rates *Rates, cores *Cores) *Room {
	if rates == nil {
		shares.Address = shares.Server
	}
	return &Room{
		rates: rates, turns: NewTurns("heavyWork", cores), held: map[group]*int{},
		most: map[level]int{oneCaller: shares.Caller, oneAddress: shares.Address, everyone: shares.Server, arriving: shares.Address / 8},
	}
}

// Held returns the bytes that all tasks hold.
func (r *Room) Held() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	if total := r.held[group{level: everyone}]; total != nil {
		return *total
	}
	return 0
}

// reach is how many quarters of a share a task may fill.
type reach int

const (
	// heavyReach is for whatever is large or lasts, so that it leaves room for moves.
	heavyReach reach = 3
	lightReach reach = 4
	// anyReach is for memory that is in use already.
	anyReach reach = 0
)

var shareNames = map[level]string{oneCaller: "memoryPerPlayer", oneAddress: "memoryPerAddress", everyone: "memory", arriving: "memoryPerAddress"}

// Task is one request or subscription in a [Room]. It does its work in pieces, such as one reply or
// one event, each ended by Rest. It is not safe for concurrent use.
type Task struct {
	// Urgent keeps a task's light work out of the turns, however much its address has done.
	Urgent bool

	room   *Room
	groups [3]group
	// totals are the groups' entries in the room, which stay there for as long as the task holds anything.
	totals [3]*int
	// kept is the part of held that lasts from one piece to the next.
	kept, held     int
	work, reserved int
	endTurn        func()
}

// Begin admits a task that keeps some bytes, for a caller at the address in ctx. Call End after it.
func (r *Room) Begin(ctx context.Context, caller string, bytes int) (*Task, error) {
	t := &Task{room: r, groups: groupsOf(ctx, caller), kept: bytes}
	return t, t.hold(bytes, lightReach)
}

// Receive admits an HTTP request whose body is still to be read, and whose caller is not yet known.
// These get an eighth of their address's share, since a body can be promised and never sent.
func (r *Room) Receive(request *http.Request) (*Task, error) {
	body := refusal.MaxBody
	if request.ContentLength >= 0 {
		body = int(min(request.ContentLength, refusal.MaxBody))
	}
	t := &Task{room: r, groups: groupsOf(request.Context(), ""), kept: StackBytes + HeaderBytes(request) + body}
	t.groups[oneCaller].level = arriving
	return t, t.hold(t.kept, lightReach)
}

// HeaderBytes is the size of a request's address and headers, which are kept for as long as it runs.
func HeaderBytes(request *http.Request) int {
	bytes := len(request.RequestURI)
	for name, values := range request.Header {
		for _, value := range values {
			bytes += len(name) + len(value)
		}
	}
	return bytes
}

// Settle is for a task that is going to last. It keeps bytes in place of what it began with.
func (t *Task) Settle(bytes int) error {
	t.kept = bytes
	return t.hold(bytes, heavyReach)
}

// Keep changes what a task keeps to bytes that it holds already, and gives back the rest.
func (t *Task) Keep(bytes int) {
	t.kept = bytes
	t.Rest(0)
}

// Hold reserves bytes beside those that the task keeps, until it next rests.
func (t *Task) Hold(bytes int) error { return t.hold(t.kept+bytes, lightReach) }

// Work counts work that is about to be done. Once a piece is past [Light], it waits for a turn. So
// does light work from an address that has done a great deal of it.
func (t *Task) Work(ctx context.Context, units int) error {
	if t.work += units; t.work <= t.reserved {
		return nil
	}
	if t.work > Light || t.reserved == 0 && !t.Urgent && t.room.rates.overworked(t.groups[oneAddress].address) {
		if err := t.TakeTurn(ctx); err != nil {
			return err
		}
	}
	t.reserved = (t.work + workStep - 1) / workStep * workStep
	reach := lightReach
	if t.work > Light {
		reach = heavyReach
	}
	return t.hold(t.kept+t.reserved*bytesPerUnit, reach)
}

// TakeTurn waits for a turn, unless this piece of work has had one.
func (t *Task) TakeTurn(ctx context.Context) error {
	if t.endTurn != nil {
		return nil
	}
	// This bounds how many can wait.
	if err := t.hold(t.held+StackBytes, heavyReach); err != nil {
		return err
	}
	done, err := t.room.turns.Take(ctx, t.groups[oneCaller].caller)
	if err != nil {
		return err
	}
	t.endTurn = lapsing(turnLength, done)
	return nil
}

// Rest ends a piece of work, which has left bytes to be sent. A slow reader holds those, but no turn.
func (t *Task) Rest(bytes int) {
	if t.endTurn != nil {
		t.endTurn()
	} else if t.work > 0 {
		t.room.rates.worked(t.groups[oneAddress].address, t.work)
	}
	t.work, t.reserved, t.endTurn = 0, 0, nil
	_ = t.hold(t.kept+bytes, anyReach) // never refused
}

// End gives back everything.
func (t *Task) End() { t.Keep(0) }

func (t *Task) hold(bytes int, reach reach) error {
	r, more := t.room, bytes-t.held
	if more == 0 && reach != heavyReach {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if t.held == 0 {
		for i, of := range t.groups {
			if t.totals[i] = r.held[of]; t.totals[i] == nil {
				t.totals[i] = new(0)
			}
		}
	}
	if reach == heavyReach || reach == lightReach && more > 0 {
		for i, of := range t.groups {
			if *t.totals[i]+more > r.most[of.level]/4*int(reach) {
				return refusal.TooFast(shareNames[of.level], time.Second)
			}
		}
	}
	for i, total := range t.totals {
		if *total += more; *total == 0 {
			delete(r.held, t.groups[i])
		} else if *total == more {
			r.held[t.groups[i]] = total
		}
	}
	t.held = bytes
	return nil
}
