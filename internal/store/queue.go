package store

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/parlor/parlor/ent"
)

// maxGroup bounds how long the first write of a group waits for the last.
const maxGroup = 256

// queue commits writes in groups: those that arrive during one commit share the next, and its fsync.
type queue[Write any] struct {
	closing sync.RWMutex // held for reading while sending to waiting
	closed  bool
	waiting chan *pending[Write]
	stopped chan struct{}
}

// pending is a write in a queue, with what became of it.
type pending[Write any] struct {
	write Write
	err   error
	done  sync.WaitGroup
}

// newQueue calls commit for one group at a time. An error from it fails the whole group.
func newQueue[Write any](commit func(group []*pending[Write]) error) *queue[Write] {
	q := &queue[Write]{waiting: make(chan *pending[Write], maxGroup), stopped: make(chan struct{})}
	go q.run(commit)
	return q
}

// join returns once the write's group has been committed, or has failed.
func (q *queue[Write]) join(write Write) error {
	joined := &pending[Write]{write: write}
	joined.done.Add(1)
	q.closing.RLock()
	if q.closed {
		q.closing.RUnlock()
		return errClosed
	}
	q.waiting <- joined
	q.closing.RUnlock()
	joined.done.Wait()
	return joined.err
}

func (q *queue[Write]) run(commit func([]*pending[Write]) error) {
	defer close(q.stopped)
	group := make([]*pending[Write], 0, maxGroup)
	for first := range q.waiting {
		// If the last group had company, let the writes that are nearly ready join this one.
		// The larger a group, the fewer pages each write costs.
		for waiting := -1; len(group) > 1 && waiting < len(q.waiting); runtime.Gosched() {
			waiting = len(q.waiting)
		}
		group = append(group[:0], first)
		for len(group) < maxGroup && len(q.waiting) > 0 {
			group = append(group, <-q.waiting)
		}
		err := commit(group)
		for _, each := range group {
			if err != nil {
				each.err = err
			}
			each.done.Done()
		}
		clear(group)
	}
}

// close returns once the writes that have joined are done.
func (q *queue[Write]) close() {
	q.closing.Lock()
	if !q.closed {
		q.closed = true
		close(q.waiting)
	}
	q.closing.Unlock()
	<-q.stopped
}

// runSafely turns a panic into an error.
func (work Work) runSafely(ctx context.Context, tx *ent.Client) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(ctx, tx)
}
