// Package apitest is a GraphQL client for tests, of a server in this process or another.
package apitest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"testing"
	"time"
)

// Patience is how long a test waits for something that should happen. A passing test never uses it up.
const Patience = 30 * time.Second

// Vars are the variables of an operation.
type Vars = map[string]any

// Error is the first error of a reply.
type Error struct {
	Message    string
	Extensions map[string]any
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %s", e.Code(), e.Message) }

// Code returns extensions.code.
func (e *Error) Code() string {
	code, _ := e.Extensions["code"].(string)
	return code
}

// Reply is a GraphQL result.
type Reply struct {
	Data   map[string]json.RawMessage
	Errors []*Error
}

// Into decodes the only field of the reply, or returns its first error.
func (r Reply) Into(field any) error {
	if len(r.Errors) > 0 {
		return r.Errors[0]
	}
	for _, encoded := range r.Data {
		if field != nil {
			return json.Unmarshal(encoded, field)
		}
	}
	return nil
}

// Client calls one server as one caller. Methods without an error result fail the test instead.
type Client struct {
	TB testing.TB
	// URL is the server's root, without a slash at the end.
	URL    string
	Token  string
	Player Player
	// Header is added to every request.
	Header http.Header
}

var transport = &http.Client{Timeout: Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// CloseIdleConnections lets a test check for leaked goroutines.
func CloseIdleConnections() { transport.CloseIdleConnections() }

// At returns the same caller at another server.
func (c Client) At(url string) Client {
	c.URL = url
	return c
}

// Response is an HTTP response that has been read.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

// HTTP sends a request to a path of the server, with a JSON content type.
func (c Client) HTTP(method, path, body string) (Response, error) {
	request, err := http.NewRequestWithContext(context.Background(), method, c.URL+path, bytes.NewBufferString(body))
	if err != nil {
		return Response{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	maps.Copy(request.Header, c.Header)
	response, err := transport.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	return Response{Status: response.StatusCode, Header: response.Header, Body: read}, err
}

// Post sends an operation and returns the whole response.
func (c Client) Post(query string, vars Vars) (Response, error) {
	body, err := json.Marshal(Vars{"query": query, "variables": vars})
	if err != nil {
		return Response{}, err
	}
	return c.HTTP(http.MethodPost, "/graphql", string(body))
}

// Try sends an operation of one field and decodes that into field, unless it is nil. A refusal is an *Error.
func (c Client) Try(query string, vars Vars, field any) error {
	response, err := c.Post(query, vars)
	if err != nil {
		return err
	}
	var reply Reply
	if err := json.Unmarshal(response.Body, &reply); err != nil {
		return fmt.Errorf("status %d, %q: %w", response.Status, response.Body, err)
	}
	return reply.Into(field)
}

// Do is Try for an operation that must succeed.
func (c Client) Do(query string, vars Vars, field any) {
	c.TB.Helper()
	if err := c.Try(query, vars, field); err != nil {
		c.TB.Fatalf("%.60s: %v", query, err)
	}
}

// Eventually polls until check holds, and fails the test if it never does.
func Eventually(tb testing.TB, what string, check func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(Patience); !check(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatal("timed out waiting for", what)
		}
	}
}
