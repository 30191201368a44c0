// Package webapp serves the web app and the GraphQL playground, which are embedded in the binary.
package webapp

import (
	"bytes"
	"embed"
	"html"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

//go:embed built
var built embed.FS

const (
	siteDir = "built/site"

	commonPolicy = "default-src 'none'; script-src 'self'; connect-src 'self'; worker-src 'self'; " +
		"base-uri 'self'; form-action 'self'; frame-ancestors 'none'; "
	appPolicy = commonPolicy + "style-src 'self'; img-src 'self'; font-src 'self'; manifest-src 'self'"
	// The playground's editor writes style elements, and its style sheet holds fonts and icons inline.
	playgroundPolicy = commonPolicy + "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:"
)

const notBuiltPage = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<base href="/">
<title>Parlor</title>
<h1>Parlor is running without its web app</h1>
<p>This binary was built by Go alone. It serves the whole API at <code>graphql</code>, next to this page.
<p>To get the web app and the playground, run <code>npm start</code> or <code>npm run build</code> in a checkout of Parlor.
</html>
`

// Handler serves the app to browsers that reach it under basePath ("" or like "/games"), which the
// caller has already stripped from each request.
func Handler(basePath string) http.Handler {
	return newSite(built, basePath)
}

type site struct {
	files           fs.FS
	app, playground page
}

type page struct {
	html   []byte
	policy string
}

func newSite(files fs.FS, basePath string) *site {
	base := []byte(`<base href="` + html.EscapeString(basePath) + `/"`)
	load := func(name, policy string) page {
		text, err := fs.ReadFile(files, path.Join(siteDir, name))
		if err != nil {
			text = []byte(notBuiltPage)
		}
		return page{html: bytes.Replace(text, []byte(`<base href="/"`), base, 1), policy: policy}
	}
	return &site{files: files, app: load("index.html", appPolicy), playground: load("playground.html", playgroundPolicy)}
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", appPolicy)
	// A game's address is its invitation, so it must not travel to other sites.
	w.Header().Set("Referrer-Policy", "same-origin")

	switch name := strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/"); {
	case name == "playground" || name == "playground.html":
		s.playground.serve(w, r)
	case name != "index.html" && namesFile(name):
		serveFile(w, r, s.files, name)
	default:
		s.app.serve(w, r)
	}
}

// namesFile tells files from the app's own routes, so that a missing script is a 404 and not a page.
func namesFile(name string) bool {
	return strings.HasPrefix(name, hashedDir) || path.Dir(name) == "." && path.Ext(name) != ""
}

func (p page) serve(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", p.policy)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	serveRevalidated(w, r, p.html, askEachTime)
}
