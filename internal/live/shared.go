package live

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/store"
)

// restBetweenReads makes a burst of changes cost a few reads and a few events.
const restBetweenReads = 250 * time.Millisecond

// Source says where the values of a [Shared] come from. Its keys are ids, so no two sources have the same.
type Source[Value any, Stamp comparable] struct {
	Read func(ctx context.Context, key string) (Value, Stamp, error)
	// Stamps reads only the stamps of up to [store.BatchSize] keys. One that it leaves out has the zero stamp.
	Stamps func(ctx context.Context, keys []string) (map[string]Stamp, error)
	// Failure is logged when Read fails, which is then tried again.
	Failure string
}

// Receiver is what a node calls so that its subscribers see the changes made by other processes.
type Receiver interface {
	// Receive takes other nodes' notices.
	Receive(notices []Notice)
	// Repair compares what subscribers have seen with the database, for changes that no notice told of.
	Repair(ctx context.Context) error
}

// Shared reads one value for all the subscribers of a key. Each value comes with a stamp, and a
// subscriber is not given the same stamp twice running.
type Shared[Value any, Stamp comparable] struct {
	relay  *Relay
	log    *slog.Logger
	source Source[Value, Stamp]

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

// NewShared returns one without subscribers.
func NewShared[Value any, Stamp comparable](relay *Relay, log *slog.Logger, source Source[Value, Stamp]) *Shared[Value, Stamp] {
	return &Shared[Value, Stamp]{relay: relay, log: log, source: source, topics: map[string]*sharedTopic[Value, Stamp]{}}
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
		topic.pump = NewPump(reading, s.log, s.source.Failure, func() error { return s.refresh(reading, key, topic) })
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
	value, stamp, err := s.source.Read(ctx, key)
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

// Publish has a key read again, on every node where it has subscribers.
func (s *Shared[Value, Stamp]) Publish(key string) {
	notice := Notice{Shared: key}
	s.relay.Announce(notice)
	s.Receive([]Notice{notice})
}

// Receive implements [Receiver].
func (s *Shared[Value, Stamp]) Receive(notices []Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, notice := range notices {
		if topic := s.topics[notice.Shared]; topic != nil {
			topic.pump.Wake()
		}
	}
}

// Repair implements [Receiver].
func (s *Shared[Value, Stamp]) Repair(ctx context.Context) error {
	s.mu.Lock()
	followed := slices.Collect(maps.Keys(s.topics))
	s.mu.Unlock()
	for keys := range slices.Chunk(followed, store.BatchSize) {
		stored, err := s.source.Stamps(ctx, keys)
		if err != nil {
			return err
		}
		s.mu.Lock()
		for _, key := range keys {
			if topic := s.topics[key]; topic != nil && topic.latest != stored[key] {
				topic.pump.Wake()
			}
		}
		s.mu.Unlock()
	}
	return nil
}
