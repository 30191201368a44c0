package play

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/store"
)

const (
	// maxQueuedBots bounds the queue. What does not fit waits in the database for a sweep.
	maxQueuedBots = 10_000
	// retryBroken is how long a game that cannot be played is left alone, so that it does not fill the log.
	retryBroken = time.Minute
)

// botQueue is a hint of which games have a computer on turn. The games' due_at is the record.
type botQueue struct {
	waiting     *live.Queue[string]
	instruments *metrics.Metrics

	mu sync.Mutex
	// busyUntil holds the games that a sweep should pass over: queued, being played, or broken.
	busyUntil *simplelru.LRU[string, time.Time]
}

func newBotQueue(instruments *metrics.Metrics) *botQueue {
	busyUntil, _ := simplelru.NewLRU[string, time.Time](maxQueuedBots, nil) // fails only for a size below 1
	return &botQueue{waiting: live.NewQueue[string](), instruments: instruments, busyUntil: busyUntil}
}

func (q *botQueue) add(gameID string) {
	if q.waiting.Len() < maxQueuedBots {
		q.hold(gameID, retryBroken)
		q.waiting.Put(gameID, gameID)
		q.instruments.BotQueue.Set(float64(q.waiting.Len()))
	}
}

func (q *botQueue) hold(gameID string, duration time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.busyUntil.Add(gameID, time.Now().Add(duration))
}

func (q *botQueue) release(gameID string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.busyUntil.Remove(gameID)
}

func (q *botQueue) holds(gameID string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	until, _ := q.busyUntil.Peek(gameID)
	return time.Now().Before(until)
}

// setAside logs why a due game could not be dealt with. Unless the database was at fault, trying
// again at the next sweep would not help.
func (s *Service) setAside(ctx context.Context, gameID string, err error) {
	s.logUnlessGone(ctx, "could not act on a due game", err)
	if unlessGone(err) != nil && !store.IsUnavailable(err) {
		s.bots.hold(gameID, retryBroken)
	}
}

func (s *Service) playBots(ctx context.Context) {
	for {
		gameID, ok := s.bots.waiting.Take(ctx)
		if !ok {
			return
		}
		s.opts.Metrics.BotQueue.Set(float64(s.bots.waiting.Len()))
		err := s.playBot(ctx, gameID)
		s.bots.release(gameID)
		if err != nil {
			s.setAside(ctx, gameID, err)
		}
	}
}

// playBot plays the computer's turn, if it still is one.
func (s *Service) playBot(ctx context.Context, gameID string) error {
	_, err := s.update(ctx, gameID, func(current *game, _ bool) (*change, error) {
		level := current.botOnTurn()
		if level == "" {
			return nil, nil
		}
		move, err := current.match.Choose(ctx, level, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
		if err != nil {
			return nil, err
		}
		payload, err := json.Marshal(move)
		if err != nil {
			return nil, err
		}
		c, err := s.apply(current, logEntry{seat: current.turn(), action: actionPlay, payload: payload}, playing(move))
		if code := engine.CodeOf(err); code != "" {
			// The refusal's message could name the computer's tiles.
			return nil, fmt.Errorf("the computer's move in game %s was refused with %s", gameID, code)
		}
		return c, err
	})
	return err
}
