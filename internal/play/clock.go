package play

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/engine"
	gamerow "github.com/parlor/parlor/ent/game"
	"github.com/parlor/parlor/internal/uptime"
)

// The two values of timing.due that are not deadlines.
const (
	never uptime.Instant = 0
	// atOnce is a computer's turn.
	atOnce uptime.Instant = 1
)

// timing is the part of a game that says when the server must act on it.
type timing struct {
	server *uptime.Clock
	due    uptime.Instant
	// freeTurns has the bit of each seat that has yet to make its free first move.
	freeTurns int
	left      timesLeft
}

func seatBit(seat int) int { return 1 << (seat - 1) }

func (t timing) hasDeadline() bool { return t.due > atOnce }

// deadline is zero unless a person's clock is running.
func (t timing) deadline() time.Time {
	if !t.hasDeadline() {
		return time.Time{}
	}
	return t.server.Time(t.due)
}

func (g *game) dueOfNewTurn() uptime.Instant {
	switch {
	case g.botOnTurn() != "":
		return atOnce
	case !g.timed() || g.freeTurns&seatBit(g.turn()) != 0:
		return never
	case g.Clock.isSet():
		return g.server.At(g.UpdatedAt).Add(g.left[g.turn()-1] + g.Clock.overtime())
	}
	return g.server.At(g.UpdatedAt).Add(inSeconds(g.TurnSeconds))
}

// wind brings the clock up to date before a game's deadline is set or judged.
func (s *Service) wind(ctx context.Context, facts Facts) error {
	if !facts.timed() || facts.Status == Finished {
		return nil
	}
	return s.opts.Clock.Beat(ctx)
}

// timeOut returns the forfeit of a seat whose time has run out, or nil.
func (s *Service) timeOut(ctx context.Context, current *game) (*edit, error) {
	if err := s.wind(ctx, current.Facts); err != nil || !current.hasDeadline() {
		return nil, err
	}
	if passed, err := s.opts.Clock.Passed(ctx, current.due); !passed {
		return nil, err
	}
	return s.apply(current, logEntry{seat: current.turn(), action: string(engine.TimedOut)}, forfeit(engine.TimedOut))
}

// sweepWidth deadlines are settled at once, so that they share commits.
const sweepWidth = 16

// KeepClock makes the clock beat if any game has a deadline, so a server without timed games writes
// nothing while it is idle. Call it twice a second, apart from Sweep, which can wait on one game.
func (s *Service) KeepClock(ctx context.Context) error {
	// The order keeps PostgreSQL on the index. Without it, it expects an early match, and reads every game if there is none.
	if needed, err := s.opts.Store.Read.Game.Query().Where(gamerow.DueAtGT(int64(atOnce))).Order(gamerow.ByDueAt()).Exist(ctx); !needed {
		return err
	}
	return s.opts.Clock.Beat(ctx)
}

// Sweep fires the deadlines that have passed. All that it goes by is in the database, so any number
// of nodes may call it.
func (s *Service) Sweep(ctx context.Context) error {
	overdue, err := s.games.gameIDs(ctx, gamerow.DueAtGT(int64(atOnce)), gamerow.DueAtLTE(int64(s.opts.Clock.At(s.now()))))
	if len(overdue) == 0 {
		return err
	}
	// During an outage these only seem overdue, and each would fail in turn.
	if err := s.opts.Clock.Beat(ctx); err != nil {
		return err
	}
	var settling errgroup.Group
	settling.SetLimit(sweepWidth)
	for _, gameID := range overdue {
		if s.broken.holds(gameID) || ctx.Err() != nil {
			continue
		}
		settling.Go(func() error {
			// update settles a deadline by itself.
			if _, err := s.update(ctx, gameID, func(*game, bool) (*edit, error) { return nil, nil }); err != nil {
				s.SetAside(ctx, gameID, err)
			}
			return nil
		})
	}
	_ = settling.Wait() // its tasks return nil
	return nil
}
