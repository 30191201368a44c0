package graph

import (
	"context"
	"reflect"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	// maxReply is the most work that one reply may turn out to be. It leaves an operation that costs
	// MaxCost room for lists that are longer than usual.
	maxReply = MaxCost * 3 / 2
	// eventWork is that of waking a subscription and sending its event.
	eventWork = 50
)

// Meter counts the real work of an operation while its reply is built, each part before it is done.
// It passes the count to the operation's task, which may make it wait, and abandons a reply that is
// too large or that the task refuses. It knows no field by name, so it covers new ones too.
type Meter struct {
	task      *limit.Task
	variables map[string]any
	inner     graphql.FieldMiddleware
	// perReply is the work at the top of each reply, which passes no middleware.
	perReply int

	mu      sync.Mutex
	work    int
	stopped error
	stored  []string
}

// NewMeter puts a meter on an operation that has not begun.
func NewMeter(operation *graphql.OperationContext, task *limit.Task) *Meter {
	m := &Meter{task: task, variables: operation.Variables, inner: operation.ResolverMiddleware}
	operation.ResolverMiddleware = m.resolve
	m.perReply = width(operation.Operation.SelectionSet)
	switch operation.Operation.Operation {
	case ast.Subscription:
		eachField(operation.Operation.SelectionSet, func(field *ast.Field) {
			m.perReply += eventWork + itemsOf(field, m.variables)*width(field.SelectionSet)
		})
	case ast.Query:
		// One operation is one piece of work, on one core and one connection to the database.
		var oneAtATime sync.Mutex
		inner := operation.RootResolverMiddleware
		operation.RootResolverMiddleware = func(ctx context.Context, next graphql.RootResolver) graphql.Marshaler {
			oneAtATime.Lock()
			defer oneAtATime.Unlock()
			return inner(ctx, next)
		}
	}
	return m
}

// Finish ends a reply or an event. If that was abandoned it returns why, with the names in the reply
// of the mutations that had succeeded by then. No later one has run.
func (m *Meter) Finish(ctx context.Context) (stored []string, err error) {
	m.count(ctx, 0)
	m.work = 0
	return m.stored, m.stopped
}

// hasStopped reports whether the reply has been abandoned, and so has nulls for what is missing.
func (m *Meter) hasStopped() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.stopped != nil
}

// resolve answers a bare null once the reply is abandoned. An error for each field would be another large reply.
func (m *Meter) resolve(ctx context.Context, next graphql.Resolver) (any, error) {
	at := graphql.GetFieldContext(ctx)
	if at.Object == "Subscription" {
		return m.inner(ctx, next)
	}
	before := 0
	if at.IsResolver {
		before = workBefore(at.Field.Field, m.variables)
	}
	if !m.count(ctx, before) {
		return graphql.Null, nil
	}
	result, err := m.inner(ctx, next)
	if err != nil {
		return result, err
	}
	if at.Object == "Mutation" {
		m.stored = append(m.stored, at.Field.Alias) // mutations run in order
	}
	if work := workToWrite(result, at.Field.Selections); work > 0 && !m.count(ctx, work) {
		return graphql.Null, nil
	}
	return result, nil
}

// count reports whether the reply may go on.
func (m *Meter) count(ctx context.Context, work int) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.work == 0 {
		work += m.perReply
	}
	switch m.work += work; {
	case m.stopped != nil || work == 0:
	case m.work > maxReply:
		m.stopped = refusal.OverLimit("replySize", "The reply would cost more than %d. Ask for less at once.", maxReply).Because(engine.BadRequest)
	default:
		m.stopped = m.task.Work(ctx, work)
	}
	return m.stopped == nil
}

// workToWrite is what a field's value adds to a reply, down to the names of the fields under it.
func workToWrite(result any, selections ast.SelectionSet) int {
	switch value := reflect.Indirect(reflect.ValueOf(result)); value.Kind() {
	case reflect.Invalid:
		return 0
	case reflect.String:
		return value.Len() / bytesPerValue
	case reflect.Slice:
		work := value.Len() * max(1, width(selections))
		if texts, ok := result.([]string); ok {
			for _, text := range texts {
				work += len(text) / bytesPerValue
			}
		}
		return work
	default:
		return width(selections)
	}
}

// width is the cost of one object's own fields. They are counted here, and not one by one, because
// __typename passes no middleware.
func width(selections ast.SelectionSet) (cost int) {
	eachField(selections, func(field *ast.Field) { cost += keyCost(field) })
	return cost
}
