package transport

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
)

// events is a response of server-sent events, in graphql-sse's "distinct connections" mode.
type events struct {
	mu     sync.Mutex
	w      http.ResponseWriter
	timing Timing
}

func (x *exchange) openEvents() *events {
	x.w.Header().Set("Content-Type", eventStream+"; charset=utf-8")
	x.w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold events back
	return &events{w: x.w, timing: x.opts.Timing}
}

func (e *events) write(event []byte) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	control := http.NewResponseController(e.w)
	if control.SetWriteDeadline(time.Now().Add(e.timing.Write)) != nil {
		return false
	}
	_, err := e.w.Write(event)
	// HTTP/2 ends a stream at its deadline even if nothing is being written, so that must outlast the wait for a heartbeat.
	return err == nil && control.Flush() == nil && control.SetWriteDeadline(time.Now().Add(e.timing.Heartbeat+e.timing.Write)) == nil
}

func (e *events) next(response *graphql.Response) bool {
	return e.write(append(appendResponse([]byte("event: next\ndata: "), response), "\n\n"...))
}

func (e *events) complete() { e.write([]byte("event: complete\ndata:\n\n")) }

// beat sends comments until ctx is done or one cannot be sent.
func (e *events) beat(ctx context.Context) {
	for ticks := time.Tick(e.timing.Heartbeat); e.write([]byte(":\n\n")); {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
	}
}

func (x *exchange) subscribe(ctx context.Context, j *job) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(x.stopping, cancel)()
	j.ownBytes += limit.HeaderBytes(x.r)
	var held holder
	err := x.opts.Rates.Socket(ctx)
	if err == nil {
		held, err = x.hold(ctx, x.token, cancel)
	}
	if err != nil {
		x.refuseOperation(x.api.refuse(ctx, err))
		return
	}
	x.opts.Metrics.Connections.Inc()
	defer x.opts.Metrics.Connections.Dec()

	stream := x.openEvents()
	var beating sync.WaitGroup
	beating.Go(func() {
		stream.beat(ctx)
		cancel()
	})
	streamed := make(chan struct{})
	x.api.stream(ctx, j, func(response *graphql.Response) bool {
		if interrupted(response) {
			cancel()
		}
		return ctx.Err() == nil && !held.ended() && stream.next(response)
	}, func() { close(streamed) })
	<-streamed
	// Without `complete` a client subscribes again, which is what a shutdown wants.
	completed := ctx.Err() == nil
	cancel()
	beating.Wait()
	if held.ended() {
		completed = stream.next(&graphql.Response{Errors: x.api.refuse(ctx, auth.BadToken())})
	}
	if completed {
		stream.complete()
	}
}
