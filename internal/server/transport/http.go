package transport

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/refusal"
)

// exchange is one HTTP request to /graphql, answered as the GraphQL over HTTP specification says.
type exchange struct {
	*Handler

	w       http.ResponseWriter
	r       *http.Request
	accepts accepted
	token   string
}

// ServeHTTP answers a request, or upgrades it to a socket.
func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &exchange{Handler: h, w: w, r: r, accepts: parseAccept(strings.Join(r.Header.Values("Accept"), ","))}
	ctx := r.Context()
	if err := h.opts.Rates.Request(ctx, 1); err != nil {
		x.reject(ctx, err)
		return
	}
	switch {
	case strings.EqualFold(r.Header.Get("Upgrade"), "websocket"):
		x.upgrade(ctx)
	case r.Method == http.MethodGet || r.Method == http.MethodPost:
		x.serve(ctx)
	default:
		x.wrongMethod(ctx, "GET, POST")
	}
}

func (x *exchange) serve(ctx context.Context) {
	ctx, params, err := x.receive(ctx)
	var j *job
	if err == nil {
		j, err = x.api.begin(ctx, "", params)
	}
	if err != nil {
		x.reject(ctx, err)
		return
	}
	defer x.api.end(j)
	switch refused := x.api.prepare(ctx, j, params); {
	case refused != nil:
		x.refuseOperation(refused)
	case j.is(ast.Subscription) && x.accepts.events:
		x.subscribe(ctx, j)
	case j.is(ast.Subscription):
		x.reject(ctx, engine.Invalid("Accept", "A subscription needs a WebSocket, or Accept: text/event-stream.").Because(engine.BadRequest))
	case j.is(ast.Mutation) && x.r.Method == http.MethodGet:
		x.wrongMethod(ctx, "POST")
	default:
		if response := x.api.answer(ctx, j); len(response.Data) > 0 {
			x.reply(http.StatusOK, response)
		} else {
			x.refuseOperation(response.Errors)
		}
	}
}

// receive reads a request and finds out who sent it.
func (x *exchange) receive(ctx context.Context) (context.Context, *graphql.RawParams, error) {
	arriving, err := x.opts.Room.Receive(x.r)
	if err != nil {
		return ctx, nil, err
	}
	defer arriving.End()
	params, err := readParams(x.r)
	if err == nil {
		err = arriving.Hold(paramsBytes(params))
	}
	if err == nil {
		ctx, err = x.authenticate(ctx)
	}
	return ctx, params, err
}

func (x *exchange) authenticate(ctx context.Context) (context.Context, error) {
	if x.token = HeaderToken(x.r.Header); x.token != "" {
		caller, err := x.opts.Auth.Authenticate(ctx, x.token)
		return auth.WithCaller(ctx, caller), err
	}
	if !x.usesCookie() {
		return ctx, nil
	}
	cookies := x.jarOf(x.r)
	caller, err := cookies.authenticate(ctx)
	if engine.CodeOf(err) == refusal.Unauthenticated {
		// A page cannot clear the cookie itself, and could never sign in again with it.
		cookies.keep(x.w, x.r, auth.Session{})
	}
	x.token = cookies.token
	ctx = graph.WithSessionKeeper(ctx, func(session auth.Session) { cookies.keep(x.w, x.r, session) })
	return auth.WithCaller(ctx, caller), err
}

func (x *exchange) usesCookie() bool {
	return x.r.Header.Get(CookieHeader) == cookieMode && sameOrigin(x.r)
}

// reject answers a request that did not get as far as its operation.
func (x *exchange) reject(ctx context.Context, err error) {
	refused := x.api.refuse(ctx, err)
	status := x.status(refused)
	if errors.Is(err, errNotJSON) {
		status = http.StatusUnsupportedMediaType
	}
	x.reply(status, &graphql.Response{Errors: refused})
}

// refuseOperation answers a well-formed request whose operation cannot run. For a client that knows
// only application/json that is a 200, since it could not tell any other status from a proxy's. So
// is an unknown hash, which is a step of its protocol and not a failure.
func (x *exchange) refuseOperation(refused gqlerror.List) {
	status := x.status(refused)
	if status == http.StatusBadRequest && x.accepts.json != graphQLJSON || refused[0].Extensions["code"] == refusal.PersistedQueryNotFound {
		status = http.StatusOK
	}
	x.reply(status, &graphql.Response{Errors: refused})
}

func (x *exchange) status(refused gqlerror.List) int {
	code, _ := refused[0].Extensions["code"].(engine.Code)
	status := refusal.HTTPStatus(x.w.Header(), code, refused[0].Extensions)
	if status == http.StatusUnauthorized && x.usesCookie() && isForProxy(x.r.Header.Get("Authorization")) {
		// A browser would take a 401 for the proxy's, forget its password and ask for it again.
		x.w.Header().Del("WWW-Authenticate")
		status = http.StatusForbidden
	}
	return status
}

func (x *exchange) wrongMethod(ctx context.Context, allowed string) {
	x.w.Header().Set("Allow", allowed)
	refused := x.api.refuse(ctx, engine.Invalid("method", "This request needs one of these methods: %s.", allowed).Because(engine.BadRequest))
	x.reply(http.StatusMethodNotAllowed, &graphql.Response{Errors: refused})
}

func (x *exchange) reply(status int, response *graphql.Response) {
	mediaType := x.accepts.json
	if mediaType == "" {
		// A client of event streams reads errors only from a stream, and retries any other status.
		if status == http.StatusOK || status == http.StatusUnauthorized {
			events := x.openEvents()
			events.next(response)
			events.complete()
			return
		}
		mediaType = plainJSON
	}
	x.w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
	x.w.WriteHeader(status)
	_, _ = x.w.Write(appendResponse(make([]byte, 0, len(response.Data)+16), response)) // the client has gone if this fails
}
