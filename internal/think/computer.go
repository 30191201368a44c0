package think

import (
	"context"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/play"
)

// takeOverAfter is how long a turn is left to the node that stored it.
const takeOverAfter = 2 * time.Second

// maxTurns keeps one address from filling the queue. What does not fit waits in the database for a sweep.
var maxTurns = bounds{member: 500, group: 2000, all: 10_000}

// ComputerOptions is what a Computer needs.
type ComputerOptions struct {
	Pool    *Pool
	Games   *play.Reader
	Play    *play.Service
	Metrics *metrics.Metrics
	// IsQuick reports whether the computer answers at once in a kind of game.
	IsQuick func(kind string) bool
}

// Computer plays the computer's turns. It thinks in the pool, and then submits the move for the
// version that it thought about. The database is the record of what is due; this is only a queue.
type Computer struct {
	opts ComputerOptions

	mu sync.Mutex
	// running is nil except during Run.
	running context.Context
	inHand  map[play.ComputerTurn]struct{}
	playing sync.WaitGroup
}

// NewComputer returns a computer that plays nothing until [Computer.Run].
func NewComputer(opts ComputerOptions) *Computer {
	return &Computer{opts: opts, inHand: map[play.ComputerTurn]struct{}{}}
}

// Run lets the computer play until ctx is done, and returns once it has stopped.
func (c *Computer) Run(ctx context.Context) {
	c.mu.Lock()
	c.running = ctx
	c.mu.Unlock()
	<-ctx.Done()
	c.mu.Lock()
	c.running = nil
	c.mu.Unlock()
	c.playing.Wait()
}

// Notice queues the turn that a stored change has given the computer, if any. It is charged to the
// address whose request made the change.
func (c *Computer) Notice(ctx context.Context, change play.Change) {
	if turn, ok := change.After.ComputerTurn(); ok {
		c.take(turn, limit.Address(ctx))
	}
}

// Sweep queues the turns that nobody has played: after a restart, or another node's.
func (c *Computer) Sweep(ctx context.Context) error {
	turns, err := c.opts.Play.ComputerTurns(ctx, takeOverAfter, maxTurns.all)
	for _, turn := range turns {
		c.take(turn, "")
	}
	return err
}

func (c *Computer) take(turn play.ComputerTurn, address string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	ctx := c.running
	if _, queued := c.inHand[turn]; queued || ctx == nil {
		return
	}
	j := &job{priority: slowTurn, caller: Caller{Group: address, Member: turn.CreatorID}, start: func(done func()) { c.play(ctx, turn, done) }}
	if c.opts.IsQuick(turn.Kind) {
		j.priority = quickTurn
	}
	c.playing.Add(1)
	c.opts.Metrics.BotQueue.Inc()
	if c.opts.Pool.add(j, maxTurns) {
		c.inHand[turn] = struct{}{}
	} else {
		c.opts.Metrics.BotQueue.Dec()
		c.playing.Done()
	}
}

// play gives up its worker before it waits for the database.
func (c *Computer) play(ctx context.Context, turn play.ComputerTurn, doneThinking func()) {
	defer c.playing.Done()
	c.opts.Metrics.BotQueue.Dec()
	var move *play.ComputerMove
	err := ctx.Err()
	if err == nil {
		move, err = c.opts.Games.ChooseMove(ctx, turn)
	}
	doneThinking()
	if move != nil {
		err = c.opts.Play.MoveComputer(ctx, move)
	}
	if err != nil {
		c.opts.Play.SetAside(ctx, turn.GameID, err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.inHand, turn)
}
