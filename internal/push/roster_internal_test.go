package push

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/apitest"
)

func TestNoNodeSparesAMoveItsQueryOnceASubscriptionHasSpread(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		here, there := &roster{}, &roster{}
		for _, node := range []*roster{here, there} {
			node.last.Store(&reading{at: time.Now(), devices: map[string][]string{"ann": {"phone"}}})
		}
		apitest.Same(t, "before", []bool{there.mayHave("ann"), there.mayHave("bob")}, []bool{true, false})
		apitest.Must(t, here.spread(t.Context()))
		apitest.Same(t, "after", []bool{here.mayHave("bob"), there.mayHave("bob")}, []bool{true, true})
	})
}
