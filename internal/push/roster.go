package push

import (
	"context"
	"crypto/rand"
	"sync/atomic"
	"time"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/store"
)

const (
	// rosterLease is how long a node trusts what it has read of the roster.
	rosterLease = time.Second
	// rosterSetting changes whenever a player gains a subscription.
	rosterSetting = "push_roster"
)

// roster knows each player's devices, which spares their moves a query. It never leaves one
// out: it trusts what it has read for [rosterLease] only, and a new subscription is acknowledged
// only once every node's lease from before it has run out.
type roster struct {
	store *store.Store
	alone bool
	last  atomic.Pointer[reading]
}

// reading is each player's devices at a time. It may still hold some that have since gone.
type reading struct {
	// at is by the machine's monotonic clock, so nodes need not agree on the time of day.
	at      time.Time
	edition string
	devices map[string][]string
}

// devicesOf returns the ids of a player's subscriptions, unless only the database can tell just now.
func (r *roster) devicesOf(playerID string) (deviceIDs []string, isKnown bool) {
	last := r.last.Load()
	if last == nil || time.Since(last.at) >= rosterLease {
		return nil, false
	}
	return last.devices[playerID], true
}

// mayHave reports false only for a player who has no subscription.
func (r *roster) mayHave(playerID string) bool {
	deviceIDs, isKnown := r.devicesOf(playerID)
	return len(deviceIDs) > 0 || !isKnown
}

// refresh renews the lease, with one query unless the roster has changed.
func (r *roster) refresh(ctx context.Context) error {
	last, next := r.last.Load(), &reading{at: time.Now()}
	edition, err := store.Select[string](ctx, r.store.Read, `SELECT value FROM settings WHERE id = $1`, rosterSetting)
	if err != nil {
		return err
	}
	if next.edition = append(edition, "")[0]; last != nil && last.devices != nil && last.edition == next.edition {
		next.devices = last.devices
	} else if next.devices, err = r.read(ctx); err != nil {
		return err
	}
	// If this fails, a subscription was added here meanwhile, perhaps too late for the queries.
	r.last.CompareAndSwap(last, next)
	return nil
}

func (r *roster) read(ctx context.Context) (map[string][]string, error) {
	rows, err := store.Select[struct {
		ID       string `sql:"id"`
		PlayerID string `sql:"player_id"`
	}](ctx, r.store.Read, `SELECT p.id, s.player_id FROM push_subscriptions p JOIN sessions s ON s.id = p.session_id`)
	devices := make(map[string][]string, len(rows))
	for _, row := range rows {
		devices[row.PlayerID] = append(devices[row.PlayerID], row.ID)
	}
	return devices, err
}

// revise belongs in the transaction that gives a player a subscription.
func (*roster) revise(ctx context.Context, tx *ent.Client) error {
	return store.PutSetting(ctx, tx, rosterSetting, []byte(rand.Text()))
}

// spread returns once no node can go by a reading from before the call.
func (r *roster) spread(ctx context.Context) error {
	r.last.Store(&reading{})
	if r.alone {
		return nil
	}
	select {
	case <-time.After(rosterLease):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
