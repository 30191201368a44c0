package transport

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/refusal"
)

// subscription is a job that is sending events. One goroutine at a time runs it.
type subscription struct {
	*job

	api   *api
	send  func(*graphql.Response) bool
	meter *graph.Meter
	// next waits for an event and builds it. It is nil until the subscription has begun.
	next func() *graphql.Response
	// events counts those sent, and buffer is what the executor keeps from the largest.
	events, buffer int
}

// stream runs a subscription until it completes, ctx is done or send returns false, and then calls
// done. It returns after the first event, and later ones run on goroutines of their own.
func (a *api) stream(ctx context.Context, j *job, send func(*graphql.Response) bool, done func()) {
	ctx, bell := live.WithDoorbell(ctx)
	s := &subscription{job: j, api: a, send: send, meter: graph.NewMeter(j.operation, j.task)}
	a.opts.Metrics.Subscribers.Inc()
	more := s.step(ctx)
	var drain func()
	drain = func() {
		for ; more; more = s.step(ctx) {
			if bell.Park(drain) {
				return
			}
		}
		a.opts.Metrics.Subscribers.Dec()
		done()
	}
	if !more || !bell.Park(drain) {
		go drain()
	}
}

// step sends one event, and reports whether another may follow.
func (s *subscription) step(ctx context.Context) (more bool) {
	growStack(0)
	defer func() {
		if cause := recover(); cause != nil {
			s.refuse(ctx, refusal.Panicked(cause))
		}
	}()
	if s.next == nil {
		if err := s.begin(ctx); err != nil {
			return s.refuse(ctx, err)
		}
	}
	s.task.Keep(s.idleBytes() + limit.StackBytes)
	response := s.next()
	if response == nil {
		return false
	}
	if len(response.Data) == 0 {
		// A response without data is a refusal, which nothing follows.
		s.send(response)
		return false
	}
	_, err := s.meter.Finish(ctx)
	s.task.Rest(0)
	if err == nil {
		// While a slow reader holds this event up, every game may queue behind it.
		err = s.task.Hold(replyBytes(response) + s.price.GamesAtStart*bytesPerGame)
	}
	if err != nil {
		return s.refuse(ctx, unavailableIfBusy(err))
	}
	more = s.send(response)
	s.events, s.buffer = s.events+1, cap(response.Data)
	s.task.Keep(s.idleBytes())
	return more
}

// begin runs the resolver, which loads the games that the subscription starts with.
func (s *subscription) begin(ctx context.Context) error {
	if err := s.task.Settle(s.idleBytes() + limit.StackBytes); err != nil {
		return err
	}
	if err := s.task.Work(ctx, s.price.GamesAtStart*graph.GameCost); err != nil {
		return unavailableIfBusy(err)
	}
	listener := s.api.audiences.Join(s.operation, s.meter)
	build, ctx := s.api.executor.DispatchOperation(ctx, s.operation)
	s.next = func() *graphql.Response { return listener.Next(ctx, build) }
	return nil
}

func (s *subscription) idleBytes() int {
	return idleBytes + s.ownBytes + s.price.Fields*bytesPerField + s.buffer + min(s.events, s.price.GamesAtStart)*bytesPerGame
}

func (s *subscription) refuse(ctx context.Context, err error) (more bool) {
	s.task.Rest(0)
	s.send(&graphql.Response{Errors: s.api.refuse(ctx, err)})
	return false
}

// unavailableIfBusy is for work that stopped part of the way, which RATE_LIMITED would say had not begun.
func unavailableIfBusy(err error) error {
	if engine.CodeOf(err) == refusal.LimitExceeded {
		return err
	}
	return engine.Refuse(refusal.Unavailable, "The server is too busy to answer. Try again in a moment.").Because("SERVER_BUSY")
}

// interrupted reports whether a subscription stopped because the database is away or the server is
// busy. Clients do not come back after `complete`, so a transport then drops the connection instead.
func interrupted(response *graphql.Response) bool {
	return len(response.Errors) > 0 && response.Errors[0].Extensions["code"] == refusal.Unavailable
}
