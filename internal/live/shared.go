package live

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"
)

// restBetweenReads makes a burst of changes cost a few reads and a few events.
const restBetweenReads = 250 * time.Millisecond

// Shared reads one value for all the subscribers of a key. Each value comes with a stamp, and a
// subscriber is not given the same stamp twice running.
type Shared[Value any, Stamp comparable] struct {
	log     *slog.Logger
	failure string
	read    func(ctx context.Context, key string) (Value, Stamp, error)

	mu     sync.Mutex
	topics map[string]*sharedTopic[Value, Stamp]
}

type sharedTopic[Value any, Stamp comparable] struct {
	pump        *Pump
	stop        context.CancelFunc
	subscribers map[*subscriber[Value, Stamp]]struct{}
	latest      Stamp
}

// subscriber's stamp is nil before its first value. Only its topic's pump uses it.
type subscriber[Value any, Stamp comparable] struct {
	deliver func(Value)
	stamp   *Stamp
}

// NewShared returns one without subscribers. A read that fails is logged as failure, and tried again.
func NewShared[Value any, Stamp comparable](log *slog.Logger, failure string, read func(context.Context, string) (Value, Stamp, error)) *Shared[Value, Stamp] {
	return &Shared[Value, Stamp]{log: log, failure: failure, read: read, topics: map[string]*sharedTopic[Value, Stamp]{}}
}

// Follow delivers a value that is read after this call, and then each new one until ctx is done.
// Calls to deliver come one at a time, and must not block.
func (s *Shared[Value, Stamp]) Follow(ctx context.Context, key string, deliver func(Value)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	topic := s.topics[key]
	if topic == nil {
		// The topic outlives the subscriber who began it, and must not read at their expense.
		reading, stop := context.WithCancel(context.Background())
		topic = &sharedTopic[Value, Stamp]{stop: stop, subscribers: map[*subscriber[Value, Stamp]]struct{}{}}
		topic.pump = NewPump(reading, s.log, s.failure, func() error { return s.refresh(reading, key, topic) })
		s.topics[key] = topic
	}
	added := &subscriber[Value, Stamp]{deliver: deliver}
	topic.subscribers[added] = struct{}{}
	topic.pump.Wake()
	context.AfterFunc(ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if delete(topic.subscribers, added); len(topic.subscribers) == 0 {
			topic.stop()
			delete(s.topics, key)
		}
	})
}

func (s *Shared[Value, Stamp]) refresh(ctx context.Context, key string, topic *sharedTopic[Value, Stamp]) error {
	s.mu.Lock()
	subscribers := slices.Collect(maps.Keys(topic.subscribers))
	s.mu.Unlock()
	value, stamp, err := s.read(ctx, key)
	if err != nil {
		return err
	}
	s.mu.Lock()
	topic.latest = stamp
	s.mu.Unlock()
	for _, to := range subscribers {
		if to.stamp == nil || *to.stamp != stamp {
			to.stamp = &stamp
			to.deliver(value)
		}
	}
	select {
	case <-ctx.Done():
	case <-time.After(restBetweenReads):
	}
	return nil
}

// Wake has a key read again, if it has subscribers.
func (s *Shared[Value, Stamp]) Wake(key string) { s.wakeIf(key, func(Stamp) bool { return true }) }

// WakeUnlessAt is Wake, unless the last read found this stamp.
func (s *Shared[Value, Stamp]) WakeUnlessAt(key string, stamp Stamp) {
	s.wakeIf(key, func(latest Stamp) bool { return latest != stamp })
}

func (s *Shared[Value, Stamp]) wakeIf(key string, isStale func(latest Stamp) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if topic := s.topics[key]; topic != nil && isStale(topic.latest) {
		topic.pump.Wake()
	}
}

// Keys returns the keys that have subscribers.
func (s *Shared[Value, Stamp]) Keys() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.topics))
}
