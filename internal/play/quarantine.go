package play

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/parlor/parlor/internal/store"
)

const (
	// retryBroken is how long a game that cannot be played is left alone, so that it does not fill the log.
	retryBroken = time.Minute
	maxBroken   = 10_000
)

// quarantine holds the games that the server was due to act on and could not.
type quarantine struct {
	now   func() time.Time
	until *lru.Cache[string, time.Time]
}

func newQuarantine(now func() time.Time) *quarantine {
	until, _ := lru.New[string, time.Time](maxBroken) // fails only for a size below 1
	return &quarantine{now: now, until: until}
}

func (q *quarantine) holds(gameID string) bool {
	until, _ := q.until.Peek(gameID)
	return q.now().Before(until)
}

// SetAside logs why a deadline or a computer's turn could not be dealt with. Unless the database
// was at fault, trying again at once would not help, so the game is passed over for a minute.
func (s *Service) SetAside(ctx context.Context, gameID string, err error) {
	s.logUnlessGone(ctx, "could not act on a due game", err)
	if unlessGone(err) != nil && !store.IsUnavailable(err) {
		s.broken.until.Add(gameID, s.broken.now().Add(retryBroken))
	}
}
