// Package translations reads the Go source for what the server says, and checks that all of it is translated.
package translations

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/engine"
)

var repository = os.DirFS("../..")

// filesLike returns the server's files whose names match a pattern.
func filesLike(t *testing.T, pattern string) (files []string) {
	t.Helper()
	for _, top := range []string{"engine", "graph", "internal"} {
		err := fs.WalkDir(repository, top, func(file string, _ fs.DirEntry, err error) error {
			if matches, _ := path.Match(pattern, path.Base(file)); matches {
				files = append(files, file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// call is a call in the source.
type call struct {
	*ast.CallExpr
	place token.Position
	// function is the name as written, such as "engine.Refuse". A method of a result is ".Because".
	function string
}

// eachCall visits every call that is not in a test or generated, a method's before its receiver's.
func eachCall(t *testing.T, visit func(call)) {
	t.Helper()
	places := token.NewFileSet()
	for _, file := range filesLike(t, "*.go") {
		if strings.HasSuffix(file, "_test.go") || strings.HasPrefix(file, "graph/generated/") {
			continue
		}
		source, err := fs.ReadFile(repository, file)
		if err != nil {
			t.Fatal(err)
		}
		parsed, err := parser.ParseFile(places, file, source, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(parsed) {
			if found, ok := node.(*ast.CallExpr); ok {
				visit(call{found, places.Position(found.Pos()), nameOf(found.Fun, parsed.Name.Name)})
			}
		}
	}
}

// nameOf writes a name as it would be outside its package.
func nameOf(expression ast.Expr, inPackage string) string {
	switch name := expression.(type) {
	case *ast.Ident:
		return inPackage + "." + name.Name
	case *ast.SelectorExpr:
		if owner, ok := name.X.(*ast.Ident); ok {
			return owner.Name + "." + name.Sel.Name
		}
		return "." + name.Sel.Name
	}
	return ""
}

// literal returns the value of a string that is written out, or "".
func literal(expression ast.Expr) string {
	if nameOf(expression, "engine") == "engine.BadRequest" {
		return string(engine.BadRequest)
	}
	if written, ok := expression.(*ast.BasicLit); ok {
		text, _ := strconv.Unquote(written.Value)
		return text
	}
	return ""
}
