// Package uptime is the clock that deadlines are set by. It stands still while no node can store a
// move, so a stopped server, a full disk or a restored backup costs no player their time.
//
// While a deadline is running, each node writes a beat to the database about once a second. A beat
// that comes long after the last one adds the gap to the time lost. The clock reads the time of day
// less all the time ever lost, so one write moves every deadline and no game has to change.
package uptime

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/parlor/parlor/ent"
	"github.com/parlor/parlor/internal/store"
)

const (
	// beatEvery is just under two of the calls to [Clock.Beat] that a node makes twice a second.
	beatEvery = 900 * time.Millisecond
	// DefaultTolerance leaves a busy node two seconds to be late with its beat.
	DefaultTolerance = 3 * time.Second
	// maxSkew is how far another node's time of day may be ahead. More means that ours was set back.
	maxSkew = time.Minute
)

// Instant is a reading of the clock, in milliseconds.
type Instant int64

// Add returns a later reading.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }

// Sub returns the time since an earlier reading.
func (i Instant) Sub(earlier Instant) time.Duration {
	return time.Duration(i-earlier) * time.Millisecond
}

// Options is what a Clock needs.
type Options struct {
	Store *store.Store
	Now   func() time.Time
	// Tolerance is the longest gap between beats that is not an outage.
	Tolerance time.Duration
	// Alone is set if no other node can have served while this one was stopped or could not write.
	// Such a gap is then an outage however short it is.
	Alone bool
	// Corrected is called after deadlines have moved. It must not block.
	Corrected func()
}

// Clock is one node's copy of the shared clock.
type Clock struct {
	opts Options
	last atomic.Pointer[ent.Uptime]
	// steady reports that this node's last try at a beat was stored.
	steady  atomic.Bool
	beating singleflight.Group
}

// New returns a clock that has not yet read the database.
func New(opts Options) *Clock {
	c := &Clock{opts: opts}
	c.last.Store(&ent.Uptime{})
	return c
}

// At returns the reading at a time of day. Call [Clock.Beat] first.
func (c *Clock) At(t time.Time) Instant { return Instant(t.UnixMilli() - c.last.Load().Lost) }

// Time returns the time of day of a reading, if no more time is lost. Call [Clock.Refresh] first.
func (c *Clock) Time(i Instant) time.Time { return time.UnixMilli(int64(i) + c.last.Load().Lost) }

func (c *Clock) sinceBeat() time.Duration {
	return c.opts.Now().Sub(time.UnixMilli(c.last.Load().BeatAt))
}

// Refresh reads the time lost, unless a beat is so recent that no outage can have followed it.
func (c *Clock) Refresh(ctx context.Context) error {
	if c.sinceBeat().Abs() <= 2*beatEvery {
		return nil
	}
	known := c.last.Load()
	stored, err := c.opts.Store.Read.Uptime.Query().Only(ctx)
	// A beat of this node's may have overtaken the query.
	if err == nil && c.last.CompareAndSwap(known, stored) && stored.Lost != known.Lost {
		c.opts.Corrected()
	}
	return err
}

// Beat keeps the clock running. It writes at most once a second, and fails if a move would.
func (c *Clock) Beat(ctx context.Context) error {
	if c.steady.Load() && c.sinceBeat().Abs() < beatEvery {
		return nil
	}
	return c.beat(ctx)
}

// Passed reports whether moves could be stored up to a deadline. Only a beat after it shows that.
func (c *Clock) Passed(ctx context.Context, deadline Instant) (bool, error) {
	shown := func() bool {
		last := c.last.Load()
		return Instant(last.BeatAt-last.Lost) >= deadline
	}
	if c.At(c.opts.Now()) < deadline {
		return false, nil
	}
	if shown() {
		return true, nil
	}
	// The first try may only join a beat that began before the deadline.
	for range 2 {
		if err := c.beat(ctx); err != nil || shown() {
			return err == nil, err
		}
	}
	return false, nil
}

func (c *Clock) beat(ctx context.Context) error {
	_, err, _ := c.beating.Do("", func() (any, error) {
		ctx := context.WithoutCancel(ctx)
		// A beat is so small that it could fit on a disk that has just refused a move.
		err := c.opts.Store.Ready(ctx)
		var stored *ent.Uptime
		if err == nil {
			err = c.opts.Store.Write(ctx, func(ctx context.Context, tx *ent.Client) (err error) {
				stored, err = c.write(ctx, tx)
				return err
			})
		}
		if err == nil && c.last.Swap(stored).Lost != stored.Lost {
			c.opts.Corrected()
		}
		c.steady.Store(err == nil)
		return nil, err
	})
	return err
}

// write reads the time of day last, once it has passed the locks on the tables that a move and its
// token need. The statements change nothing.
func (c *Clock) write(ctx context.Context, tx *ent.Client) (*ent.Uptime, error) {
	if err := store.ExecAll(ctx, tx, nil,
		"DELETE FROM games WHERE id < 0",
		"DELETE FROM seats WHERE id < 0",
		"DELETE FROM moves WHERE id < 0 AND EXISTS (SELECT 1 FROM players, sessions, api_tokens)",
	); err != nil {
		return nil, err
	}
	row, err := tx.Uptime.Query().Where(store.ForUpdate).Only(ctx)
	if err != nil {
		return nil, err
	}
	tolerance := c.opts.Tolerance
	if c.opts.Alone && !c.steady.Load() {
		tolerance = 0
	}
	now := c.opts.Now().UnixMilli()
	gap := now - row.BeatAt
	if row.BeatAt != 0 && (gap > tolerance.Milliseconds() || gap < -maxSkew.Milliseconds()) {
		row.BeatAt, row.Lost = now, row.Lost+gap
	}
	row.BeatAt = max(row.BeatAt, now)
	return row, tx.Uptime.Update().SetBeatAt(row.BeatAt).SetLost(row.Lost).Exec(ctx)
}
