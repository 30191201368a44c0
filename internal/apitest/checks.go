package apitest

import (
	"errors"
	"maps"
	"reflect"
	"sync"
	"testing"
)

// Together runs n calls at once and counts their results.
func Together(n int, call func(i int) string) map[string]int {
	var running sync.WaitGroup
	outcomes := make([]string, n)
	for i := range n {
		running.Go(func() { outcomes[i] = call(i) })
	}
	running.Wait()
	counts := map[string]int{}
	for _, outcome := range outcomes {
		counts[outcome]++
	}
	return counts
}

// Must stops the test at an error.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Same fails the test unless two values are deeply equal.
func Same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// ExtensionsOf returns the extensions of a refusal.
func ExtensionsOf(t *testing.T, err error) Vars {
	t.Helper()
	refused, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("wanted a refusal, got %v", err)
	}
	return refused.Extensions
}

// DetailsOf returns the extensions of a refusal, but for its reason, which it must have, and that reason's arguments.
func DetailsOf(t *testing.T, err error) Vars {
	t.Helper()
	details := maps.Clone(ExtensionsOf(t, err))
	if reason, _ := details["reason"].(string); reason == "" {
		t.Errorf("no reason in %v", details)
	}
	delete(details, "reason")
	delete(details, "args")
	return details
}

// OverLimit returns the details of a refusal for the named limit.
func OverLimit(name string) Vars { return Vars{"code": "LIMIT_EXCEEDED", "limit": name} }

// UntilLimited repeats a request that drains a bucket faster than it fills, and returns the limit that stops it.
func UntilLimited(t *testing.T, request func() error) any {
	t.Helper()
	var err error
	Eventually(t, "a rate limit", func() bool {
		err = request()
		return Code(err) == "RATE_LIMITED"
	})
	extensions := ExtensionsOf(t, err)
	if seconds, _ := extensions["retryAfterSeconds"].(float64); seconds < 1 {
		t.Errorf("no time to retry in %v", extensions)
	}
	return extensions["limit"]
}
