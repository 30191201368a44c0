package live_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/parlor/parlor/internal/live"
)

func TestAMailboxKeepsOnlyTheNewest(t *testing.T) {
	mailbox := live.NewMailbox[int](t.Context())
	for version := range 5 {
		mailbox.Put(version)
	}
	if got := <-mailbox.Values(); got != 4 || len(mailbox.Values()) != 0 {
		t.Errorf("got %d, with %d more", got, len(mailbox.Values()))
	}
}

func TestAParkedReaderIsWokenOnceByAValueACloseOrTheEnd(t *testing.T) {
	for name, wake := range map[string]func(live.Mailbox[int], context.CancelFunc){
		"a value": func(mailbox live.Mailbox[int], _ context.CancelFunc) { mailbox.Put(1); mailbox.Put(2) },
		"a close": func(mailbox live.Mailbox[int], _ context.CancelFunc) { mailbox.Close() },
		"the end": func(_ live.Mailbox[int], cancel context.CancelFunc) { cancel() },
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			ctx, bell := live.WithDoorbell(ctx)
			mailbox, woken := live.NewMailbox[int](ctx), 0
			parked := bell.Park(func() { woken++ })
			wake(mailbox, cancel)
			synctest.Wait()
			if again := bell.Park(func() {}); !parked || woken != 1 || again {
				t.Errorf("%s: parked %t, woken %d times, parked again %t", name, parked, woken, again)
			}
		})
	}
}

func TestAQueueKeepsTheNewestOfEachKeyInOrder(t *testing.T) {
	queue := live.NewQueue[string]()
	for _, value := range []string{"a1", "b1", "a2", "c1"} {
		queue.Put(value[:1], value)
	}
	values := live.Stream(t.Context(), queue, func(value string) string { return value })
	if got := []string{<-values, <-values, <-values}; !slices.Equal(got, []string{"a2", "b1", "c1"}) {
		t.Errorf("got %v", got)
	}
}

func TestATopicIsForgottenWithItsLastListener(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var topics live.Topics[int]
		ctx, leave := context.WithCancel(t.Context())
		topics.Listen(ctx, "left", 1)
		topics.Listen(ctx, "kept", 2)
		topics.Listen(t.Context(), "kept", 3)
		leave()
		synctest.Wait()
		if keys, kept := topics.Keys(), topics.Listeners("kept"); !slices.Equal(keys, []string{"kept"}) || !slices.Equal(kept, []int{3}) {
			t.Errorf("keys %v, listeners %v", keys, kept)
		}
	})
}
