package auth

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/ent/apitoken"
	"github.com/parlor/parlor/ent/player"
	"github.com/parlor/parlor/ent/session"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/store"
)

// Lease is the identity of a connection that stays open. It follows renames, and ends with its token.
type Lease struct {
	caller  atomic.Pointer[Caller]
	ending  sync.Once
	onEnded func()
}

// Caller returns who holds the lease, or nil once it has ended.
func (l *Lease) Caller() *Caller { return l.caller.Load() }

func (l *Lease) end() {
	l.caller.Store(nil)
	l.ending.Do(l.onEnded)
}

// Lease authenticates a token for as long as ctx lasts. If the token ends first, onEnded is called;
// it must not block.
func (s *Service) Lease(ctx context.Context, token string, onEnded func()) (*Lease, error) {
	caller, err := s.Authenticate(ctx, token)
	if err != nil {
		return nil, err
	}
	lease := &Lease{onEnded: onEnded}
	lease.caller.Store(caller)
	s.leases.Listen(ctx, caller.Player.ID, lease)
	// The token may have been ended between the first check and registering.
	if _, err := s.Authenticate(ctx, token); err != nil {
		return nil, err
	}
	if !caller.isAPIToken {
		expiry := time.AfterFunc(caller.expiresAt.Sub(s.opts.Now()), lease.end)
		context.AfterFunc(ctx, func() { expiry.Stop() })
	}
	return lease, nil
}

// changed applies a committed change of a player's name or tokens to open connections: here before
// it returns, and on other nodes by notice.
func (s *Service) changed(ctx context.Context, playerID string) {
	s.opts.Relay.Announce(live.Notice{Players: []string{playerID}})
	if s.recheck(context.WithoutCancel(ctx), []string{playerID}) != nil {
		// Without an answer, the safe guess is that every token has ended.
		for _, lease := range s.leases.Listeners(playerID) {
			lease.end()
		}
	}
}

// Receive applies other nodes' notices to the leases here.
func (s *Service) Receive(ctx context.Context, notices []live.Notice) error {
	var playerIDs []string
	for _, notice := range notices {
		if notice.Game == "" {
			playerIDs = append(playerIDs, notice.Players...)
		}
	}
	return s.recheck(ctx, playerIDs)
}

// Repair checks every lease against the database, for changes that no notice told of.
func (s *Service) Repair(ctx context.Context) error {
	for batch := range slices.Chunk(s.leases.Keys(), store.BatchSize) {
		if err := s.recheck(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) recheck(ctx context.Context, playerIDs []string) error {
	// The leases are gathered before the query, or a newer one would seem to have no token.
	held := map[*Lease]*Caller{}
	var credentials []string
	for _, playerID := range playerIDs {
		for _, lease := range s.leases.Listeners(playerID) {
			if caller := lease.Caller(); caller != nil {
				held[lease] = caller
				credentials = append(credentials, caller.credential)
			}
		}
	}
	if len(held) == 0 {
		return nil
	}
	owners, err := s.owners(ctx, playerIDs, credentials)
	if err != nil {
		return err
	}
	overtaken := false
	for lease, caller := range held {
		if owner, ok := owners[caller.credential]; !ok {
			lease.end()
		} else if now := lease.Caller(); now != nil && now.Player != owner {
			renamed := *caller
			renamed.Player = owner
			overtaken = !lease.caller.CompareAndSwap(caller, &renamed) || overtaken
		}
	}
	// Another check has set another name meanwhile, and only the database knows which is the later.
	if overtaken {
		return s.recheck(ctx, playerIDs)
	}
	return nil
}

// owners maps those of the credentials that still exist to their players.
func (s *Service) owners(ctx context.Context, playerIDs, credentials []string) (map[string]Player, error) {
	rows, err := s.opts.Store.Read.Player.Query().Where(player.IDIn(playerIDs...)).
		WithSessions(func(q *ent.SessionQuery) { q.Where(session.IDIn(credentials...)) }).
		WithAPITokens(func(q *ent.APITokenQuery) { q.Where(apitoken.IDIn(credentials...)) }).All(ctx)
	owners := map[string]Player{}
	for _, row := range rows {
		for _, held := range row.Edges.Sessions {
			owners[held.ID] = PlayerOf(row)
		}
		for _, held := range row.Edges.APITokens {
			owners[held.ID] = PlayerOf(row)
		}
	}
	return owners, err
}
