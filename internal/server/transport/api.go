package transport

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/live"
	"github.com/parlor/parlor/internal/refusal"
)

// costPerRequest of an operation's cost counts as one more request toward the rate limits.
const costPerRequest = 15_000

// api runs operations under the same limits for every transport.
type api struct {
	opts      *Options
	executor  *executor.Executor
	documents documentCache
	persisted persistedQueries
}

func newAPI(opts *Options) *api {
	a := &api{opts: opts, executor: executor.New(opts.Schema), documents: newDocumentCache(), persisted: newPersistedQueries()}
	a.executor.SetDefaultRulesFn(validationRules)
	a.executor.AroundFields(nullOtherKinds)
	a.executor.SetQueryCache(a.documents)
	a.executor.SetErrorPresenter(a.presentField)
	a.executor.SetRecoverFunc(func(_ context.Context, cause any) error { return refusal.Panicked(cause) })
	return a
}

// prepare parses, validates and weighs an operation. The transport has charged the address for one request.
func (a *api) prepare(ctx context.Context, params *graphql.RawParams) (operation *graphql.OperationContext, refused gqlerror.List) {
	defer func() {
		if cause := recover(); cause != nil {
			operation, refused = nil, a.refuse(ctx, refusal.Panicked(cause))
		}
	}()
	if err := a.chargePlayer(ctx, 1); err != nil {
		return nil, a.refuse(ctx, err)
	}
	if err := a.persisted.resolve(params); err != nil {
		return nil, a.refuse(ctx, err)
	}
	if _, known := a.documents.Get(ctx, params.Query); !known {
		if err := checkShape(params.Query); err != nil {
			return nil, a.refuse(ctx, err)
		}
	}
	if operation, refused = a.validate(ctx, params); refused != nil {
		return nil, refused
	}
	cost := graph.Cost(operation.Operation, operation.Variables)
	if cost > graph.MaxCost {
		return nil, a.refuse(ctx, refusal.OverLimit("cost", "This operation costs more than %d. Ask for less at once.", graph.MaxCost))
	}
	if extra := cost / costPerRequest; extra > 0 {
		if err := errors.Join(a.chargePlayer(ctx, extra), a.opts.Rates.Request(ctx, extra)); err != nil {
			return nil, a.refuse(ctx, err)
		}
	}
	return operation, nil
}

func (a *api) chargePlayer(ctx context.Context, weight int) error {
	if caller := auth.CallerOf(ctx); caller != nil {
		return a.opts.Rates.PlayerRequest(caller.Allowance(), weight)
	}
	return nil
}

func isSubscription(operation *graphql.OperationContext) bool {
	return operation.Operation.Operation == ast.Subscription
}

// answer runs a query or a mutation.
func (a *api) answer(ctx context.Context, operation *graphql.OperationContext) (response *graphql.Response) {
	started := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			response = &graphql.Response{Errors: a.refuse(ctx, refusal.Panicked(cause))}
		}
		a.opts.Metrics.OperationSeconds.WithLabelValues(string(operation.Operation.Operation)).Observe(time.Since(started).Seconds())
	}()
	next, ctx := a.executor.DispatchOperation(ctx, operation)
	if response = next(ctx); response == nil {
		return &graphql.Response{Errors: a.refuse(ctx, context.Canceled)}
	}
	return response
}

// stream runs a subscription until it completes, ctx is done or send returns false, and then calls
// done. It returns after the first event, and later ones run on goroutines of their own.
func (a *api) stream(ctx context.Context, operation *graphql.OperationContext, send func(*graphql.Response) bool, done func()) {
	ctx, bell := live.WithDoorbell(ctx)
	var next graphql.ResponseHandler
	step := func() (more bool) {
		growStack(0)
		defer func() {
			if cause := recover(); cause != nil {
				send(&graphql.Response{Errors: a.refuse(ctx, refusal.Panicked(cause))})
			}
		}()
		if next == nil {
			next, ctx = a.executor.DispatchOperation(ctx, operation)
		}
		response := next(ctx)
		// A response without data is a refusal, which nothing follows.
		return response != nil && send(response) && len(response.Data) > 0
	}
	a.opts.Metrics.Subscribers.Inc()
	more := step()
	var drain func()
	drain = func() {
		for ; more; more = step() {
			if bell.Park(drain) {
				return
			}
		}
		a.opts.Metrics.Subscribers.Dec()
		done()
	}
	go drain()
}

// interrupted reports whether a subscription could not begin because the database is away. Clients
// do not come back after `complete`, so a transport then drops the connection instead.
func interrupted(response *graphql.Response) bool {
	return len(response.Errors) > 0 && response.Errors[0].Extensions["code"] == refusal.Unavailable
}

// refuse returns the errors of a request that is refused as a whole.
func (a *api) refuse(ctx context.Context, err error) gqlerror.List {
	refused := refusal.Present(ctx, a.opts.Log, a.opts.Metrics, err)
	extensions := map[string]any{"code": refused.Code}
	maps.Copy(extensions, refused.Details)
	return gqlerror.List{{Message: refused.Message, Extensions: extensions}}
}

// presentField keeps the place of a field's error, and lets the client see only what refusal allows.
func (a *api) presentField(ctx context.Context, err error) *gqlerror.Error {
	placed := graphql.DefaultErrorPresenter(ctx, err)
	path := placed.Path
	if field := graphql.GetFieldContext(ctx); field != nil && len(path) > len(field.Path()) {
		// gqlgen could not coerce an argument, and has added its name to the field's path.
		argument, _ := path[len(field.Path())].(ast.PathName)
		path, err = field.Path(), engine.Invalid(string(argument), "The argument `%s` is not valid: %s.", argument, placed.Message)
	}
	presented := a.refuse(ctx, err)[0]
	presented.Path, presented.Locations = path, placed.Locations
	return presented
}
