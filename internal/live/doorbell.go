package live

import (
	"context"
	"sync"
)

// Doorbell lets the reader of a [Mailbox] do without a goroutine while the mailbox is empty, which
// is nearly always, and so saves a stack for each idle subscriber. It travels in the context because
// gqlgen stands between the reader and the resolver that makes the mailbox.
type Doorbell struct {
	mu      sync.Mutex
	isEmpty func() bool // nil until a mailbox is made
	stopped bool
	resume  func()
}

type doorbellKey struct{}

// WithDoorbell returns a context whose mailbox rings the doorbell. The end of ctx rings it too.
func WithDoorbell(ctx context.Context) (context.Context, *Doorbell) {
	bell := &Doorbell{}
	context.AfterFunc(ctx, func() { bell.ring(true) })
	return context.WithValue(ctx, doorbellKey{}, bell), bell
}

// Park reports whether the reader may leave because there is nothing to read. If so, resume is
// called on a new goroutine once there may be.
func (d *Doorbell) Park(resume func()) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.stopped || d.isEmpty == nil || !d.isEmpty() {
		return false
	}
	d.resume = resume
	return true
}

// ring wakes a parked reader. After the last ring it cannot park again.
func (d *Doorbell) ring(last bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stopped = d.stopped || last
	if d.resume != nil {
		go d.resume()
		d.resume = nil
	}
}
