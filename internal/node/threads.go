package node

import (
	"os"
	"runtime"
)

// spareThreads is one for each kind of hard work: searches, computer turns, heavy replies and hashes.
const spareThreads = 4

// AddSpareThreads lets Go run a few more goroutines at once than there are cores, unless GOMAXPROCS
// is set. When hard work fills every core, Go would make a move wait 10 ms or more at each of its
// steps, while the kernel soon makes way for a thread that wakes.
//
// It affects the whole process. Call it after [Open], which sizes its pools by the real number.
func AddSpareThreads() {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spareThreads)
	}
}
