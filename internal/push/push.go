// Package push alerts players by Web Push to what happens in their games while they are away.
//
// A change leaves a job in the outbox for each device of each player whom it concerns (record.go). The
// job holds ids only. When it is due, the game as it then is decides whether the alert is still news
// (judge.go) and what it says (wording.go), and it is sent (send.go).
package push

import (
	"context"
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/parlor/parlor/internal/chat"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/outbox"
	"github.com/parlor/parlor/internal/play"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/uptime"
)

// Options is what a Service needs.
type Options struct {
	Store   *store.Store
	Games   *play.Reader
	Kinds   games.List
	Chat    *chat.Service
	Clock   *uptime.Clock
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Now     func() time.Time

	Services Services
	// PublicURL is the address that people use, if the host has given it.
	PublicURL string
	// Alone is set if no other node can serve from this database.
	Alone bool
}

// Service keeps subscriptions, and sends alerts to them.
type Service struct {
	opts Options
	// The key pair is in base64url. Browsers bind their subscriptions to it, so it never changes.
	publicKey, privateKey string

	roster *roster
	box    *outbox.Box
	client *http.Client
}

// New loads the server's key, which the first node ever to start makes. Nothing is sent unless
// [Service.Sweep] is called as well.
func New(ctx context.Context, opts Options) (*Service, error) {
	key, err := loadKey(ctx, opts.Store)
	if err != nil {
		return nil, fmt.Errorf("loading the key for Web Push: %w", err)
	}
	s := &Service{
		opts: opts, roster: &roster{store: opts.Store, alone: opts.Alone}, client: newClient(),
		publicKey:  base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()),
		privateKey: base64.RawURLEncoding.EncodeToString(key.Bytes()),
	}
	s.box = outbox.New(outbox.Options{Store: opts.Store, Log: opts.Log, Now: opts.Now, Do: s.deliver})
	for _, outcome := range []string{sent, failed, refused, gone} {
		opts.Metrics.Alerts.WithLabelValues(outcome)
	}
	return s, nil
}

func loadKey(ctx context.Context, db *store.Store) (*ecdh.PrivateKey, error) {
	fresh, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		return nil, err
	}
	stored, err := db.Setting(ctx, "push_key", fresh.Bytes())
	if err != nil {
		return nil, err
	}
	return ecdh.P256().NewPrivateKey(stored)
}

func (s *Service) isOff() bool { return len(s.opts.Services) == 0 }

func (s *Service) mayAlert(playerID string) bool { return !s.isOff() && s.roster.mayHave(playerID) }

// Key returns the key that browsers subscribe with, or "" if push is off.
func (s *Service) Key() string {
	if s.isOff() {
		return ""
	}
	return s.publicKey
}

// Sweep starts sending the alerts that are due. Call it twice a second.
func (s *Service) Sweep(ctx context.Context) error {
	if s.isOff() {
		return nil
	}
	return s.box.Sweep(ctx)
}

// KeepRoster spares moves the search for their players' devices. Call it twice a second, and not in turn
// with [Service.Sweep], which goes on for as long as alerts are due.
func (s *Service) KeepRoster(ctx context.Context) error {
	if s.isOff() {
		return nil
	}
	return s.roster.refresh(ctx)
}

// Wait returns once no alert is being sent. Call it after the last sweep.
func (s *Service) Wait() {
	s.box.Wait()
	s.client.CloseIdleConnections()
}

// Tidy clears away old alerts and looks.
func (s *Service) Tidy(ctx context.Context) error {
	return errors.Join(s.box.Tidy(ctx), s.forgetLooks(ctx))
}
