package certificate

import (
	"strings"
	"testing"

	"golang.org/x/crypto/acme"
)

// pebble does not use these types for a failed visit, though RFC 8555 has them.
func TestTheStandardProblemsAreExplained(t *testing.T) {
	t.Parallel()
	for kind, want := range map[string]string{
		"dns": "does not resolve", "connection": "port 443 is closed", "tls": "another server", "unauthorized": "another server",
		"caa": "CAA record", "serverInternal": "out of order",
	} {
		got := explain(&acme.AuthorizationError{Errors: []error{&acme.Error{ProblemType: "urn:ietf:params:acme:error:" + kind, Detail: "its\nwords"}}})
		if !strings.Contains(got, want) || !strings.Contains(got, `"its\nwords"`) {
			t.Errorf("%s is explained as %q", kind, got)
		}
	}
}
