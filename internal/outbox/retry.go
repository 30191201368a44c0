package outbox

import (
	"errors"
	"time"
)

const (
	firstWait = 5 * time.Second
	// maxFirstWait keeps the first retry within a minute, whatever the receiver asks for.
	maxFirstWait = 45 * time.Second
	maxWait      = time.Hour
	// maxTries take about a day.
	maxTries = 33
)

type postponedError struct{ until time.Time }

func (postponedError) Error() string { return "the job is not due yet" }

// Postponed is what a job returns to be run again at a time. That does not count as a try.
func Postponed(until time.Time) error { return postponedError{until} }

type busyError struct {
	error

	wait time.Duration
}

// Busy is a failure after which the receiver has asked to be left alone for a while.
func Busy(cause error, wait time.Duration) error { return busyError{cause, wait} }

// backoff is how long to wait after a number of tries.
func backoff(tries int, failure error) time.Duration {
	wait := firstWait << min(tries-1, 10)
	if busy, ok := errors.AsType[busyError](failure); ok {
		wait = max(wait, busy.wait)
	}
	if tries == 1 {
		return min(wait, maxFirstWait)
	}
	return min(wait, maxWait)
}
