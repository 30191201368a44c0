// Package server is Parlor's HTTP side: routes, CORS, health and shutdown.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/rs/cors"

	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/push"
	"github.com/parlor/parlor/internal/refusal"
	"github.com/parlor/parlor/internal/rest"
	"github.com/parlor/parlor/internal/sentence"
	"github.com/parlor/parlor/internal/server/transport"
	"github.com/parlor/parlor/webapp"
)

// Config says how a server is reached.
type Config struct {
	// BasePath is empty, or like "/games".
	BasePath       string
	CORSOrigins    []string
	TrustedProxies []netip.Prefix
	Timing         transport.Timing
}

// Server serves one node.
type Server struct {
	node    *node.Node
	config  Config
	cors    *cors.Cors
	graphQL *transport.Handler
}

// New returns a server for a node.
func New(n *node.Node, config Config) *Server {
	s := &Server{node: n, config: config, cors: newCORS(config.CORSOrigins)}
	s.graphQL = transport.New(transport.Options{
		Schema: graph.NewSchema(n.Services), Auth: n.Auth, Rates: n.Rates, Room: n.Room, Metrics: n.Metrics, Log: n.Log, Now: n.Now,
		OriginAllowed: s.cors.OriginAllowed, WithCaller: s.withCaller, BasePath: config.BasePath, Timing: config.Timing,
		Private: n.Host.IsPrivate(),
	})
	return s
}

// Serve runs the node and answers requests until ctx is done. It then finishes the requests in
// flight, and closes sockets in a way that makes their clients reconnect.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	return s.serve(ctx, listener, s.routes())
}

func (s *Server) serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	background, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	defer running.Wait()
	defer stopBackground()
	running.Go(func() { s.node.Run(background) })

	server := s.httpServer(handler)
	closeUnusedAtShutdown(server)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.graphQL.Stop()
	grace, cancel := context.WithTimeout(background, transport.ShutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		s.node.Log.WarnContext(ctx, "cutting off requests that did not finish in time")
		err = errors.Join(err, server.Close())
	}
	s.graphQL.Wait()
	return err
}

func (s *Server) httpServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: s.config.Timing.Greeting,
		ReadTimeout:       3 * s.config.Timing.Greeting,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    2 * refusal.MaxBody, // so that a long GET is refused in GraphQL's own terms
		ErrorLog:          errorLog(s.node.Log),
	}
}

// closeUnusedAtShutdown spares shutdown five seconds of waiting on the spare connections that
// browsers open and send nothing on.
func closeUnusedAtShutdown(server *http.Server) {
	var unused sync.Map
	server.RegisterOnShutdown(func() {
		// A request whose headers are on their way gets a moment to arrive.
		time.Sleep(100 * time.Millisecond)
		for conn := range unused.Range {
			if conn, ok := conn.(net.Conn); ok {
				_ = conn.Close()
			}
		}
	})
	server.ConnState = func(conn net.Conn, state http.ConnState) {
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
		app.Handle(path, s.shared(s.graphQL))
	}
	adapters := s.shared(rest.Handler(rest.Options{
		Play: s.node.Play, Reader: s.node.Reader, Scores: s.node.Scores,
		Rates: s.node.Rates, Room: s.node.Room, Metrics: s.node.Metrics, Log: s.node.Log, BasePath: s.config.BasePath,
	}))
	for _, prefix := range []string{"/api/", "/game", "/game/"} {
		app.Handle(prefix, adapters)
	}
	app.Handle(backupRoute, s.shared(http.HandlerFunc(s.serveBackup)))
	s.addProbes(app)
	gated := s.gate(app)
	if s.config.BasePath == "" {
		return gated
	}
	// Probes come straight to the port, so they need not know the path.
	root := http.NewServeMux()
	root.Handle(s.config.BasePath+"/", http.StripPrefix(s.config.BasePath, gated))
	root.Handle("GET /{$}", http.RedirectHandler(s.config.BasePath+"/", http.StatusFound))
	for _, probe := range []string{"GET /metrics", "GET /healthz", "GET /readyz"} {
		root.Handle(probe, gated)
	}
	return root
}

// shared adds what GraphQL and REST have in common.
func (s *Server) shared(next http.Handler) http.Handler {
	return withCORS(s.cors, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		r = r.WithContext(s.withCaller(r.Context(), r))
		r.Body = http.MaxBytesReader(w, r.Body, refusal.MaxBody)
		next.ServeHTTP(w, r)
	}))
}

// withCaller notes a request's address, language and origin.
func (s *Server) withCaller(ctx context.Context, r *http.Request) context.Context {
	ctx = limit.WithAddress(ctx, limit.ClientAddress(r, s.config.TrustedProxies))
	ctx = sentence.WithAcceptLanguage(ctx, r.Header.Get("Accept-Language"))
	return push.WithOrigin(ctx, r.Header.Get("Origin"))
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
