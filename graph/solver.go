package graph

import (
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/parlor/parlor/internal/refusal"
)

// solverPatience bounds the wait for a turn, and then the search itself.
const solverPatience = 10 * time.Second

// solver bounds the searches that run at once to half of the cores, so that moves stay quick.
type solver chan struct{}

func newSolver() solver { return make(solver, max(1, runtime.GOMAXPROCS(0)/2)) }

// run gives up its place, or stops its search, when the caller goes away.
func (s solver) run(ctx context.Context, search func(context.Context) error) error {
	select {
	case s <- struct{}{}:
		defer func() { <-s }()
	case <-time.After(solverPatience):
		return refusal.TooFast("solver", time.Second)
	case <-ctx.Done():
		return ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, solverPatience)
	defer cancel()
	err := search(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return refusal.OverLimit("solverTime", "The search took more than %s.", solverPatience)
	}
	return err
}
