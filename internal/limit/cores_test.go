package limit

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestKindsOfHardWorkShareHalfOfTheCores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cores := NewCores(2)
		replies, hashes := NewTurns("replies", cores), NewTurns("hashes", cores)
		for _, lasts := range []time.Duration{coreSlice / 5, turnLength} {
			endReply, _ := replies.Take(from(t, "a"), "")
			time.AfterFunc(lasts, endReply)
			started := time.Now()
			endHash, _ := hashes.Take(from(t, "b"), "")
			if waited := time.Since(started); waited != min(lasts, coreSlice) {
				t.Errorf("a hash waited %v for a reply of %v", waited, lasts)
			}
			endHash()
			time.Sleep(lasts)
		}
		if synctest.Wait(); len(cores.taken) > 0 {
			t.Error("a core is still taken")
		}
	})
}
