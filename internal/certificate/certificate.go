// Package certificate gets and renews the server's TLS certificate over ACME, and keeps it in the database.
//
// It uses x/crypto's ACME client without autocert, which orders during a visitor's handshake, drops the
// reason why a challenge failed, reports no failed renewal, and forgets its failures at a restart.
package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"

	"github.com/parlor/parlor/internal/store"
)

// LetsEncrypt is the directory of the default authority.
const LetsEncrypt = acme.LetsEncryptURL

const (
	// orderTime bounds one order, and so how long a node that dies in it holds up the others.
	orderTime = 2 * time.Minute
	// The pause after a failure doubles from the first to the longest.
	firstPause, longestPause = time.Minute, time.Hour
)

// Options is what a Keeper needs.
type Options struct {
	// Domain comes from [ParseDomain].
	Domain string
	// Directory is the URL of the authority's ACME directory.
	Directory string
	// Client calls the authority. Nil is Go's default.
	Client *http.Client
	Store  *store.Store
	Log    *slog.Logger
	Now    func() time.Time
}

// Keeper has the certificate of one name. The nodes on a database share it, and one of them orders at a time.
type Keeper struct {
	opts    Options
	current atomic.Pointer[tls.Certificate]
	// challenged keeps strangers, who can all pose as the authority, to one of the database's connections.
	challenged sync.Mutex
}

// New returns a keeper that has no certificate until [Keeper.Obtain] has returned.
func New(opts Options) *Keeper { return &Keeper{opts: opts} }

// Secure serves TLS on a listener, with the newest certificate. It also answers the authority's challenge.
func (k *Keeper) Secure(listener net.Listener) net.Listener {
	return tls.NewListener(listener, &tls.Config{NextProtos: []string{"h2", "http/1.1", acme.ALPNProto}, GetCertificate: k.choose})
}

func (k *Keeper) choose(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if !slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
		return k.current.Load(), nil
	}
	k.challenged.Lock()
	defer k.challenged.Unlock()
	stored, err := k.read(hello.Context(), k.opts.Store.Read)
	if err != nil {
		return nil, err
	}
	return stored.Proof.certificate()
}

// Obtain returns once there is a certificate, or an order for one has failed. It asks the authority only
// if the database has none that is still valid. Meanwhile it answers challenges on the listener.
func (k *Keeper) Obtain(ctx context.Context, listener *net.TCPListener) error {
	defer k.answerChallenges(ctx, listener)()
	for told := false; ; told = true {
		stored, err := k.load(ctx)
		now := k.opts.Now()
		if current := k.current.Load(); err != nil || current != nil && now.Before(current.Leaf.NotAfter) {
			return err
		}
		if ordered, err := k.renew(ctx, stored); ordered || err != nil {
			return err
		}
		switch {
		case told:
		case stored.Cause != "" && now.Before(stored.PausedUntil):
			k.opts.Log.WarnContext(ctx, "waiting before asking for a certificate again", "until", stored.PausedUntil.Truncate(time.Second), "cause", stored.Cause)
		default:
			k.opts.Log.InfoContext(ctx, "waiting for a certificate that another node, or an earlier start, has asked for")
		}
		if !sleep(ctx, time.Second) {
			return ctx.Err()
		}
	}
}

// answerChallenges shakes hands and hangs up, until stop gives the listener back.
func (k *Keeper) answerChallenges(ctx context.Context, listener *net.TCPListener) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for secure := k.Secure(listener); ; {
			conn, err := secure.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
				defer cancel()
				_ = conn.(*tls.Conn).HandshakeContext(ctx) // If the caller was the authority, it reports a failure.
			}()
		}
	}()
	return func() {
		// Both fail only on a listener that is closed, which ends Accept as well.
		_ = listener.SetDeadline(time.Unix(1, 0))
		<-stopped
		_ = listener.SetDeadline(time.Time{})
	}
}

// Run renews the certificate, or takes over another node's renewal, until ctx is done.
func (k *Keeper) Run(ctx context.Context) {
	for {
		if err := k.Refresh(ctx); err != nil && ctx.Err() == nil {
			k.opts.Log.ErrorContext(ctx, "could not renew the certificate", "expires", k.current.Load().Leaf.NotAfter, "error", err)
		}
		if !sleep(ctx, time.Minute) {
			return
		}
	}
}

// Refresh is one round of [Keeper.Run].
func (k *Keeper) Refresh(ctx context.Context) error {
	stored, err := k.load(ctx)
	if err == nil {
		_, err = k.renew(ctx, stored)
	}
	return err
}

// load reads the record, and serves its certificate from now on.
func (k *Keeper) load(ctx context.Context) (record, error) {
	stored, err := k.read(ctx, k.opts.Store.Read)
	if issued, missing := stored.Issued.certificate(); missing == nil {
		k.current.Store(issued)
	}
	return stored, err
}

// renew orders a certificate if it is time to and no other node is doing so, and stores what came of it.
func (k *Keeper) renew(ctx context.Context, seen record) (ordered bool, err error) {
	now := k.opts.Now()
	if now.Before(seen.nextOrder()) {
		return false, nil
	}
	err = k.update(ctx, func(r *record) {
		if ordered = !now.Before(r.nextOrder()); ordered {
			r.ClaimedUntil = now.Add(orderTime)
		}
	})
	if err != nil || !ordered {
		return false, err
	}
	ordering, cancel := context.WithTimeout(ctx, orderTime)
	defer cancel()
	issued, failure := k.order(ordering)

	var outcome error
	now = k.opts.Now()
	err = k.update(context.WithoutCancel(ctx), func(r *record) {
		r.ClaimedUntil, r.Proof = time.Time{}, nil
		switch {
		case failure == nil:
			// The pause matters only to a clock by which every new certificate is due already.
			*r = record{Issued: issued, PausedUntil: now.Add(longestPause)}
		case ctx.Err() != nil:
			outcome = ctx.Err()
		default:
			r.Failures++
			wait := pause(r.Failures, failure)
			r.Cause, r.PausedUntil = explain(failure), now.Add(wait)
			outcome = fmt.Errorf("no certificate for %s: %s. The next try can be made in %s", k.opts.Domain, r.Cause, wait)
		}
	})
	if err = errors.Join(outcome, err); err != nil {
		return true, err
	}
	if _, err = k.load(ctx); err == nil {
		k.opts.Log.InfoContext(ctx, "got a certificate", "domain", k.opts.Domain, "expires", k.current.Load().Leaf.NotAfter)
	}
	return true, err
}

// pause heeds a rate limit's own time, up to a week.
func pause(failures int, latest error) time.Duration {
	asked, _ := acme.RateLimit(latest)
	doubled := firstPause << min(failures-1, 10)
	return max(min(doubled, longestPause), min(asked, 7*24*time.Hour)).Round(time.Second)
}

// sleep reports false if ctx was done first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
