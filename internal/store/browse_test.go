package store

import (
	"context"
	"sync"
	"testing"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestBrowsersLeaveConnectionsForSingleReads(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		defer s.Close()
		var browsing sync.WaitGroup
		defer browsing.Wait()
		size := s.pool.Stats().MaxOpenConnections
		entered, leave := make(chan struct{}, size), make(chan struct{})
		defer close(leave)
		for range size {
			browsing.Go(func() {
				_ = s.Browse(t.Context(), func(context.Context, *ent.Client) error {
					entered <- struct{}{}
					<-leave
					return nil
				})
			})
		}
		for range size / 2 {
			<-entered
		}
		must(t, s.Ready(t.Context()))
		if len(entered) > 0 {
			t.Errorf("more than half of %d connections were browsing", size)
		}
	})
}
