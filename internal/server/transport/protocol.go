package transport

import (
	"encoding/json"

	"github.com/99designs/gqlgen/graphql"
	"github.com/coder/websocket"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// The close codes of graphql-transport-ws.
const (
	closeBadRequest     websocket.StatusCode = 4400
	closeUnauthorized   websocket.StatusCode = 4401
	closeForbidden      websocket.StatusCode = 4403
	closeInitTimeout    websocket.StatusCode = 4408
	closeDuplicateID    websocket.StatusCode = 4409
	closeTooManyOpening websocket.StatusCode = 4429
)

// protocol is what the two WebSocket protocols for GraphQL call differently.
type protocol struct {
	name                  string
	subscribe, stop, next string
	// legacy clients expect keep-alive messages, one error in place of a list, and a message before a
	// close, whose code they do not read.
	legacy bool
}

var (
	currentProtocol = &protocol{name: "graphql-transport-ws", subscribe: "subscribe", stop: "complete", next: "next"}
	legacyProtocol  = &protocol{name: "graphql-ws", subscribe: "start", stop: "stop", next: "data", legacy: true}

	ackMessage       = []byte(`{"type":"connection_ack"}`)
	pongMessage      = []byte(`{"type":"pong"}`)
	keepAliveMessage = []byte(`{"type":"ka"}`)
)

// clientMessage is any message from a client. One struct for all payloads means one pass over the JSON.
type clientMessage struct {
	ID      string `json:"id"`
	Type    string `json:"type"`
	Payload struct {
		graphql.RawParams

		// Of connection_init.
		credentials
		Session any `json:"session"`
		// Nested is where some clients put the token.
		Nested credentials `json:"headers"`
	} `json:"payload"`
}

// envelope starts a message about one operation. It holds the id as JSON.
type envelope []byte

func envelopeFor(id string) envelope {
	encoded, _ := json.Marshal(id) // a string always encodes
	return append(append([]byte(`{"id":`), encoded...), `,"type":"`...)
}

func (e envelope) start(messageType string, room int) []byte {
	return append(append(make([]byte, 0, len(e)+room+32), e...), messageType...)
}

func (e envelope) next(p *protocol, response *graphql.Response) []byte {
	return append(appendResponse(append(e.start(p.next, len(response.Data)), `","payload":`...), response), '}')
}

func (e envelope) complete() []byte { return append(e.start("complete", 0), `"}`...) }

func (e envelope) failure(p *protocol, refused gqlerror.List) []byte {
	var payload any = refused
	if p.legacy {
		payload = refused[0]
	}
	encoded, _ := json.Marshal(payload) // only strings, numbers and lists of them
	return append(append(append(e.start("error", len(encoded)), `","payload":`...), encoded...), '}')
}

// connectionError tells a legacy client why its socket is about to close.
func connectionError(refused *gqlerror.Error) []byte {
	encoded, _ := json.Marshal(refused) // only strings and numbers
	return append(append([]byte(`{"type":"connection_error","payload":`), encoded...), '}')
}
