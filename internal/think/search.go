package think

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/parlor/parlor/internal/refusal"
)

// patience bounds the wait for a worker, and then the search itself.
const patience = 10 * time.Second

var maxSearches = bounds{member: 200, group: 1000, all: 10_000}

// Search runs work when it is the caller's turn. It gives up its place, or stops the work, when the
// caller goes away.
func (p *Pool) Search(ctx context.Context, caller Caller, work func(context.Context) error) error {
	started := make(chan func(), 1)
	j := &job{priority: search, caller: caller, start: func(done func()) { started <- done }}
	tooBusy := refusal.TooFast("solver", time.Second)
	if !p.add(j, maxSearches) {
		return tooBusy
	}
	var done func()
	select {
	case done = <-started:
	case <-time.After(patience):
	case <-ctx.Done():
	}
	if done == nil {
		if p.withdraw(j) {
			return cmp.Or(ctx.Err(), error(tooBusy))
		}
		done = <-started
	}
	defer done()
	defer p.cores.Take()()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return refusal.OverLimit("solverTime", "The search took more than %s.", patience).Because("SEARCH_TOO_SLOW")
	}
	return err
}
