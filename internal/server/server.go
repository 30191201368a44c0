// Package server is Parlor's HTTP side: routes, GraphQL transports, CORS, limits, health and shutdown.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/rs/cors"

	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/rest"
	"github.com/parlor/parlor/webapp"
)

// shutdownGrace is how long requests in flight get to finish.
const shutdownGrace = 15 * time.Second

// Config says how a server is reached.
type Config struct {
	// BasePath is empty, or like "/games".
	BasePath       string
	CORSOrigins    []string
	TrustedProxies []netip.Prefix
	Timing         Timing
}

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

// Server serves one node.
type Server struct {
	node   *node.Node
	config Config
	api    *api
	cors   *cors.Cors

	// stopping is done once shutdown begins.
	stopping context.Context
	stop     context.CancelFunc
	// sockets counts the WebSockets, which http.Server lets go of.
	sockets sync.WaitGroup
}

// New returns a server for a node.
func New(n *node.Node, config Config) *Server {
	s := &Server{node: n, config: config, api: newAPI(n), cors: newCORS(config.CORSOrigins)}
	s.stopping, s.stop = context.WithCancel(context.Background())
	return s
}

// Serve runs the node and answers requests until ctx is done. It then finishes the requests in
// flight, and closes sockets in a way that makes their clients reconnect.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	background, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	defer running.Wait()
	defer stopBackground()
	running.Go(func() { s.node.Run(background) })

	server := &http.Server{
		Handler:           s.routes(),
		ReadHeaderTimeout: s.config.Timing.Greeting,
		ReadTimeout:       3 * s.config.Timing.Greeting,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    2 * refusal.MaxBody, // so that a long GET is refused in GraphQL's own terms
		ErrorLog:          slog.NewLogLogger(s.node.Log.Handler(), slog.LevelWarn),
		ConnState:         s.closeUnusedAtShutdown(),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.stop()
	grace, cancel := context.WithTimeout(background, shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		s.node.Log.WarnContext(ctx, "cutting off requests that did not finish in time")
		err = errors.Join(err, server.Close())
	}
	s.sockets.Wait()
	return err
}

// closeUnusedAtShutdown spares shutdown five seconds of waiting on the spare connections that
// browsers open and send nothing on.
func (s *Server) closeUnusedAtShutdown() func(net.Conn, http.ConnState) {
	var unused sync.Map
	context.AfterFunc(s.stopping, func() {
		// A request whose headers are on their way gets a moment to arrive.
		time.Sleep(100 * time.Millisecond)
		for conn := range unused.Range {
			if conn, ok := conn.(net.Conn); ok {
				_ = conn.Close()
			}
		}
	})
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(conn, nil)
		} else {
			unused.Delete(conn)
		}
	}
}

func (s *Server) routes() http.Handler {
	app := http.NewServeMux()
	app.Handle("/", webapp.Handler(s.config.BasePath))
	for _, path := range []string{"/graphql", "/graphql/{$}"} {
		app.Handle(path, s.shared(http.HandlerFunc(s.serveGraphQL)))
	}
	adapters := s.shared(rest.Handler(rest.Options{Play: s.node.Play, Rates: s.node.Rates, Log: s.node.Log, BasePath: s.config.BasePath}))
	for _, prefix := range []string{"/api/", "/game", "/game/"} {
		app.Handle(prefix, adapters)
	}
	s.addProbes(app)
	if s.config.BasePath == "" {
		return app
	}
	// Probes come straight to the port, so they need not know the path.
	root := http.NewServeMux()
	root.Handle(s.config.BasePath+"/", http.StripPrefix(s.config.BasePath, app))
	root.Handle("GET /{$}", http.RedirectHandler(s.config.BasePath+"/", http.StatusFound))
	s.addProbes(root)
	return root
}

// shared adds what GraphQL and REST have in common.
func (s *Server) shared(next http.Handler) http.Handler {
	return s.cors.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		r = r.WithContext(limit.WithAddress(r.Context(), limit.ClientAddress(r, s.config.TrustedProxies)))
		r.Body = http.MaxBytesReader(w, r.Body, refusal.MaxBody)
		next.ServeHTTP(w, r)
	}))
}

func (s *Server) addProbes(mux *http.ServeMux) {
	mux.Handle("GET /metrics", s.node.Metrics.Handler())
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if err := s.node.Store.Ready(r.Context()); err != nil {
			s.node.Log.WarnContext(r.Context(), "not ready", "error", err)
			http.Error(w, "the database is unavailable", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
}
