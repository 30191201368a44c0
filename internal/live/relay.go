package live

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/store"
)

// Notice tells other nodes that something was committed. It carries ids, never state. Notices may
// be lost, so whoever relies on them also checks the database now and then.
type Notice struct {
	// Game is the game that changed, or empty if the Players' names or tokens did.
	Game    string   `json:"g,omitempty"`
	Version int      `json:"v,omitempty"`
	Players []string `json:"p,omitempty"`
	// Lobby reports whether the game is, or was, on the list of games with a free seat.
	Lobby bool `json:"l,omitempty"`
	// Chat is a game whose messages have changed, and Readers are players whose unread marks may
	// have. A notice with either has none of the fields above.
	Chat    string   `json:"c,omitempty"`
	Readers []string `json:"r,omitempty"`
	// Shared is the key of a [Shared] value that has changed. A notice with it has no other field.
	Shared string `json:"s,omitempty"`
}

const (
	channel = "parlor"
	// noticesPerPayload of the largest notice, about 180 bytes, fit NOTIFY's 8,000.
	noticesPerPayload = 40
	// backlog bounds the notices held while the database is away.
	backlog = 4096
	// breather lets a busy node gather its next notices, since a batch costs about as much as one.
	breather = 3 * time.Millisecond
	// quiet is how long the listener hears nothing before it tests its connection.
	quiet = 5 * time.Second
)

type payload struct {
	Node    string   `json:"node"`
	Notices []Notice `json:"notices"`
}

// Relay sends notices between nodes by LISTEN and NOTIFY. The nil value, for SQLite, sends nothing.
type Relay struct {
	db     *store.Store
	log    *slog.Logger
	node   string
	outbox chan Notice
}

// NewRelay returns a relay through the PostgreSQL database that db has open.
func NewRelay(db *store.Store, log *slog.Logger) *Relay {
	return &Relay{db: db, log: log, node: rand.Text(), outbox: make(chan Notice, backlog)}
}

// Announce queues a notice. Call it after the commit: a NOTIFY inside each transaction would make
// all commits in the database take turns.
func (r *Relay) Announce(notice Notice) {
	if r == nil {
		return
	}
	select {
	case r.outbox <- notice:
	default:
	}
}

// Run sends this node's notices and passes other nodes' to receive, until ctx is done.
func (r *Relay) Run(ctx context.Context, receive func(context.Context, []Notice)) {
	if r == nil {
		return
	}
	var passing sync.WaitGroup
	defer passing.Wait()
	passing.Go(func() {
		inBatches(ctx, r.outbox, func(notices []Notice) {
			if err := r.notify(context.WithoutCancel(ctx), notices); err != nil {
				r.log.WarnContext(ctx, "could not notify other nodes", "error", err)
			}
		})
	})
	inbox := make(chan Notice, backlog)
	passing.Go(func() {
		inBatches(ctx, inbox, func(notices []Notice) {
			if ctx.Err() == nil {
				receive(ctx, notices)
			}
		})
	})
	for {
		err := r.listen(ctx, inbox)
		if ctx.Err() != nil {
			return
		}
		r.log.WarnContext(ctx, "not hearing from other nodes; reconnecting", "error", err)
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
}

// inBatches calls handle with all the notices that have queued up, again and again. It goes round once
// more after ctx is done, for the last moves of a node that is stopping.
func inBatches(ctx context.Context, queue <-chan Notice, handle func([]Notice)) {
	for stopping := false; !stopping; {
		var notices []Notice
		select {
		case <-ctx.Done():
			stopping = true
		case first := <-queue:
			notices = append(notices, first)
		}
		for range len(queue) {
			notices = append(notices, <-queue)
		}
		if len(notices) > 0 {
			handle(notices)
		}
		if len(notices) > 1 {
			time.Sleep(breather)
		}
	}
}

func (r *Relay) notify(ctx context.Context, notices []Notice) error {
	var payloads []string
	for some := range slices.Chunk(notices, noticesPerPayload) {
		encoded, err := json.Marshal(payload{Node: r.node, Notices: some})
		if err != nil {
			return err
		}
		payloads = append(payloads, string(encoded))
	}
	ctx, cancel := context.WithTimeout(ctx, quiet)
	defer cancel()
	// Notices need not survive a crash, so their commit does not wait for the disk.
	_, err := r.db.Read.ExecContext(ctx,
		"SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, payload) FROM unnest($2::text[]) AS payload",
		channel, payloads)
	return err
}

func (r *Relay) listen(ctx context.Context, inbox chan<- Notice) error {
	conn, err := briefly(ctx, r.db.Connect)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for {
		// Listening again is harmless, and shows that a quiet connection is alive.
		if _, err := briefly(ctx, func(ctx context.Context) (any, error) { return conn.Exec(ctx, "LISTEN "+channel) }); err != nil {
			return err
		}
		for {
			heard, err := briefly(ctx, conn.WaitForNotification)
			if err != nil {
				break
			}
			var sent payload
			if json.Unmarshal([]byte(heard.Payload), &sent) == nil && sent.Node != r.node {
				for _, notice := range sent.Notices {
					// Dropping one here could let a game overtake its viewer's sign-out.
					select {
					case inbox <- notice:
					case <-ctx.Done():
						return ctx.Err()
					}
				}
			}
		}
	}
}

func briefly[T any](ctx context.Context, call func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, quiet)
	defer cancel()
	return call(ctx)
}
