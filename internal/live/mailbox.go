package live

import (
	"context"
	"sync"
)

// Mailbox holds the newest value that its reader has not taken. Only one goroutine at a time may put.
type Mailbox[T any] struct {
	values chan T
	bell   *Doorbell
}

// NewMailbox returns an empty mailbox, which rings the [Doorbell] of ctx if that has one.
func NewMailbox[T any](ctx context.Context) Mailbox[T] {
	values := make(chan T, 1)
	bell, ok := ctx.Value(doorbellKey{}).(*Doorbell)
	if !ok {
		bell = &Doorbell{}
	}
	bell.mu.Lock()
	defer bell.mu.Unlock()
	bell.isEmpty = func() bool { return len(values) == 0 }
	return Mailbox[T]{values, bell}
}

// Values is where the reader takes from.
func (m Mailbox[T]) Values() <-chan T { return m.values }

// Put replaces whatever is waiting.
func (m Mailbox[T]) Put(value T) {
	select {
	case <-m.values:
	default:
	}
	m.values <- value
	m.bell.ring(false)
}

// Send is for a stream that may skip nothing: it waits until the mailbox is empty, or ctx is done.
func (m Mailbox[T]) Send(ctx context.Context, value T) error {
	select {
	case m.values <- value:
		m.bell.ring(false)
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Close ends the values after the one that is waiting, if any.
func (m Mailbox[T]) Close() {
	close(m.values)
	m.bell.ring(true)
}

// Queue is a mailbox for each key, read in the order that they filled.
type Queue[T any] struct {
	mu      sync.Mutex
	order   []string
	waiting map[string]T
	filled  chan struct{}
}

// NewQueue returns an empty queue.
func NewQueue[T any]() *Queue[T] {
	return &Queue[T]{waiting: map[string]T{}, filled: make(chan struct{}, 1)}
}

// Put replaces whatever is waiting under key, keeping its place.
func (q *Queue[T]) Put(key string, value T) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if _, ok := q.waiting[key]; !ok {
		q.order = append(q.order, key)
	}
	q.waiting[key] = value
	Signal(q.filled)
}

// Take waits for the oldest value. It returns false once ctx is done.
func (q *Queue[T]) Take(ctx context.Context) (value T, ok bool) {
	for !ok {
		select {
		case <-ctx.Done():
			return value, false
		case <-q.filled:
			value, ok = q.pop()
		}
	}
	return value, true
}

func (q *Queue[T]) pop() (value T, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.order) == 0 {
		return value, false
	}
	key := q.order[0]
	value, q.order = q.waiting[key], q.order[1:]
	delete(q.waiting, key)
	if len(q.order) > 0 {
		Signal(q.filled)
	}
	return value, true
}

// Stream takes values into a channel until ctx is done. It expands each only when its turn has come,
// so that a long queue holds only the small form.
func Stream[T, Expanded any](ctx context.Context, q *Queue[T], expand func(T) Expanded) <-chan Expanded {
	values := make(chan Expanded)
	go func() {
		for value, ok := q.Take(ctx); ok; value, ok = q.Take(ctx) {
			select {
			case values <- expand(value):
			case <-ctx.Done():
			}
		}
	}()
	return values
}

// Signal wakes the reader of a channel of capacity one, unless a signal is already waiting.
func Signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
