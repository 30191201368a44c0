package transport

import (
	"context"
	"strconv"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/validator/core"
	"github.com/vektah/gqlparser/v2/validator/rules"

	"github.com/parlor/parlor/engine"
)

// validate parses a document, picks its operation, and checks both it and its variables against the schema.
func (a *api) validate(ctx context.Context, params *graphql.RawParams) (*graphql.OperationContext, gqlerror.List) {
	// The executor's own coercion takes "1" for an Int and refuses 1.0, and cannot be turned off. So it
	// gets no variables, and once it has found the operation, its complaint that they are missing is dropped.
	bare := *params
	bare.Variables = nil
	operation, refused := a.executor.CreateOperationContext(graphql.StartOperationTrace(ctx), &bare)
	if operation.Operation != nil {
		refused = a.bind(operation, params.Variables)
	}
	if refused == nil {
		return operation, nil
	}
	if params.OperationName == "" && refused[0].Message == "operation  not found" {
		refused[0].Message = "The document has several operations. Name one in `operationName`."
	}
	for _, each := range refused {
		if each.Extensions == nil {
			each.Extensions = map[string]any{}
		}
		each.Extensions["reason"] = engine.BadRequest
	}
	code, _ := refused[0].Extensions["code"].(string)
	a.opts.Metrics.Refusals.WithLabelValues(code).Inc()
	return nil, refused
}

// bind gives an operation its variables, and makes the checks that depend on them.
func (a *api) bind(operation *graphql.OperationContext, variables map[string]any) gqlerror.List {
	var refused *gqlerror.Error
	operation.DisableIntrospection = false
	operation.Variables, refused = coerceVariables(a.opts.Schema.Schema(), operation.Operation, variables)
	if refused == nil && operation.Operation.Operation == ast.Subscription && len(graphql.CollectFields(operation, operation.Operation.SelectionSet, []string{"Subscription"})) != 1 {
		refused = gqlerror.Errorf("A subscription must select exactly one field.")
	}
	if refused == nil {
		return nil
	}
	errcode.Set(refused, errcode.ValidationFailed)
	return gqlerror.List{refused}
}

// validationRules adds the one that gqlparser lacks: an Int has 32 bits.
func validationRules() *rules.Rules {
	all := rules.NewDefaultRules()
	all.AddRule("IntRange", func(observers *core.Events, addError core.AddErrFunc) {
		observers.OnValue(func(_ *core.Walker, value *ast.Value) {
			if value.Kind != ast.IntValue || value.Definition == nil || value.Definition.Name != "Int" {
				return
			}
			if _, err := strconv.ParseInt(value.Raw, 10, 32); err != nil {
				addError(core.Message("An Int must be %s.", intRange), core.At(value.Position))
			}
		})
	})
	return all
}
