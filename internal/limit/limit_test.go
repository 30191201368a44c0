package limit

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/refusal"
)

func TestTheClientIsTheLastHopThatIsNotATrustedProxy(t *testing.T) {
	trusted := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:1", "198.51.100.1", "192.0.2.1"},
		{"10.0.0.1:1", "", "10.0.0.1"},
		{"10.0.0.1:1", "198.51.100.1", "198.51.100.1"},
		{"10.0.0.1:1", "203.0.113.9, 198.51.100.1, 10.0.0.2", "198.51.100.1"},
		{"10.0.0.1:1", "198.51.100.1, nonsense", "10.0.0.1"},
		{"[::ffff:10.0.0.1]:1", "198.51.100.1:443", "198.51.100.1"},
		{"[2001:db8::1:2:3:4]:1", "", "2001:db8::/64"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := ClientAddress(request, trusted); got != c.want {
			t.Errorf("from %s for %q: got %s, want %s", c.peer, c.forwarded, got, c.want)
		}
	}
}

func TestABucketRefillsWhenItSaidItWould(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limit := newBuckets("test", 3*time.Second, 2)
		if err := limit.take("a", 2); err != nil {
			t.Fatal(err)
		}
		if err, want := limit.take("a", 1), refusal.TooFast("test", 3*time.Second); fmt.Sprint(err) != want.Error() {
			t.Fatalf("got %v, want %v", err, want)
		}
		time.Sleep(3 * time.Second)
		if err := limit.take("a", 1); err != nil {
			t.Fatal(err)
		}
	})
}

func TestTheLimitersMemoryIsBounded(t *testing.T) {
	limit := newBuckets("test", time.Second, 1)
	for key := range keysPerRate + 100 {
		_ = limit.take(fmt.Sprint(key), 1)
	}
	if limit.byKey.Len() != keysPerRate {
		t.Errorf("it holds %d keys", limit.byKey.Len())
	}
}

func TestASocketsPlaceIsGivenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sockets := newCounts("test", 1)
		ctx, leave := context.WithCancel(t.Context())
		if first, second := sockets.hold(ctx, "a"), sockets.hold(ctx, "a"); first != nil || engine.CodeOf(second) != refusal.LimitExceeded {
			t.Fatalf("got %v, then %v", first, second)
		}
		leave()
		synctest.Wait()
		if len(sockets.byKey) != 0 {
			t.Errorf("still counted: %v", sockets.byKey)
		}
	})
}
