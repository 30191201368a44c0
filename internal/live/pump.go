package live

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"
)

// retryAfter is how long a pump rests after its work has failed.
const retryAfter = time.Second

// Pump does some work after each time that it is woken, one run at a time. Wakes that come during a
// run share the next one. Between runs it has no goroutine.
type Pump struct {
	run func()
	// wakes counts those that no finished run has answered.
	wakes atomic.Int64
}

// NewPump returns a pump that works until ctx is done. Work that fails is tried again until it
// succeeds, and its first failure is logged.
func NewPump(ctx context.Context, log *slog.Logger, failure string, work func() error) *Pump {
	return &Pump{run: func() {
		for failures := 0; ctx.Err() == nil; failures++ {
			err := work()
			if err == nil || ctx.Err() != nil {
				return
			}
			if failures == 0 {
				log.WarnContext(ctx, failure, "error", err)
			}
			select {
			case <-ctx.Done():
			case <-time.After(retryAfter):
			}
		}
	}}
}

// Wake makes sure that a run begins after this call. It does not wait.
func (p *Pump) Wake() {
	if p.wakes.Add(1) > 1 {
		return
	}
	go func() {
		for answering := int64(1); answering > 0; answering = p.wakes.Add(-answering) {
			p.run()
		}
	}()
}
