package rest_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/rest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// document is openapi.json, with its objects closed so that a reply cannot have a field that it leaves out.
var document = sync.OnceValue(func() any {
	closed := bytes.ReplaceAll(rest.OpenAPI, []byte(`"properties":`), []byte(`"additionalProperties": false, "properties":`))
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(closed))
	if err != nil {
		panic(err)
	}
	return parsed
})

// part returns the object at a path of keys in the document, following references, or nil.
func part(keys ...string) map[string]any {
	at, _ := document().(map[string]any)
	for _, key := range keys {
		at, _ = at[key].(map[string]any)
		if reference, ok := at["$ref"].(string); ok {
			at = part(strings.Split(reference, "/")[1:]...)
		}
	}
	return at
}

// checkJSON validates a body against the schema of a documented request or response.
func checkJSON(body []byte, described ...string) error {
	schema := maps.Clone(part(append(described, "content", "application/json", "schema")...))
	if schema == nil {
		return fmt.Errorf("no body is documented at %v", described)
	}
	schema["components"] = part("components")
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("urn:body", schema); err != nil {
		return err
	}
	compiled, err := compiler.Compile("urn:body")
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return compiled.Validate(value)
}

// checkReply compares the status, headers and body of a route's reply with the document.
func checkReply(tb testing.TB, request *http.Request, reply *httptest.ResponseRecorder) {
	tb.Helper()
	operation := []string{"paths", request.Pattern, strings.ToLower(request.Method)}
	if part(operation...) == nil {
		return
	}
	status := strconv.Itoa(reply.Code)
	if slices.Contains([]int{413, 429, 500, 503}, reply.Code) {
		status = "default"
	}
	response := slices.Clip(append(operation, "responses", status))
	if part(response...) == nil {
		tb.Fatalf("%v is not documented", response)
	}
	for _, name := range []string{"Location", "Retry-After"} {
		header, sent := part(append(response, "headers", name)...), reply.Header().Get(name) != ""
		if sent && header == nil || !sent && header["required"] == true {
			tb.Errorf("%v: %s is not as documented", response, name)
		}
	}
	if reply.Body.Len() > 0 || part(response...)["content"] != nil {
		if err := checkJSON(reply.Body.Bytes(), response...); err != nil {
			tb.Errorf("%v: %s: %v", response, reply.Body, err)
		}
	}
}

// documented calls visit with each operation of the document.
func documented(visit func(method, path string)) {
	for path := range part("paths") {
		for method := range part("paths", path) {
			if method != "parameters" {
				visit(method, path)
			}
		}
	}
}

func TestTheOpenAPIDocumentListsEveryRouteAndNoOther(t *testing.T) {
	t.Parallel()
	var routes []string
	documented(func(method, path string) { routes = append(routes, strings.ToUpper(method)+" "+path) })
	apitest.Same(t, "routes", slices.Sorted(slices.Values(routes)), slices.Sorted(slices.Values(rest.Routes())))
}

func TestEveryDocumentedReplyHappens(t *testing.T) {
	t.Parallel()
	a, unseen := open(t, storetest.SQLite(t)), map[string]bool{}
	documented(func(method, path string) {
		for status := range part("paths", path, method, "responses") {
			if status != "default" {
				unseen[strings.ToUpper(method)+" "+path+" "+status] = true
			}
		}
	})
	won, _ := a.win(1)
	ids := map[string]string{
		"new": a.post("/api/games")[len("/api/games/"):], "won": won[len("/api/games/"):], "grid": a.post("/game")[len("/game/"):], "none": "none",
	}
	const guesses, score, board = "POST /api/games/{id}/guesses", "POST /api/games/{id}/score", "PUT /game/{id}/board/{symbol}"
	for _, s := range []struct{ route, game, rest, body string }{
		{route: "GET /api/openapi.json"}, {route: "GET /api/games"}, {route: "POST /api/games"}, {route: "POST /game"},
		{route: "GET /api/games/{id}", game: "new"}, {route: "GET /api/games/{id}", game: "none"},
		{guesses, "new", "", `{"guess":"e"}`}, {guesses, "new", "", `{"guess":"e"}`}, {guesses, "won", "", `{"guess":"z"}`}, {route: guesses, game: "none"},
		{score, "new", "", `{"user":"Ada"}`}, {score, "won", "", `{}`}, {score, "won", "", `{"user":"Ada"}`}, {route: score, game: "won"},
		{route: "GET /api/scores"}, {route: "GET /api/scores", rest: "?limit=-1"},
		{route: "DELETE /api/games/{id}", game: "new"}, {route: "DELETE /api/games/{id}", game: "new"},
		{route: "GET /game/{id}/state", game: "grid"}, {route: "GET /game/{id}/state", game: "none"},
		{board, "grid", "X", at(1, 1)}, {board, "grid", "X", at(1, 2)}, {board, "grid", "O", at(1, 1)}, {board, "grid", "O", `{}`},
		{board, "none", "O", at(1, 1)}, {board, "grid", "o", `{"row":2,"column":2}`},
	} {
		reply := a.call(strings.NewReplacer("{id}", ids[s.game], "{symbol}", "").Replace(s.route)+s.rest, s.body)
		delete(unseen, fmt.Sprint(s.route, " ", reply.Code))
		if method, path, _ := strings.Cut(s.route, " "); s.body != "" && reply.Code < 300 {
			apitest.Must(t, checkJSON([]byte(s.body), "paths", path, strings.ToLower(method), "requestBody"))
		}
	}
	apitest.Same(t, "never seen", unseen, map[string]bool{})
}

func TestTheOpenAPIDocumentNamesTheBasePathAsItsServer(t *testing.T) {
	t.Parallel()
	a := open(t, storetest.SQLite(t))
	for basePath, want := range map[string]string{"": "/", "/club": "/club"} {
		a.options.BasePath = basePath
		var served struct{ Servers []struct{ URL string } }
		apitest.Must(t, json.Unmarshal(a.call("GET /api/openapi.json", "").Body.Bytes(), &served))
		apitest.Same(t, "servers", served.Servers, []struct{ URL string }{{want}})
	}
}
