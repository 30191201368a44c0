package limit

import "time"

// coreSlice is how long one piece of work can keep the others from a core.
const coreSlice = 250 * time.Millisecond

// Cores is the half of the machine that callers' hard work may fill: heavy replies, searches and
// password hashes together. The other half is left for moves.
//
// It is first come, first served. Each kind of work has a fair queue of its own in front, which lets
// only a few through, so a wait here is short.
type Cores struct{ taken chan struct{} }

// NewCores returns half of a machine's cores, and at least one.
func NewCores(machine int) *Cores { return &Cores{taken: make(chan struct{}, max(1, machine/2))} }

// Len returns the number of cores.
func (c *Cores) Len() int { return cap(c.taken) }

// Take waits for a core. Call done once, after the work. Work that outlasts its slice goes on beside
// the next, since it may be waiting for something, even for another core.
func (c *Cores) Take() (done func()) {
	c.taken <- struct{}{}
	return lapsing(coreSlice, func() { <-c.taken })
}

// lapsing calls end once: when the returned function is called, or else after the given time.
func lapsing(after time.Duration, end func()) func() {
	lapse := time.AfterFunc(after, end)
	return func() {
		if lapse.Stop() {
			end()
		}
	}
}
