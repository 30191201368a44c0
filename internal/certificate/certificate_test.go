package certificate_test

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/certificate"
	"github.com/parlor/parlor/internal/certificate/acmetest"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestMain(m *testing.M) { os.Exit(storetest.Run(m)) }

const day = 24 * time.Hour

// site is an authority, the port at which it looks for the server, and a clock for all of the site's nodes.
type site struct {
	*acmetest.Authority

	t     *testing.T
	port  *net.TCPListener
	ahead atomic.Int64
	log   apitest.Log
}

func newSite(t *testing.T) *site {
	t.Helper()
	port := acmetest.Listen(t)
	return &site{Authority: acmetest.Start(t, port.Addr().String()), t: t, port: port}
}

func (s *site) wait(d time.Duration) { s.ahead.Add(int64(d)) }

func (s *site) keeper(database, domain string) *certificate.Keeper {
	s.t.Helper()
	db, err := store.Open(s.t.Context(), database, metrics.New())
	apitest.Must(s.t, err)
	s.t.Cleanup(func() { apitest.Must(s.t, db.Close()) })
	return certificate.New(certificate.Options{
		Domain: domain, Directory: s.Directory, Client: s.Client(), Store: db, Log: slog.New(slog.NewTextHandler(&s.log, nil)),
		Now: func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
	})
}

// node is a keeper that has a certificate and serves it.
type node struct {
	*certificate.Keeper

	site    *site
	address string
}

func (s *site) serve(keeper *certificate.Keeper, port *net.TCPListener) node {
	server := &http.Server{Handler: http.NotFoundHandler(), ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelWarn)}
	go server.Serve(keeper.Secure(port)) //nolint:errcheck // It ends with an error when the test closes the port.
	return node{keeper, s, port.Addr().String()}
}

func (s *site) start(database string, port *net.TCPListener) node {
	s.t.Helper()
	keeper := s.keeper(database, acmetest.Domain)
	apitest.Must(s.t, keeper.Obtain(s.t.Context(), port))
	return s.serve(keeper, port)
}

// serial is that of the certificate which a browser gets and trusts.
func (n node) serial() string {
	t := n.site.t
	t.Helper()
	response, err := n.site.Browser(t, n.address).Get("https://" + acmetest.Domain)
	apitest.Must(t, err)
	defer response.Body.Close()
	return response.TLS.PeerCertificates[0].SerialNumber.String()
}

func wantCause(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%q is missing from the error %v", part, err)
		}
	}
}

func TestACertificateOutlastsARestartAndARestore(t *testing.T) {
	storetest.Each(t, func(t *testing.T, other string) {
		s, database, backup := newSite(t), storetest.SQLite(t), filepath.Join(t.TempDir(), "backup.db")
		first := s.start(database, s.port).serial()
		apitest.Same(t, "the certificate after a restart", s.start(database, acmetest.Listen(t)).serial(), first)

		apitest.Must(t, store.Backup(t.Context(), store.Transfer{Database: database, File: backup}))
		apitest.Must(t, store.Restore(t.Context(), store.Transfer{Database: other, File: backup, Progress: func(_, _ int64) {}}))
		apitest.Same(t, "the certificate after a restore", s.start(other, acmetest.Listen(t)).serial(), first)
		apitest.Same(t, "orders", s.Orders.Load(), 1)
	})
}

func TestTwoNodesOrderOnceAndEitherAnswersTheAuthority(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s, hiddenPort := newSite(t), acmetest.Listen(t)
		a, b := s.keeper(database, acmetest.Domain), s.keeper(database, acmetest.Domain)
		var starting errgroup.Group
		starting.Go(func() error { return a.Obtain(t.Context(), s.port) })
		starting.Go(func() error { return b.Obtain(t.Context(), hiddenPort) })
		apitest.Must(t, starting.Wait())
		reached, hidden := s.serve(a, s.port), s.serve(b, hiddenPort)
		first := reached.serial()
		apitest.Same(t, "the other node's certificate", hidden.serial(), first)

		s.wait(59 * day)
		apitest.Must(t, hidden.Refresh(t.Context()))
		apitest.Same(t, "orders before two thirds of its life", s.Orders.Load(), 1)

		s.wait(2 * day)
		apitest.Must(t, hidden.Refresh(t.Context()))
		apitest.Must(t, reached.Refresh(t.Context()))
		if reached.serial() == first {
			t.Error("the certificate was not renewed")
		}
		apitest.Same(t, "the other node's renewed certificate", hidden.serial(), reached.serial())
		apitest.Same(t, "orders", s.Orders.Load(), 2)
	})
}

func TestAFailedRenewalIsLoggedAndWaitsOutTheRateLimit(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	n := s.start(storetest.SQLite(t), s.port)
	first := n.serial()
	s.RateLimited.Store(true)
	s.wait(61 * day)
	ctx, stop := context.WithCancel(t.Context())
	var running errgroup.Group
	running.Go(func() error { n.Run(ctx); return nil })
	apitest.Eventually(t, "the failure to be logged", func() bool { return strings.Contains(s.log.String(), "could not renew") })
	stop()
	apitest.Must(t, running.Wait())
	wantCause(t, errors.New(s.log.String()), "rate limit has been reached", "too many certificates", "in 3h")
	apitest.Same(t, "the certificate meanwhile", n.serial(), first)

	s.RateLimited.Store(false)
	s.wait(2 * time.Hour)
	apitest.Must(t, n.Refresh(t.Context()))
	apitest.Same(t, "orders within the limit's time", s.Orders.Load(), 2)
	s.wait(time.Hour)
	apitest.Must(t, n.Refresh(t.Context()))
	if n.serial() == first {
		t.Error("the certificate was not renewed")
	}
}

func TestAnExpiredCertificateIsReplacedAtStart(t *testing.T) {
	t.Parallel()
	s, database := newSite(t), storetest.SQLite(t)
	apitest.Must(t, s.keeper(database, acmetest.Domain).Obtain(t.Context(), s.port))
	s.wait(91 * day)
	s.start(database, s.port).serial()
	apitest.Same(t, "orders", s.Orders.Load(), 2)
}

func TestThePauseAfterAFailureDoublesAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	s, database := newSite(t), storetest.SQLite(t)
	wantCause(t, s.keeper(database, acmetest.Forbidden).Obtain(t.Context(), s.port), "in 1m")

	restarted := s.keeper(database, acmetest.Forbidden)
	var starting errgroup.Group
	starting.Go(func() error { return restarted.Obtain(t.Context(), s.port) })
	apitest.Eventually(t, "the wait to be explained", func() bool { return strings.Contains(s.log.String(), "does not issue certificates") })
	apitest.Same(t, "orders during the pause", s.Orders.Load(), 1)
	s.wait(time.Minute)
	wantCause(t, starting.Wait(), "in 2m")

	for _, pause := range []string{"4m", "8m", "16m", "32m", "1h", "1h"} {
		s.wait(time.Hour)
		wantCause(t, restarted.Obtain(t.Context(), s.port), "in "+pause)
	}
}

func TestAFailureNamesItsCause(t *testing.T) {
	t.Parallel()
	for cause, failure := range map[string]struct {
		domain  string
		arrange func(*site)
	}{
		"does not resolve":            {"gmaes.parlor.test", func(*site) {}},
		"does not issue certificates": {acmetest.Forbidden, func(*site) {}},
		"port 443 is closed":          {acmetest.Domain, func(s *site) { _ = s.port.Close() }},
		"rate limit has been reached": {acmetest.Domain, func(s *site) { s.RateLimited.Store(true) }},
		"could not be reached":        {acmetest.Domain, func(s *site) { s.Close() }},
		"points to another server": {acmetest.Domain, func(s *site) {
			stranger := &httptest.Server{Listener: s.port, Config: new(http.Server), TLS: &tls.Config{NextProtos: []string{}}}
			stranger.StartTLS()
			s.t.Cleanup(stranger.Close)
		}},
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			s, own := newSite(t), acmetest.Listen(t)
			failure.arrange(s)
			err := s.keeper(storetest.SQLite(t), failure.domain).Obtain(t.Context(), own)
			t.Log(err)
			wantCause(t, err, failure.domain, cause)
		})
	}
}

func TestADomainIsTidiedOrRefusedWithItsFault(t *testing.T) {
	t.Parallel()
	for want, given := range map[string]string{"games.example.org": " Games.Example.org. ", "xn--wrter-jua.example": "xn--wrter-jua.example"} {
		got, err := certificate.ParseDomain(given)
		apitest.Must(t, err)
		apitest.Same(t, given, got, want)
	}
	for fault, names := range map[string][]string{
		"is an address":              {"192.0.2.1", "[2001:db8::1]"},
		"the name alone":             {"https://games.example.org", "games.example.org:443", "example.org/games"},
		"xn--":                       {"wörter.example"},
		"not a name on the internet": {"localhost", "games", "pi.local", "nas.home.arpa"},
		"not a name such as":         {"*.example.org", "games..org", "my games.org", "-a.org", "a.org,b.org", "1.2.3", ".", strings.Repeat("a.", 130) + "org"},
	} {
		for _, name := range names {
			_, err := certificate.ParseDomain(name)
			wantCause(t, err, fault)
		}
	}
}
