package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strings"
	"sync"
	"syscall"

	"github.com/parlor/parlor/internal/certificate"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/server"
)

// httpsFlags matter only with --domain.
type httpsFlags struct {
	ListenHTTPS   string `default:":443" env:"PARLOR_LISTEN_HTTPS" help:"With a domain, the address that port 443 leads to." name:"listen-https" placeholder:"HOST:PORT"`
	ListenHTTP    string `default:":80" env:"PARLOR_LISTEN_HTTP" help:"With a domain, the address that redirects to HTTPS." name:"listen-http" placeholder:"HOST:PORT"`
	ACMEDirectory string `default:"${acmeDirectory}" env:"PARLOR_ACME_DIRECTORY" help:"With a domain, the certificate authority. The default is Let's Encrypt." name:"acme-directory" placeholder:"URL"`
}

// ports is where a server listens. Without a domain there is only main.
type ports struct {
	main, secure, plain *net.TCPListener

	domain, directory string
	keeper            *certificate.Keeper
}

func (c serveCommand) openPorts(ctx context.Context) (*ports, error) {
	domain, err := c.Public.domain()
	if err != nil {
		return nil, err
	}
	p := &ports{domain: domain, directory: c.HTTPS.ACMEDirectory}
	if domain != "" {
		if strings.Trim(c.BasePath, "/") != "" {
			return nil, errors.New("--base-path: it is for a proxy, and with --domain Parlor has the whole name. Leave one of them out")
		}
		if directory, err := url.Parse(p.directory); err != nil || directory.Scheme != "https" || directory.Host == "" {
			return nil, fmt.Errorf("--acme-directory: %q is not an https URL", p.directory)
		}
		if p.secure, err = listen(ctx, "--listen-https", c.HTTPS.ListenHTTPS); err == nil {
			p.plain, err = listen(ctx, "--listen-http", c.HTTPS.ListenHTTP)
		}
	}
	if err == nil {
		p.main, err = listen(ctx, "--listen", c.Listen)
	}
	if err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func listen(ctx context.Context, flag, address string) (*net.TCPListener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, explainListening(flag, err)
	}
	return listener.(*net.TCPListener), nil
}

func explainListening(flag string, err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return fmt.Errorf("%s: %w. Another program has that port: stop it, or give another address", flag, err)
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("%s: %w. Ports below 1024 need a permission: run sudo setcap cap_net_bind_service=+ep on the binary, "+
			"or under systemd set AmbientCapabilities=CAP_NET_BIND_SERVICE", flag, err)
	}
	return fmt.Errorf("%s: %w", flag, err)
}

func (p *ports) close() {
	for _, listener := range []*net.TCPListener{p.main, p.secure, p.plain} {
		if listener != nil {
			_ = listener.Close() // The server may have closed it.
		}
	}
}

// certify gets a domain's certificate. The node is not running yet, so no clock runs while nobody can connect.
func (p *ports) certify(ctx context.Context, n *node.Node) error {
	if p.domain == "" {
		return nil
	}
	p.keeper = certificate.New(certificate.Options{Domain: p.domain, Directory: p.directory, Store: n.Store, Log: n.Log, Now: n.Now})
	if err := p.keeper.Obtain(ctx, p.secure); err != nil {
		return fmt.Errorf("--domain: %w", err)
	}
	return nil
}

// address is where the host can open the server.
func (p *ports) address(publicURL, basePath string) string {
	if p.domain != "" {
		return publicURL
	}
	return "http://" + browsable(p.main.Addr()) + basePath + "/"
}

func (p *ports) serve(ctx context.Context, s *server.Server, publicURL string) error {
	if p.domain == "" {
		return s.Serve(ctx, p.main)
	}
	ctx, stop := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	defer renewing.Wait()
	defer stop()
	renewing.Go(func() { p.keeper.Run(ctx) })
	return s.ServeHTTPS(ctx, server.Ports{Secure: p.keeper.Secure(p.secure), Plain: p.plain, Probes: p.main}, strings.TrimSuffix(publicURL, "/"))
}
