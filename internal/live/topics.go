// Package live carries "this changed" to whoever is listening, within a process and between nodes.
// Nothing in it ever blocks a publisher.
package live

import (
	"context"
	"maps"
	"slices"
	"sync"
)

// Topics keeps listeners of type L by key. Its zero value is ready to use.
type Topics[L comparable] struct {
	mu        sync.RWMutex
	listeners map[string]map[L]struct{}
}

// Listen adds a listener until ctx is done.
func (t *Topics[L]) Listen(ctx context.Context, key string, listener L) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.listeners == nil {
		t.listeners = map[string]map[L]struct{}{}
	}
	if t.listeners[key] == nil {
		t.listeners[key] = map[L]struct{}{}
	}
	t.listeners[key][listener] = struct{}{}
	context.AfterFunc(ctx, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.listeners[key], listener)
		if len(t.listeners[key]) == 0 {
			delete(t.listeners, key)
		}
	})
}

// Listeners returns those of one key.
func (t *Topics[L]) Listeners(key string) []L {
	t.mu.RLock()
	defer t.mu.RUnlock()
	listeners := t.listeners[key]
	if len(listeners) == 0 {
		return nil
	}
	return slices.AppendSeq(make([]L, 0, len(listeners)), maps.Keys(listeners))
}

// Has reports whether a key has a listener.
func (t *Topics[L]) Has(key string) bool {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return len(t.listeners[key]) > 0
}

// Keys returns the keys that have a listener.
func (t *Topics[L]) Keys() []string {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return slices.Collect(maps.Keys(t.listeners))
}
