// Package acmetest runs pebble, Let's Encrypt's authority for tests, with a name server of its own. Both stay on loopback.
package acmetest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"

	"github.com/parlor/parlor/internal/apitest"
)

const (
	// Domain is the only name that resolves, to 127.0.0.1.
	Domain = "games.parlor.test"
	// Forbidden is a name that the authority refuses.
	Forbidden = "forbidden.parlor.test"
)

// Authority is a running pebble.
type Authority struct {
	*httptest.Server

	Directory string
	// Orders counts the requests for a new order.
	Orders atomic.Int32
	// RateLimited has every order refused for three hours.
	RateLimited atomic.Bool

	roots *x509.CertPool
}

// steady turns off pebble's random delays and refusals, and has it check the name for every order.
var steady = sync.OnceValue(func() error {
	for name, value := range map[string]string{"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0", "PEBBLE_AUTHZREUSE": "0"} {
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return nil
})

// Start runs an authority until the test ends. It looks for the server at an address on 127.0.0.1, in place of port 443.
func Start(t *testing.T, address string) *Authority {
	t.Helper()
	apitest.Must(t, steady())
	quiet, memory, port := log.New(io.Discard, "", 0), db.NewMemoryStore(), int(netip.MustParseAddrPort(address).Port())
	apitest.Must(t, memory.AddBlockedDomain(Forbidden))
	issuer := ca.New(quiet, memory, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: 90 * 24 * 60 * 60}})
	front := wfe.New(quiet, memory, va.New(quiet, port, port, false, startNameServer(t), memory), issuer, []string{"parlor.test"}, false, false, 0, 0)
	pebble := front.Handler()

	a := &Authority{roots: x509.NewCertPool()}
	a.roots.AddCert(issuer.GetRootCert(0).Cert)
	a.Server = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/order-plz" {
			if a.Orders.Add(1); a.RateLimited.Load() {
				w.Header().Set("Retry-After", "10800")
				http.Error(w, `{"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many certificates"}`, http.StatusTooManyRequests)
				return
			}
		}
		pebble.ServeHTTP(w, r)
	}))
	t.Cleanup(a.Close)
	a.Directory = a.URL + wfe.DirectoryPath
	return a
}

func startNameServer(t *testing.T) (address string) {
	t.Helper()
	listener := Listen(t)
	server := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply, asked := new(dns.Msg).SetReply(query), query.Question[0]
		if asked.Name == dns.Fqdn(Domain) && asked.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: asked.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply) // pebble reports a missing answer.
	})}
	go server.ActivateAndServe() //nolint:errcheck // It ends with an error when the listener is closed.
	return listener.Addr().String()
}

// Listen opens a free port on 127.0.0.1 until the test ends.
func Listen(t *testing.T) *net.TCPListener {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	apitest.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// Browser returns a client that trusts only this authority and follows no redirect. It looks up no
// name, and connects to address whatever the URL.
func (a *Authority) Browser(t *testing.T, address string) *http.Client {
	t.Helper()
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: a.roots}, ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}
	t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{
		Transport: transport, Timeout: apitest.Patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}
