package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Ports are the listeners of a server that faces the internet itself.
type Ports struct {
	// Secure speaks TLS, and serves everything but the metrics.
	Secure net.Listener
	// Plain only redirects.
	Plain net.Listener
	// Probes serves the health checks and the metrics, which have no password unless the server is private.
	Probes net.Listener
}

// ServeHTTPS is [Server.Serve] with no proxy in front. The origin is like "https://games.example.org".
func (s *Server) ServeHTTPS(ctx context.Context, ports Ports, origin string) error {
	redirect := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The target is never taken from the request's Host, which anybody can choose.
		target := r.URL.EscapedPath()
		if r.URL.RawQuery != "" {
			target += "?" + r.URL.RawQuery
		}
		w.Header().Set("Connection", "close")
		http.Redirect(w, r, origin+"/"+strings.TrimPrefix(target, "/"), http.StatusPermanentRedirect)
	})
	probes := http.NewServeMux()
	s.addProbes(probes)
	probes.Handle("/", redirect)

	routes, secure := s.routes(), http.NewServeMux()
	secure.Handle("/metrics", http.NotFoundHandler())
	secure.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Strict-Transport-Security", "max-age=15552000")
		routes.ServeHTTP(w, r)
	})

	running, ctx := errgroup.WithContext(ctx)
	running.Go(func() error { return s.serve(ctx, ports.Secure, secure) })
	for listener, handler := range map[net.Listener]http.Handler{ports.Plain: redirect, ports.Probes: s.gate(probes)} {
		running.Go(func() error {
			server := s.httpServer(handler)
			defer context.AfterFunc(ctx, func() { _ = server.Close() })()
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		})
	}
	return running.Wait()
}

// errorLog leaves out failed handshakes, which scanners cause all day on a public port.
func errorLog(to *slog.Logger) *log.Logger {
	return log.New(withoutHandshakes{slog.NewLogLogger(to.Handler(), slog.LevelWarn).Writer()}, "", 0)
}

type withoutHandshakes struct{ io.Writer }

func (w withoutHandshakes) Write(line []byte) (int, error) {
	if bytes.HasPrefix(line, []byte("http: TLS handshake error")) {
		return len(line), nil
	}
	return w.Writer.Write(line)
}
