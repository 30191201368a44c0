package node

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// headroom is the garbage allowed between collections. Go's default, as much again as is live,
	// has a small server collecting all the time and a large one holding twice its memory.
	headroom = 24 << 20
	// leastPercent keeps the cost of collecting in proportion once a heap dwarfs the headroom.
	leastPercent = 40
	mostPercent  = 400
)

// PaceCollector fits the garbage collector's pace to the live heap until ctx is done, unless GOGC
// is set. It affects the whole process.
func PaceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	current := 0
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(samples)
		live := 1 + samples[0].Value.Uint64() + samples[1].Value.Uint64()
		// Setting it stops the world, so it moves in steps of ten.
		if percent := int(min(max(headroom*100/live, leastPercent), mostPercent)) / 10 * 10; percent != current {
			current = percent
			debug.SetGCPercent(percent)
		}
	}
}
