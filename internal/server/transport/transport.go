// Package transport carries GraphQL operations over HTTP, WebSocket and server-sent events, under
// the same limits for all three.
package transport

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/metrics"
)

// ShutdownGrace is how long operations in flight get to finish.
const ShutdownGrace = 15 * time.Second

// Timing is how long the server waits for a client.
type Timing struct {
	// Greeting is the time to send headers, and to initialise a socket.
	Greeting time.Duration
	// Heartbeat is the time between pings, and the time to answer one.
	Heartbeat time.Duration
	// Write is the time to take a message that is being sent.
	Write time.Duration
}

// DefaultTiming pings well within the 60 seconds after which proxies drop a quiet connection.
var DefaultTiming = Timing{Greeting: 10 * time.Second, Heartbeat: 15 * time.Second, Write: 10 * time.Second}

// Options is what a Handler needs.
type Options struct {
	Schema  graphql.ExecutableSchema
	Auth    *auth.Service
	Room    *limit.Room
	Rates   *limit.Rates
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Now     func() time.Time
	// OriginAllowed reports whether a page on another origin may open a socket.
	OriginAllowed func(*http.Request) bool
	// WithCaller puts what a request says of its caller into the context of a socket, which outlives the request's own.
	WithCaller func(context.Context, *http.Request) context.Context
	// BasePath is where the session's cookie applies: empty, or like "/games".
	BasePath string
	// Private closes all but a few fields to callers without a token.
	Private bool
	Timing  Timing
}

// Handler serves the GraphQL endpoint. It expects the caller's address in a request's context.
type Handler struct {
	opts Options
	api  *api

	// stopping is done once shutdown begins.
	stopping context.Context
	stop     context.CancelFunc
	// sockets counts the WebSockets, which http.Server lets go of.
	sockets sync.WaitGroup
}

// New returns a handler for a schema.
func New(opts Options) *Handler {
	h := &Handler{opts: opts}
	h.api = newAPI(&h.opts)
	for _, code := range opts.Schema.Schema().Types["ErrorCode"].EnumValues {
		opts.Metrics.Refusals.WithLabelValues(code.Name) // so that it is there at zero
	}
	h.stopping, h.stop = context.WithCancel(context.Background())
	return h
}

// Stop closes sockets and event streams in a way that makes their clients reconnect. It does not block.
func (h *Handler) Stop() { h.stop() }

// Wait returns once every socket has closed.
func (h *Handler) Wait() { h.sockets.Wait() }
