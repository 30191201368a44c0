// Package limit shares the server between its callers: rates of requests, turns at hard work, and memory.
package limit

import (
	"context"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"github.com/parlor/parlor/internal/refusal"
)

// keysPerRate bounds the limiter's memory, at about 200 bytes a key. Past it, the key that has been
// quiet for longest is forgotten.
const keysPerRate = 20_000

// Rates are the limits that one server counts for each caller. The nil value allows everything.
type Rates struct {
	address, player, guests, openTables, renames, signUps, signIns, passwordsHere, passwords *buckets
	lightWork, messages, admissions                                                          *buckets
	invitations, strangers, strangersHere                                                    *buckets
	addressSockets, playerSockets                                                            *counts
}

// NewRates returns the limits that docs/api.md states. Each burst lets a class of forty start together.
func NewRates() *Rates {
	return &Rates{
		address:       newBuckets("requestsPerAddress", time.Second/300, 1500),
		player:        newBuckets("requestsPerPlayer", time.Second/50, 300),
		guests:        newBuckets("guestsPerAddress", 2*time.Second, 200),
		openTables:    newBuckets("openTablesPerAddress", 5*time.Second, 300),
		invitations:   newBuckets("invitationsPerPlayer", 5*time.Second, 60),
		strangers:     newBuckets("invitationsToAStranger", 10*time.Minute, 3),
		strangersHere: newBuckets("invitationsToAStranger", 2*time.Minute, 40),
		renames:       newBuckets("renamesPerPlayer", time.Minute, 10),
		signUps:       newBuckets("signUpsPerAddress", 10*time.Second, 100),
		admissions:    newBuckets("wrongInvitationsPerAddress", 5*time.Second, 100),
		signIns:       newBuckets("signInsPerAddress", time.Second, 100),
		passwordsHere: newBuckets("passwordsPerAccount", 30*time.Second, 10),
		passwords:     newBuckets("passwordsPerAccount", 5*time.Second, 100),
		messages:      newBuckets("messagesPerPlayer", 2*time.Second, 20),
		lightWork:     newBuckets("lightWork", time.Second/100_000, 300_000),

		addressSockets: newCounts("socketsPerAddress", 500),
		playerSockets:  newCounts("socketsPerPlayer", 50),
	}
}

// Request charges a request of some weight to the caller's address.
func (r *Rates) Request(ctx context.Context, weight int) error {
	if r == nil {
		return nil
	}
	return r.address.take(Address(ctx), weight)
}

// PlayerRequest charges a request of some weight to a player's sessions, or to one API token.
func (r *Rates) PlayerRequest(caller string, weight int) error {
	if r == nil {
		return nil
	}
	return r.player.take(caller, weight)
}

// Guest charges the creation of a guest.
func (r *Rates) Guest(ctx context.Context) error {
	if r == nil {
		return nil
	}
	return r.guests.take(Address(ctx), 1)
}

// OpenTable charges the creation of a game without a token.
func (r *Rates) OpenTable(ctx context.Context) error {
	if r == nil {
		return nil
	}
	return r.openTables.take(Address(ctx), 1)
}

// Invitation charges a game with invitations. Those invited who have never played with the host
// are charged for once more, so that withdrawing and repeating an invitation cannot flood them.
func (r *Rates) Invitation(ctx context.Context, hostID string, strangerIDs []string) error {
	if r == nil {
		return nil
	}
	for _, strangerID := range strangerIDs {
		if err := r.strangers.take(hostID+" "+strangerID, 1); err != nil {
			return err
		}
		if err := r.strangersHere.take(Address(ctx)+" "+strangerID, 1); err != nil {
			return err
		}
	}
	return r.invitations.take(hostID, 1)
}

// Rename charges a change of name, which is a write to each of the player's unfinished games.
func (r *Rates) Rename(playerID string) error {
	if r == nil {
		return nil
	}
	return r.renames.take(playerID, 1)
}

// Message charges a line of chat.
func (r *Rates) Message(playerID string) error {
	if r == nil {
		return nil
	}
	return r.messages.take(playerID, 1)
}

// SignUp charges the creation of an account.
func (r *Rates) SignUp(ctx context.Context) error {
	if r == nil {
		return nil
	}
	return r.signUps.take(Address(ctx), 1)
}

// Admission charges one try at an invitation to a private server, and returns how to take the charge
// back if it proves good.
func (r *Rates) Admission(ctx context.Context) (refund func(), err error) {
	if r == nil {
		return func() {}, nil
	}
	return func() { r.admissions.of(Address(ctx)).ReserveN(time.Now(), -1) }, r.admissions.take(Address(ctx), 1)
}

// Password charges one try at an account's password, and returns how to take the charge back if the
// password proves right. The tight limit is for each address, so that one guesser does not lock the
// owner out; the loose one slows guessers with many addresses.
func (r *Rates) Password(ctx context.Context, account string) (refund func(), err error) {
	if r == nil {
		return func() {}, nil
	}
	limits := []*buckets{r.passwordsHere, r.signIns, r.passwords}
	keys := []string{Address(ctx) + " " + account, Address(ctx), account}
	charged := 0
	refund = func() {
		for i := range charged {
			limits[i].of(keys[i]).ReserveN(time.Now(), -1)
		}
	}
	for ; charged < len(limits); charged++ {
		if err := limits[charged].take(keys[charged], 1); err != nil {
			refund()
			return nil, err
		}
	}
	return refund, nil
}

// worked charges an address for work that it has done without a turn. It may go into debt.
func (r *Rates) worked(address string, units int) {
	if r != nil {
		r.lightWork.of(address).ReserveN(time.Now(), units)
	}
}

// overworked reports whether an address has used up the work that it may do without a turn.
func (r *Rates) overworked(address string) bool {
	return r != nil && r.lightWork.of(address).Tokens() <= 0
}

// buckets is one limit: a token bucket for each key.
type buckets struct {
	name  string
	every time.Duration
	burst int

	mu    sync.Mutex
	byKey *simplelru.LRU[string, *rate.Limiter]
}

func newBuckets(name string, every time.Duration, burst int) *buckets {
	byKey, _ := simplelru.NewLRU[string, *rate.Limiter](keysPerRate, nil) // fails only for a size below 1
	return &buckets{name: name, every: every, burst: burst, byKey: byKey}
}

func (b *buckets) of(key string) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, ok := b.byKey.Get(key)
	if !ok {
		bucket = rate.NewLimiter(rate.Every(b.every), b.burst)
		b.byKey.Add(key, bucket)
	}
	return bucket
}

func (b *buckets) take(key string, tokens int) error {
	bucket, now := b.of(key), time.Now()
	if bucket.AllowN(now, tokens) {
		return nil
	}
	return refusal.TooFast(b.name, time.Duration((float64(tokens)-bucket.TokensAt(now))*float64(b.every)))
}
