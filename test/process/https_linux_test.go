package process

import (
	"encoding/pem"
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/certificate/acmetest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// Only on Linux can a variable make the binary trust the test's authority. Setting it rules out t.Parallel.
func TestOneFlagServesHTTPS(t *testing.T) {
	database, addresses, probes := storetest.SQLite(t), freeAddresses(t), freeAddresses(t)[0]
	authority := acmetest.Start(t, addresses[0])
	t.Setenv("SSL_CERT_FILE", tempFile(t, "authority.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: authority.Certificate().Raw})))
	flags := func(domain string, more ...string) []string {
		return append([]string{
			"--domain", domain, "--acme-directory", authority.Directory, "--listen-https", addresses[0], "--listen-http", addresses[1], "--listen", probes,
		}, more...)
	}
	const origin = "https://" + acmetest.Domain

	for range 2 {
		s := launch(t, database, flags(acmetest.Domain)...)
		apitest.Eventually(t, "the server to start", func() bool { return strings.Contains(s.log.String(), "address="+origin+"/ ") })
		response, err := authority.Browser(t, addresses[1]).Get("http://" + acmetest.Domain + "/healthz")
		must(t, err)
		must(t, response.Body.Close())
		apitest.Same(t, "the redirect", response.Header.Get("Location"), origin+"/healthz")
		response, err = authority.Browser(t, addresses[0]).Get(origin + "/healthz")
		must(t, err)
		must(t, response.Body.Close())
		apitest.Same(t, "the status over HTTPS", response.StatusCode, http.StatusOK)
		wantText(t, run(t, database, "health", "--listen", probes), "ok")
		wantText(t, refused(t, database, flags(acmetest.Domain)...), "--listen-https", "Another program has that port")
		must(t, s.cmd.Process.Signal(syscall.SIGTERM))
		apitest.Same(t, "the exit code", s.exitCode(), 0)
	}
	apitest.Same(t, "orders after a restart", authority.Orders.Load(), 1)
	wantText(t, refused(t, database, "health", "--listen", probes), "does not answer")

	for cause, args := range map[string][]string{
		"does not resolve": flags("gmaes.parlor.test"),
		"the name alone":   flags(origin),
		"--base-path":      flags(acmetest.Domain, "--base-path", "/games"),
		"--public-url":     flags(acmetest.Domain, "--public-url", "http://"+acmetest.Domain),
	} {
		wantText(t, refused(t, database, args...), cause)
	}
}
