package transport

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/auth"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	// costPerRequest of an operation's cost counts as one more request toward the rate limits.
	costPerRequest = 15_000
	// textPerRequest bytes of a document that has to be parsed do so too.
	textPerRequest = 1_000
	// maxErrors bounds the reply to a document that is not valid.
	maxErrors = 20
)

// api runs operations under the same limits for every transport.
type api struct {
	opts      *Options
	executor  *executor.Executor
	documents *documents
	persisted persistedQueries
	audiences *graph.Audiences
}

func newAPI(opts *Options) *api {
	a := &api{opts: opts, executor: executor.New(opts.Schema), documents: newDocuments(), persisted: newPersistedQueries(), audiences: graph.NewAudiences()}
	a.executor.SetDefaultRulesFn(validationRules)
	a.executor.AroundFields(nullOtherKinds)
	a.executor.SetQueryCache(a.documents)
	a.executor.SetErrorPresenter(a.presentField)
	a.executor.SetRecoverFunc(func(_ context.Context, cause any) error { return refusal.Panicked(cause) })
	return a
}

// job is one operation, from its arrival until the last of its replies has been sent.
type job struct {
	task *limit.Task
	// ownBytes is the request's text, variables and id.
	ownBytes int
	// operation and price are set by prepare.
	operation *graphql.OperationContext
	price     graph.Price
}

func (j *job) is(kind ast.Operation) bool { return j.operation.Operation.Operation == kind }

// begin makes room for an operation, and for the id that a socket keeps for it. Call end after it.
func (a *api) begin(ctx context.Context, id string, params *graphql.RawParams) (j *job, err error) {
	params.Headers = nil // nothing reads them
	j = &job{ownBytes: 2*len(id) + paramsBytes(params)}
	j.task, err = a.opts.Room.Begin(ctx, auth.CallerOf(ctx).Allowance(), limit.StackBytes+j.ownBytes)
	return j, err
}

func (a *api) end(j *job) {
	j.task.End()
	if j.operation != nil {
		a.documents.release(j.operation.Doc)
	}
}

// prepare parses, validates and weighs an operation. The transport has charged the address for one request.
func (a *api) prepare(ctx context.Context, j *job, params *graphql.RawParams) (refused gqlerror.List) {
	defer func() {
		if cause := recover(); cause != nil {
			refused = a.refuse(ctx, refusal.Panicked(cause))
		}
		refused = slices.Clone(refused[:min(len(refused), maxErrors)])
		j.task.Rest(replyBytes(&graphql.Response{Errors: refused}))
	}()
	if err := a.readDocument(ctx, j, params); err != nil {
		return a.refuse(ctx, err)
	}
	operation, refused := a.validate(ctx, params)
	j.task.Rest(0)
	if refused != nil {
		return refused
	}
	if a.opts.Private && auth.CallerOf(ctx) == nil && !graph.IsOpenToStrangers(operation.Operation) {
		return a.refuse(ctx, refusal.Private())
	}
	if j.price = graph.PriceOf(operation.Operation, operation.Variables); j.price.Cost > graph.MaxCost {
		return a.refuse(ctx, refusal.OverLimit("cost", "This operation costs more than %d. Ask for less at once.", graph.MaxCost).Because(engine.BadRequest))
	}
	if err := a.chargeExtra(ctx, (j.price.Cost+j.price.GamesAtStart*graph.GameCost)/costPerRequest); err != nil {
		return a.refuse(ctx, err)
	}
	if err := a.documents.use(ctx, a.opts.Room, operation); err != nil {
		return a.refuse(ctx, err)
	}
	j.operation = operation
	j.task.Urgent = j.is(ast.Mutation)
	return nil
}

// readDocument finds a request's text and, unless the cache has it, pays for it and checks its shape.
func (a *api) readDocument(ctx context.Context, j *job, params *graphql.RawParams) error {
	if err := a.chargePlayer(ctx, 1); err != nil {
		return err
	}
	if err := a.persisted.resolve(params); err != nil {
		return err
	}
	if _, known := a.documents.Get(ctx, params.Query); known {
		return nil
	}
	if err := a.chargeExtra(ctx, len(params.Query)/textPerRequest); err != nil {
		return err
	}
	// It may prove to be a move. A byte is about as much work as a value.
	j.task.Urgent = true
	if err := j.task.Work(ctx, len(params.Query)); err != nil {
		return err
	}
	return checkShape(params.Query)
}

func (a *api) chargeExtra(ctx context.Context, requests int) error {
	if requests == 0 {
		return nil
	}
	return errors.Join(a.chargePlayer(ctx, requests), a.opts.Rates.Request(ctx, requests))
}

func (a *api) chargePlayer(ctx context.Context, weight int) error {
	if caller := auth.CallerOf(ctx); caller != nil {
		return a.opts.Rates.PlayerRequest(caller.Allowance(), weight)
	}
	return nil
}

// answer runs a query or a mutation. A response without data is a refusal of the whole.
func (a *api) answer(ctx context.Context, j *job) (response *graphql.Response) {
	started := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			response = &graphql.Response{Errors: a.refuse(ctx, refusal.Panicked(cause))}
		}
		j.task.Rest(replyBytes(response))
		a.opts.Metrics.OperationSeconds.WithLabelValues(string(j.operation.Operation.Operation)).Observe(time.Since(started).Seconds())
	}()
	if j.is(ast.Mutation) && j.price.Work > limit.Light {
		// If it is to be refused a turn, that had better be before it changes anything.
		if err := j.task.TakeTurn(ctx); err != nil {
			return &graphql.Response{Errors: a.refuse(ctx, err)}
		}
	}
	meter := graph.NewMeter(j.operation, j.task)
	next, ctx := a.executor.DispatchOperation(ctx, j.operation)
	if response = next(ctx); response == nil {
		return &graphql.Response{Errors: a.refuse(ctx, context.Canceled)}
	}
	switch stored, err := meter.Finish(ctx); {
	case err == nil:
		return response
	case len(stored) == 0:
		return &graphql.Response{Errors: a.refuse(ctx, err)}
	default:
		cut := a.refuse(ctx, unavailableIfBusy(err))
		cut[0].Message = fmt.Sprintf("Stored, but not answered: %s. %s", strings.Join(stored, ", "), cut[0].Message)
		cut[0].Extensions["stored"] = stored
		return &graphql.Response{Data: []byte("null"), Errors: append(cut, response.Errors...)}
	}
}

// refuse returns the errors of a request that is refused as a whole.
func (a *api) refuse(ctx context.Context, err error) gqlerror.List {
	refused := refusal.Present(ctx, a.opts.Log, a.opts.Metrics, err)
	extensions := map[string]any{"code": refused.Code, "reason": refused.Reason}
	if refused.Args != nil {
		extensions["args"] = refused.Args
	}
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
		path, err = field.Path(), engine.Invalid(string(argument), "The argument `%s` is not valid: %s.", argument, placed.Message).Because(engine.BadRequest)
	}
	presented := a.refuse(ctx, err)[0]
	presented.Path, presented.Locations = path, placed.Locations
	return presented
}
