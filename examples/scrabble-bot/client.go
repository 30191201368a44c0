package main

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/Khan/genqlient/graphql"
	"github.com/coder/websocket"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

const (
	closeTokenRefused websocket.StatusCode = 4403
	patience                               = 30 * time.Second
)

// client gives genqlient its two transports: HTTP for queries and mutations, a WebSocket for events.
type client struct{ endpoint, token string }

func (c client) MakeRequest(ctx context.Context, request *graphql.Request, response *graphql.Response) error {
	return graphql.NewClient(c.endpoint, c).MakeRequest(ctx, request, response)
}

func (c client) Do(request *http.Request) (*http.Response, error) {
	request.Header.Set("Authorization", "Bearer "+c.token)
	return (&http.Client{Timeout: patience}).Do(request)
}

// watch calls handle with each of the account's games, now and as they change, until something fails.
func (c client) watch(ctx context.Context, handle func(context.Context, client, game) error) error {
	ctx, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	events := graphql.NewClientUsingWebSocket(c.endpoint, c, graphql.WithConnectionParams(map[string]any{"Authorization": "Bearer " + c.token}))
	closed, err := events.Start(ctx)
	if err != nil {
		return err
	}
	games, _, err := watchMyGames(ctx, events)
	if err != nil {
		hangUp(err)
	}
	// genqlient's reader ends only once its error is taken, so every way out leads through closed.
	for {
		select {
		case err := <-closed:
			return cmp.Or(context.Cause(ctx), err)
		case event, open := <-games:
			switch {
			case !open:
				games, err = nil, errors.New("the subscription ended")
			case event.Errors != nil:
				err = event.Errors
			default:
				err = handle(ctx, c, event.Data.MyGamesUpdated)
			}
			if err != nil {
				hangUp(err)
			}
		}
	}
}

// DialContext returns a socket that is open until ctx is done.
func (client) DialContext(ctx context.Context, url string, header http.Header) (graphql.WSConn, error) {
	options := websocket.DialOptions{Subprotocols: header.Values("Sec-WebSocket-Protocol"), HTTPClient: &http.Client{Timeout: patience}}
	conn, _, err := websocket.Dial(ctx, url, &options) //nolint:bodyclose // The library closes it.
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	return socket{conn}, nil
}

type socket struct{ conn *websocket.Conn }

func (s socket) Close() error { return s.conn.CloseNow() }

func (s socket) WriteMessage(kind int, message []byte) error {
	return s.conn.Write(context.Background(), websocket.MessageType(kind), message)
}

func (s socket) ReadMessage() (int, []byte, error) {
	kind, message, err := s.conn.Read(context.Background())
	return int(kind), message, err
}

// extensionsOf returns the code and details of a refusal, or nil for any other error.
func extensionsOf(err error) map[string]any {
	if failed, ok := errors.AsType[*graphql.HTTPError](err); ok {
		err = failed.Response.Errors
	}
	if refused, ok := errors.AsType[*gqlerror.Error](err); ok {
		return refused.Extensions
	}
	return nil
}
