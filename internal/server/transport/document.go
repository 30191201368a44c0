package transport

import (
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/refusal"
)

const (
	maxTokens = 3000
	// maxDepth leaves room for the standard introspection query; the schema itself needs 8.
	maxDepth = 20
	// maxFields counts a fragment each time that it is spread.
	maxFields = 1000
	// maxRepeats bounds validation, which compares every pair of fields that share a name in one object.
	maxRepeats = 50
	// maxAlias bounds the reply, which repeats an alias for every item of a list.
	maxAlias = 64
)

// checkShape refuses a document that would be slow to validate, which is why it comes first.
// It leaves syntax errors for the executor to report.
func checkShape(text string) error {
	document, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: text}, maxTokens)
	if err != nil {
		if strings.Contains(err.Error(), "exceeded token limit") {
			return refusal.OverLimit("tokens", "A document can have at most %d tokens.", maxTokens).Because(engine.BadRequest)
		}
		return nil
	}
	walk := shapeWalk{fragments: document.Fragments, entered: map[*ast.FragmentDefinition]bool{}, repeats: map[string]int{}}
	for _, operation := range document.Operations {
		if err := walk.root(operation.SelectionSet); err != nil {
			return err
		}
	}
	// A fragment that nothing spreads is validated too.
	for _, fragment := range document.Fragments {
		if _, spread := walk.entered[fragment]; !spread {
			if err := walk.root(fragment.SelectionSet); err != nil {
				return err
			}
		}
	}
	return nil
}

type shapeWalk struct {
	fragments ast.FragmentDefinitionList
	// entered has the fragments seen so far, with true for those that the walk is inside.
	entered map[*ast.FragmentDefinition]bool
	// repeats counts fields by their path in the response.
	repeats map[string]int
	fields  int
}

func (w *shapeWalk) root(selections ast.SelectionSet) error {
	clear(w.repeats)
	return w.selections(selections, "", 1)
}

func (w *shapeWalk) selections(selections ast.SelectionSet, path string, depth int) (err error) {
	for _, selection := range selections {
		if w.fields++; w.fields > maxFields {
			return refusal.OverLimit("fields", "A document can select at most %d fields, with its fragments written out.", maxFields).Because(engine.BadRequest)
		}
		switch s := selection.(type) {
		case *ast.Field:
			err = w.field(s, path+"."+s.Alias, depth)
		case *ast.InlineFragment:
			err = w.selections(s.SelectionSet, path, depth)
		case *ast.FragmentSpread:
			if fragment := w.fragments.ForName(s.Name); fragment != nil && !w.entered[fragment] {
				w.entered[fragment] = true
				err = w.selections(fragment.SelectionSet, path, depth)
				w.entered[fragment] = false
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *shapeWalk) field(field *ast.Field, path string, depth int) error {
	if len(field.Alias) > maxAlias {
		return refusal.OverLimit("aliasLength", "An alias can have at most %d characters.", maxAlias).Because(engine.BadRequest)
	}
	if depth > maxDepth {
		return refusal.OverLimit("depth", "Fields can be nested at most %d deep.", maxDepth).Because(engine.BadRequest)
	}
	if w.repeats[path]++; w.repeats[path] > maxRepeats {
		return refusal.OverLimit("repeats", "A field can be selected at most %d times in one object.", maxRepeats).Because(engine.BadRequest)
	}
	return w.selections(field.SelectionSet, path, depth+1)
}
