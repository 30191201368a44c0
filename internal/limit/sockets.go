package limit

import (
	"context"
	"sync"

	"github.com/parlor/parlor/internal/refusal"
)

// Socket counts a WebSocket or event stream against the caller's address until ctx is done.
func (r *Rates) Socket(ctx context.Context) error {
	if r == nil {
		return nil
	}
	return r.addressSockets.hold(ctx, Address(ctx))
}

// PlayerSocket counts one against a player's sessions, or one API token, until ctx is done.
func (r *Rates) PlayerSocket(ctx context.Context, caller string) error {
	if r == nil {
		return nil
	}
	return r.playerSockets.hold(ctx, caller)
}

// counts limits how many things each key holds at once. It forgets a key that holds none.
type counts struct {
	name string
	most int

	mu    sync.Mutex
	byKey map[string]int
}

func newCounts(name string, most int) *counts {
	return &counts{name: name, most: most, byKey: map[string]int{}}
}

func (c *counts) hold(ctx context.Context, key string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey[key] >= c.most {
		return refusal.OverLimit(c.name, "You have {max} connections open. Close one first.").Because("TOO_MANY_CONNECTIONS", "max", c.most)
	}
	c.byKey[key]++
	context.AfterFunc(ctx, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.byKey[key]--; c.byKey[key] == 0 {
			delete(c.byKey, key)
		}
	})
	return nil
}
