package apitest

import (
	"context"
	"encoding/json"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// Message is a message of graphql-transport-ws.
type Message struct {
	ID      string          `json:"id,omitempty"`
	Type    string          `json:"type"`
	Payload json.RawMessage `json:"payload,omitempty"`
}

// Socket is a WebSocket that is read only when the test asks, and closed when the test ends.
type Socket struct {
	*websocket.Conn

	client Client
}

// Dial opens a socket with a subprotocol, without initialising it. It also returns the HTTP status.
func (c Client) Dial(subprotocol string) (Socket, int, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	//nolint:bodyclose // The library closes it.
	conn, response, err := websocket.Dial(ctx, c.URL+"/graphql", &websocket.DialOptions{Subprotocols: []string{subprotocol}, HTTPHeader: c.Header})
	status := 0
	if response != nil {
		status = response.StatusCode
	}
	if err == nil {
		conn.SetReadLimit(-1)
		c.TB.Cleanup(func() { _ = conn.CloseNow() })
	}
	return Socket{conn, c}, status, err
}

// Open opens a socket and sends connection_init with a payload, without waiting for the answer.
func (c Client) Open(payload Vars) Socket {
	c.TB.Helper()
	socket, _, err := c.Dial("graphql-transport-ws")
	if err != nil {
		c.TB.Fatal(err)
	}
	socket.Send("", "connection_init", payload)
	return socket
}

// Connect opens an acknowledged socket as the caller.
func (c Client) Connect() Socket {
	c.TB.Helper()
	payload := Vars{}
	if c.Token != "" {
		payload["Authorization"] = "Bearer " + c.Token
	}
	socket := c.Open(payload)
	socket.Expect("connection_ack")
	return socket
}

// Subscribe opens a socket with one operation, whose id is "1".
func (c Client) Subscribe(query string) Socket {
	c.TB.Helper()
	socket := c.Connect()
	socket.Send("1", "subscribe", Vars{"query": query})
	return socket
}

// Watch subscribes to gameUpdated.
func (c Client) Watch(gameID string) Socket {
	c.TB.Helper()
	return c.Subscribe(`subscription { gameUpdated(id: "` + gameID + `") { ` + GameFields + ` } }`)
}

// Send writes a message.
func (s Socket) Send(id, messageType string, payload any) {
	s.client.TB.Helper()
	if err := wsjson.Write(context.Background(), s.Conn, Vars{"id": id, "type": messageType, "payload": payload}); err != nil {
		s.client.TB.Fatal(err)
	}
}

// Receive waits for the next message.
func (s Socket) Receive() (message Message, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	err = wsjson.Read(ctx, s.Conn, &message)
	return message, err
}

// Expect waits for the next message, which must be of this type.
func (s Socket) Expect(messageType string) Message {
	s.client.TB.Helper()
	message, err := s.Receive()
	if err != nil || message.Type != messageType {
		s.client.TB.Fatalf("wanted a %s message, got %s %s (%v)", messageType, message.Type, message.Payload, err)
	}
	return message
}

// Into decodes the only field of a `next` message, or returns its first error.
func (m Message) Into(field any) error {
	var reply Reply
	if err := json.Unmarshal(m.Payload, &reply); err != nil {
		return err
	}
	return reply.Into(field)
}

// Next waits for the next event, and decodes its only field.
func (s Socket) Next(field any) {
	s.client.TB.Helper()
	if err := s.Expect("next").Into(field); err != nil {
		s.client.TB.Fatal(err)
	}
}

// Until reads games until one matches.
func (s Socket) Until(matches func(Game) bool) Game {
	s.client.TB.Helper()
	for {
		var game Game
		if s.Next(&game); matches(game) {
			return game
		}
	}
}

// NextGame waits for the next game.
func (s Socket) NextGame() Game {
	s.client.TB.Helper()
	return s.Until(func(Game) bool { return true })
}

// Closed waits for the socket to close, with no message before that, and returns the close code.
func (s Socket) Closed() int {
	s.client.TB.Helper()
	message, err := s.Receive()
	if err == nil {
		s.client.TB.Fatalf("wanted a close, got %s %s", message.Type, message.Payload)
	}
	return int(websocket.CloseStatus(err))
}
