package transport

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
)

// socket is one WebSocket of GraphQL operations. gqlgen's own transport keeps three goroutines for a
// socket, encodes each result three times, cannot cap subscriptions, and cannot close a running
// socket with a code that tells a client to sign in again.
type socket struct {
	*Handler

	wire     *wire
	protocol *protocol
	// release ends the socket once it cannot be read.
	release func()
	// token and cookies are from the upgrade request, and are dropped at connection_init.
	token   string
	cookies *jar
	// holder and initialised belong to whichever goroutine is reading until the first operation starts.
	holder      holder
	initialised bool

	mu            sync.Mutex
	timer         *time.Timer // first the wait for connection_init, then the heartbeat
	closing       bool
	operations    map[string]*runningOperation
	subscriptions int
	// eventCost is what one event of every subscription would cost.
	eventCost int
	// busy counts goroutines, so that cancelling operations does not make room for more work.
	busy int
	// answering counts the queries and mutations that a close waits for.
	answering sync.WaitGroup
}

// upgrade hands the connection to a new goroutine, so that net/http can free the request and its stack.
func (x *exchange) upgrade(ctx context.Context) {
	if !sameOrigin(x.r) && !x.opts.OriginAllowed(x.r) {
		x.reject(ctx, engine.Refuse(refusal.Forbidden, "This origin is not in --cors-origins.").Because(engine.BadRequest))
		return
	}
	life, cancel := context.WithCancel(x.opts.WithCaller(context.Background(), x.r))
	if err := x.opts.Rates.Socket(life); err != nil {
		cancel()
		x.reject(ctx, err)
		return
	}
	x.sockets.Add(1)
	accepted, err := acceptWire(x.w, x.r, []string{currentProtocol.name, legacyProtocol.name}, x.opts.Timing.Write)
	if err != nil {
		cancel()
		x.sockets.Done()
		return
	}
	s := &socket{
		Handler: x.Handler, wire: accepted, protocol: currentProtocol, operations: map[string]*runningOperation{},
		token: HeaderToken(x.r.Header), cookies: x.jarOf(x.r),
	}
	if accepted.Subprotocol() == legacyProtocol.name {
		s.protocol = legacyProtocol
	}
	s.opts.Metrics.Connections.Inc()
	s.schedule(s.opts.Timing.Greeting, func() { s.close(closeInitTimeout, "Connection initialisation timeout") })
	ignoreStopping := context.AfterFunc(s.stopping, func() { s.close(websocket.StatusGoingAway, "The server is restarting") })
	s.release = func() {
		s.schedule(0, nil)
		_ = s.wire.CloseNow()
		ignoreStopping()
		s.opts.Metrics.Connections.Dec()
		cancel()
		s.sockets.Done()
	}
	go s.read(life)
}

// read takes one message, leaves the next to a new goroutine, and runs the operation that this one
// begins, if any. So the goroutine that waits on an idle socket has never needed a large stack.
func (s *socket) read(ctx context.Context) {
	// A context here would cost a registration for every frame; closing the connection ends the read.
	_, encoded, err := s.wire.Read(context.Background())
	if err != nil {
		s.release()
		return
	}
	growStack(0)
	ctx, execute := s.handle(ctx, encoded)
	go s.read(ctx)
	if execute != nil {
		execute()
	}
}

// handle returns the context for later messages, and the operation that a message begins.
func (s *socket) handle(ctx context.Context, encoded []byte) (_ context.Context, execute func()) {
	message := &clientMessage{}
	if decodeJSON(encoded, message) != nil {
		s.close(closeBadRequest, "Invalid message")
		return ctx, nil
	}
	switch message.Type {
	case "connection_init":
		return s.initialise(ctx, message), nil
	case s.protocol.subscribe:
		return ctx, s.start(ctx, message)
	case s.protocol.stop:
		s.cancel(message.ID)
	case "ping":
		s.wire.send(always, pongMessage)
	case "pong":
	case "connection_terminate":
		s.close(websocket.StatusNormalClosure, "")
	default:
		s.close(closeBadRequest, "Unknown type of message")
	}
	return ctx, nil
}

func (s *socket) initialise(ctx context.Context, message *clientMessage) context.Context {
	if s.initialised {
		s.close(closeTooManyOpening, "Too many initialisation requests")
		return ctx
	}
	s.initialised = true
	token, cookies := cmp.Or(message.Payload.token(), message.Payload.Nested.token(), s.token), s.cookies
	s.token, s.cookies = "", nil
	var err error
	if token == "" && message.Payload.Session == cookieMode {
		_, err = cookies.authenticate(ctx)
		token = cookies.token
		// A socket cannot set the cookie, and must not show its page a token either.
		ctx = graph.WithSessionKeeper(ctx, func(auth.Session) {})
	}
	if err == nil {
		s.holder, err = s.hold(ctx, token, func() { s.refuse(ctx, auth.BadToken()) })
	}
	if err != nil {
		s.refuse(ctx, err)
		return ctx
	}
	s.schedule(s.opts.Timing.Heartbeat, s.heartbeat)
	s.wire.send(always, ackMessage)
	if s.protocol.legacy {
		// Its client starts to watch for silence only once it has heard one.
		s.wire.send(always, keepAliveMessage)
	}
	return ctx
}

// heartbeat pings with a WebSocket frame, which every client answers without being written to.
func (s *socket) heartbeat() {
	if s.protocol.legacy {
		s.wire.send(always, keepAliveMessage)
	}
	ctx, cancel := context.WithTimeout(context.Background(), s.opts.Timing.Heartbeat)
	defer cancel()
	if s.wire.Ping(ctx) != nil {
		_ = s.wire.CloseNow()
		return
	}
	s.schedule(s.opts.Timing.Heartbeat, s.heartbeat)
}

// schedule replaces the socket's one timer. A nil action only stops it.
func (s *socket) schedule(after time.Duration, action func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.timer != nil {
		s.timer.Stop()
	}
	if action != nil {
		s.timer = time.AfterFunc(after, action)
	}
}

// refuse closes the socket with the code that makes a client do the right thing about err.
func (s *socket) refuse(ctx context.Context, err error) {
	refused := s.api.refuse(ctx, err)[0]
	code, reason := websocket.StatusTryAgainLater, fmt.Sprint(refused.Extensions["code"])
	switch refused.Extensions["code"] {
	case refusal.Unauthenticated:
		code = closeForbidden
	case refusal.LimitExceeded:
		code, reason = closeTooManyOpening, fmt.Sprint(reason, ": ", refused.Extensions["limit"])
	}
	s.closeWith(code, reason, refused)
}

// closePatience is how long a peer has to answer a close frame.
const closePatience = time.Second

// close ends the socket. A code of GraphQL's own, from 4400, says that the client broke the protocol.
func (s *socket) close(code websocket.StatusCode, reason string) {
	var refused *gqlerror.Error
	if code >= closeBadRequest {
		refused = s.api.refuse(context.Background(), engine.Refuse(engine.InvalidValue, "%s.", reason).Because(engine.BadRequest))[0]
	}
	s.closeWith(code, reason, refused)
}

// closeWith takes no more operations, lets the queries and mutations in flight answer, and then closes.
// Subscriptions get no `complete`, so their clients subscribe again. It does not block.
func (s *socket) closeWith(code websocket.StatusCode, reason string, refused *gqlerror.Error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		return
	}
	s.closing = true
	go func() {
		cutOff := time.AfterFunc(ShutdownGrace, func() { _ = s.wire.raw.Close() })
		defer cutOff.Stop()
		s.answering.Wait()
		cutOff.Reset(closePatience)
		if refused != nil && s.protocol.legacy {
			s.wire.send(always, connectionError(refused))
		}
		_ = s.wire.Close(code, reason)
	}()
}
