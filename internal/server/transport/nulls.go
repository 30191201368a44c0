package transport

import "github.com/vektah/gqlparser/v2/ast"

// nullUses finds where an operation uses one of these variables that is null in a place that must
// not be. Validation allows that if the variable or the place has a default, but a default stands
// in only for a variable that is left out. Each method returns the first such use, or nil.
type nullUses map[string]any

func (n nullUses) inSelections(selections ast.SelectionSet) *ast.Value {
	for _, selection := range selections {
		var use *ast.Value
		switch s := selection.(type) {
		case *ast.Field:
			use = n.inSelection(s.Directives, s.Arguments, s.SelectionSet)
		case *ast.InlineFragment:
			use = n.inSelection(s.Directives, nil, s.SelectionSet)
		case *ast.FragmentSpread:
			use = n.inSelection(s.Directives, nil, s.Definition.SelectionSet)
		}
		if use != nil {
			return use
		}
	}
	return nil
}

// inSelection does not look inside what @skip or @include leaves out.
func (n nullUses) inSelection(directives ast.DirectiveList, arguments ast.ArgumentList, below ast.SelectionSet) *ast.Value {
	leftOut := false
	for _, directive := range directives {
		if use := n.inArguments(directive.Arguments); use != nil {
			return use
		}
		condition := directive.ArgumentMap(n)["if"]
		leftOut = leftOut || directive.Name == "skip" && condition == true || directive.Name == "include" && condition == false
	}
	if leftOut {
		return nil
	}
	if use := n.inArguments(arguments); use != nil {
		return use
	}
	return n.inSelections(below)
}

func (n nullUses) inArguments(arguments ast.ArgumentList) *ast.Value {
	for _, argument := range arguments {
		if use := n.inValue(argument.Value); use != nil {
			return use
		}
	}
	return nil
}

func (n nullUses) inValue(value *ast.Value) *ast.Value {
	if value.Kind == ast.Variable && value.ExpectedType != nil && value.ExpectedType.NonNull {
		if given, isGiven := n[value.Raw]; isGiven && given == nil {
			return value
		}
	}
	for _, child := range value.Children {
		if use := n.inValue(child.Value); use != nil {
			return use
		}
	}
	return nil
}
