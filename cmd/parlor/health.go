package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"time"
)

// healthCommand is for a container, which has no other program to ask with.
type healthCommand struct {
	Listen string `default:"${listen}" env:"PARLOR_LISTEN" help:"The address that the server was given." placeholder:"HOST:PORT"`
}

func (c healthCommand) Run(ctx context.Context) error {
	host, port, err := net.SplitHostPort(c.Listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port)+"/readyz", nil)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	// The default transport would go through HTTP_PROXY.
	response, err := (&http.Client{Transport: new(http.Transport), Timeout: 10 * time.Second}).Do(request)
	if err != nil {
		return fmt.Errorf("the server does not answer: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server is not ready: /readyz answered %s", response.Status)
	}
	_, err = fmt.Println("ok")
	return err
}
