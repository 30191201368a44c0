package transport

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/coder/websocket"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	maxSubscriptions = 100
	// maxOperations also counts the queries and mutations in flight.
	maxOperations = 500
)

type runningOperation struct {
	id             string
	job            *job
	cancel         context.CancelFunc
	isSubscription bool
}

// start admits the operation of a subscribe message and returns what runs it, or nil if it is refused.
func (s *socket) start(ctx context.Context, message *clientMessage) (execute func()) {
	switch {
	case !s.initialised:
		s.close(closeUnauthorized, "Unauthorized")
		return nil
	case message.ID == "":
		s.close(closeBadRequest, "An operation needs an id")
		return nil
	}
	ctx, ok := s.holder.identify(ctx)
	if !ok {
		return nil
	}
	ctx, cancel := context.WithCancel(ctx)
	j, err := s.api.begin(ctx, message.ID, &message.Payload.RawParams)
	running, admitted := &runningOperation{id: message.ID, job: j, cancel: cancel}, false
	if err == nil {
		admitted, err = s.admit(running)
	}
	if !admitted {
		cancel()
		s.api.end(j)
		if err != nil {
			s.wire.send(always, envelopeFor(message.ID).failure(s.protocol, s.api.refuse(ctx, err)))
		}
		return nil
	}
	return func() { s.execute(ctx, running, &message.Payload.RawParams) }
}

// admit counts an operation as being answered, unless the socket cannot take it.
func (s *socket) admit(running *runningOperation) (admitted bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closing:
		return false, nil
	case s.operations[running.id] != nil:
		go s.close(closeDuplicateID, "An operation with this id is running")
		return false, nil
	case s.busy >= maxOperations:
		return false, refusal.OverLimit("operationsPerSocket", "A socket can have %d operations in flight. Wait for an answer.", maxOperations).Because(engine.BadRequest)
	}
	s.operations[running.id] = running
	s.busy++
	s.answering.Add(1)
	return true, nil
}

func (s *socket) execute(ctx context.Context, running *runningOperation, params *graphql.RawParams) {
	to := envelopeFor(running.id)
	// The id is freed before the last message, since the client may use it again at once.
	last := func() bool { return s.forget(running) }
	switch refused := s.prepare(ctx, running, params); {
	case refused != nil:
		s.wire.send(last, to.failure(s.protocol, refused))
	case running.isSubscription:
		s.answering.Done()
		s.stream(ctx, running, to)
		return
	default:
		s.wire.send(last, to.next(s.protocol, s.api.answer(ctx, running.job)), to.complete())
	}
	s.finish(running)
	s.answering.Done()
}

func (s *socket) stream(ctx context.Context, running *runningOperation, to envelope) {
	allowed := func() bool { return ctx.Err() == nil && !s.holder.ended() }
	s.api.stream(ctx, running.job, func(response *graphql.Response) bool {
		if interrupted(response) && allowed() {
			running.cancel()
			s.close(websocket.StatusTryAgainLater, string(refusal.Unavailable))
		}
		return s.wire.send(allowed, to.next(s.protocol, response))
	}, func() {
		s.wire.send(func() bool { return allowed() && s.forget(running) }, to.complete())
		s.finish(running)
	})
}

func (s *socket) prepare(ctx context.Context, running *runningOperation, params *graphql.RawParams) gqlerror.List {
	if err := s.opts.Rates.Request(ctx, 1); err != nil {
		return s.api.refuse(ctx, err)
	}
	if refused := s.api.prepare(ctx, running.job, params); refused != nil || !running.job.is(ast.Subscription) {
		return refused
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.subscriptions >= maxSubscriptions {
		return s.api.refuse(ctx, refusal.OverLimit("subscriptionsPerSocket", "A socket can have %d subscriptions. End one first.", maxSubscriptions).Because(engine.BadRequest))
	}
	if s.eventCost+running.job.price.Cost > graph.MaxCost {
		return s.api.refuse(ctx, refusal.OverLimit("cost", "The subscriptions of a socket can cost %d together. Ask for less.", graph.MaxCost).Because(engine.BadRequest))
	}
	if s.operations[running.id] == running {
		s.subscriptions++
		s.eventCost += running.job.price.Cost
	}
	running.isSubscription = true
	return nil
}

// cancel stops an operation at the client's request.
func (s *socket) cancel(id string) {
	s.mu.Lock()
	running := s.operations[id]
	s.mu.Unlock()
	if running != nil {
		s.forget(running)
		running.cancel()
	}
}

// forget frees an operation's id, and reports whether it still held it.
func (s *socket) forget(running *runningOperation) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.operations[running.id] != running {
		return false
	}
	delete(s.operations, running.id)
	if running.isSubscription {
		s.subscriptions--
		s.eventCost -= running.job.price.Cost
	}
	return true
}

func (s *socket) finish(running *runningOperation) {
	s.forget(running)
	running.cancel()
	s.api.end(running.job)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.busy--
}

// growStack takes a new goroutine's stack to the 16 KB that an operation needs, while it is still
// cheap to copy. Left alone it would double twice, deep inside the executor.
//
//go:noinline
func growStack(index int) byte {
	var frame [8 << 10]byte
	return frame[index]
}
