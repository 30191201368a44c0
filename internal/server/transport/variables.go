package transport

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// coerceVariables turns a request's JSON into values of the declared types, as the GraphQL
// specification says. Its errors never repeat a value, which may be a password.
func coerceVariables(schema *ast.Schema, operation *ast.OperationDefinition, given map[string]any) (map[string]any, *gqlerror.Error) {
	coerced, anyNull := make(map[string]any, len(operation.VariableDefinitions)), false
	for _, variable := range operation.VariableDefinitions {
		value, isGiven := given[variable.Variable]
		var wrong *misfit
		switch {
		case isGiven:
			value, wrong = coerce(schema, variable.Type, value)
		case variable.DefaultValue != nil:
			value, _ = variable.DefaultValue.Value(nil) // validation has read it
		case variable.Type.NonNull:
			wrong = &misfit{problem: missing}
		default:
			continue
		}
		if wrong != nil {
			return nil, wrong.of(variable.Variable, variable.Position)
		}
		coerced[variable.Variable], anyNull = value, anyNull || value == nil
	}
	if anyNull {
		if use := nullUses(coerced).inSelections(operation.SelectionSet); use != nil {
			return nil, (&misfit{problem: notNullable}).of(use.Raw, use.Position)
		}
	}
	return coerced, nil
}

const (
	missing     = "must be defined"
	notNullable = "cannot be null"
)

// misfit is why a value does not fit its type, and where in the value that is, such as "[1].row".
type misfit struct{ path, problem string }

func (m *misfit) under(step string) *misfit { return &misfit{step + m.path, m.problem} }

func (m *misfit) of(variable string, position *ast.Position) *gqlerror.Error {
	return &gqlerror.Error{
		Message:   fmt.Sprintf("Variable $%s%s: %s.", variable, m.path, m.problem),
		Locations: []gqlerror.Location{{Line: position.Line, Column: position.Column}},
	}
}

func coerce(schema *ast.Schema, want *ast.Type, value any) (any, *misfit) {
	switch {
	case value == nil && want.NonNull:
		return nil, &misfit{problem: notNullable}
	case value == nil:
		return nil, nil
	case want.Elem != nil:
		return coerceList(schema, want.Elem, value)
	}
	switch definition := schema.Types[want.NamedType]; definition.Kind {
	case ast.InputObject:
		return coerceObject(schema, definition, value)
	case ast.Enum:
		return coerceEnum(definition, value)
	default:
		return coerceScalar(definition.Name, value)
	}
}

// coerceList takes a value that is not a list as a list of one.
func coerceList(schema *ast.Schema, item *ast.Type, value any) (any, *misfit) {
	given, isList := value.([]any)
	if !isList {
		only, wrong := coerce(schema, item, value)
		return []any{only}, wrong
	}
	items := make([]any, len(given))
	for i := range given {
		var wrong *misfit
		if items[i], wrong = coerce(schema, item, given[i]); wrong != nil {
			return nil, wrong.under(fmt.Sprintf("[%d]", i))
		}
	}
	return items, nil
}

// coerceObject leaves the defaults of missing fields to the executor.
func coerceObject(schema *ast.Schema, definition *ast.Definition, value any) (any, *misfit) {
	given, isObject := value.(map[string]any)
	if !isObject {
		return nil, mustBe("an object of type "+definition.Name, value)
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		// Caches add __typename to every result, and a result may come back as an input.
		if name != "__typename" && definition.Fields.ForName(name) == nil {
			return nil, &misfit{problem: fmt.Sprintf("%s has no field %.40q", definition.Name, name)}
		}
	}
	fields := make(map[string]any, len(given))
	for _, field := range definition.Fields {
		var wrong *misfit
		if fieldValue, isGiven := given[field.Name]; isGiven {
			fields[field.Name], wrong = coerce(schema, field.Type, fieldValue)
		} else if field.Type.NonNull && field.DefaultValue == nil {
			wrong = &misfit{problem: missing}
		}
		if wrong != nil {
			return nil, wrong.under("." + field.Name)
		}
	}
	return fields, nil
}

// coerceEnum lets a name in the wrong case through, for its argument to refuse as INVALID_VALUE.
// That is the code which released clients know for it.
func coerceEnum(definition *ast.Definition, value any) (any, *misfit) {
	given, _ := value.(string)
	var names []string
	for _, member := range definition.EnumValues {
		if strings.EqualFold(member.Name, given) {
			return given, nil
		}
		names = append(names, member.Name)
	}
	return nil, &misfit{problem: "must be one of " + strings.Join(names, ", ")}
}

// coerceScalar leaves a scalar that is not built in to its own unmarshaler.
func coerceScalar(name string, value any) (any, *misfit) {
	_, isString := value.(string)
	_, isBoolean := value.(bool)
	text, _ := value.(json.Number)
	number, isNumber := 0.0, text != ""
	if isNumber {
		number, _ = text.Float64() // infinite if it is too large
	}
	// JSON has one kind of number, so 1.0 and 1e2 are whole.
	isWhole := isNumber && number == math.Trunc(number)
	switch name {
	case "Int":
		if !isNumber {
			return nil, mustBe("an Int", value)
		}
		if !isWhole || number < math.MinInt32 || number > math.MaxInt32 {
			return nil, &misfit{problem: "must be " + intRange}
		}
		return int64(number), nil
	case "Float":
		if !isNumber || math.IsInf(number, 0) {
			return nil, mustBe("a finite Float", value)
		}
		return number, nil
	case "ID":
		if isWhole && !strings.ContainsAny(string(text), ".eE") {
			return string(text), nil
		}
		if isWhole && math.Abs(number) < 1<<53 {
			return strconv.FormatInt(int64(number), 10), nil
		}
		if !isString {
			return nil, &misfit{problem: "must be an ID, which is a string or a whole number"}
		}
	case "String":
		if !isString {
			return nil, mustBe("a String", value)
		}
	case "Boolean":
		if !isBoolean {
			return nil, mustBe("a Boolean", value)
		}
	}
	return value, nil
}

const intRange = "a whole number from -2147483648 to 2147483647"

func mustBe(wanted string, value any) *misfit {
	kind := "an object"
	switch value.(type) {
	case string:
		kind = "a string"
	case json.Number:
		kind = "a number"
	case bool:
		kind = "true or false"
	case []any:
		kind = "a list"
	}
	return &misfit{problem: "must be " + wanted + ", not " + kind}
}
