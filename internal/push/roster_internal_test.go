package push

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/apitest"
)

func TestNoNodeSparesAMoveItsStatementOnceASubscriptionHasSpread(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		here, there := &roster{}, &roster{}
		for _, node := range []*roster{here, there} {
			node.last.Store(&reading{at: time.Now(), players: map[string]bool{"ann": true}})
		}
		apitest.Same(t, "before", []bool{there.mayHave("ann"), there.mayHave("bob")}, []bool{true, false})
		apitest.Must(t, here.spread(t.Context()))
		apitest.Same(t, "after", []bool{here.mayHave("bob"), there.mayHave("bob")}, []bool{true, true})
	})
}
