package graph

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"

	"github.com/99designs/gqlgen/graphql"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/play"
)

// An event is wanted only while it is being sent, so few need keeping. Together these are 4 MB at most.
const (
	keptEvents   = 64
	largestEvent = 64 << 10
)

// Audiences lets the spectators of a game who sent the same request share each event's bytes, so
// that an event is built about once however many watch.
type Audiences struct{ events *lru.Cache[eventKey, []byte] }

// eventKey is all that the bytes of a spectator's event depend on.
type eventKey struct {
	request [sha256.Size]byte
	game    play.View
	// deadline moves after an outage, while the game stays the same.
	deadline int64
}

// NewAudiences returns one that holds no event.
func NewAudiences() *Audiences {
	events, _ := lru.New[eventKey, []byte](keptEvents) // fails only for a size below 1
	return &Audiences{events}
}

// Listener is one subscription. If it is to gameUpdated, it stands between the resolver and the executor.
type Listener struct {
	audiences *Audiences
	operation *graphql.OperationContext
	meter     *Meter
	// request is worked out for the first event that can be shared.
	request *[sha256.Size]byte
	games   <-chan *model.Game
	toBuild chan *model.Game
}

// Join returns the listener of a subscription that has not begun.
func (a *Audiences) Join(operation *graphql.OperationContext, meter *Meter) *Listener {
	l := &Listener{audiences: a, operation: operation, meter: meter}
	inner := operation.ResolverMiddleware
	operation.ResolverMiddleware = func(ctx context.Context, next graphql.Resolver) (any, error) {
		// The first field is the root, and no other concerns the listener.
		operation.ResolverMiddleware = inner
		result, err := inner(ctx, next)
		if games, ok := result.(<-chan *model.Game); ok && err == nil && graphql.GetFieldContext(ctx).Field.Name == "gameUpdated" {
			l.games, l.toBuild = games, make(chan *model.Game, 1)
			return (<-chan *model.Game)(l.toBuild), nil
		}
		return result, err
	}
	return l
}

// Next waits for the subscription's next event, and has the executor build it unless another
// spectator's has. It never waits for that other one, who may be waiting for a turn.
func (l *Listener) Next(ctx context.Context, build graphql.ResponseHandler) *graphql.Response {
	if l.games == nil {
		return build(ctx)
	}
	var game *model.Game
	select {
	case game = <-l.games:
	case <-ctx.Done():
	}
	if game == nil {
		return nil
	}
	key, isShared := l.keyOf(game)
	if isShared {
		if data, ok := l.audiences.events.Get(key); ok {
			return &graphql.Response{Data: data}
		}
	}
	l.toBuild <- game
	response := build(ctx)
	if isShared && response != nil && len(response.Errors) == 0 && len(response.Data) <= largestEvent && !l.meter.hasStopped() {
		// The executor uses its buffer again.
		l.audiences.events.Add(key, bytes.Clone(response.Data))
	}
	return response
}

func (l *Listener) keyOf(game *model.Game) (key eventKey, isShared bool) {
	if !game.View.IsStranger() {
		return key, false
	}
	if l.request == nil {
		request, err := json.Marshal([]any{l.operation.RawQuery, l.operation.OperationName, l.operation.Variables})
		if err != nil {
			return key, false
		}
		l.request = new(sha256.Sum256(request))
	}
	return eventKey{request: *l.request, game: game.View.For(""), deadline: orZero(game.Deadline).UnixMilli()}, true
}
