package rest_test

import (
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/store/storetest"
)

// FuzzBodies sends one body to each route that reads one, at a table that is ready to take it.
func FuzzBodies(f *testing.F) {
	for _, body := range []string{
		``, `[]`, `{"guess":"e"}`, `{"guess":"\u212a"}`, `{"user":" Ada L. "}`, `{"user":"\ud800\u0000"}`, "{\"user\":\"\xff\"}",
		at(1, 3), `{"row":2,"column":2.0}`, `{"location":{"row":1e999,"column":null}}`, `{"guess":"3","user":"é","row":3,"column":1}`,
	} {
		f.Add(body)
	}
	shared := open(f, storetest.SQLite(f))
	routes := []struct {
		method, suffix string
		fields         []string
		success        int
		newTable       func(api) string
		table          string
	}{
		{"POST", "/guesses", []string{"guess"}, http.StatusOK, func(a api) string { return a.post("/api/games") }, ""},
		{"POST", "/score", []string{"user"}, http.StatusCreated, func(a api) string { table, _ := a.win(1); return table }, ""},
		{"PUT", "/board/X", []string{"location", "row"}, http.StatusNoContent, func(a api) string { return a.post("/game") }, ""},
	}
	f.Fuzz(func(t *testing.T, body string) {
		a := shared
		a.tb = t
		var sent map[string]json.RawMessage
		isObject := json.Unmarshal([]byte(body), &sent) == nil
		for i := range routes {
			route := &routes[i]
			if route.table == "" {
				route.table = route.newTable(a)
			}
			before := a.facts(path.Base(route.table)).Version
			reply := a.call(route.method+" "+route.table+route.suffix, body)
			if reply.Code != http.StatusNoContent && !json.Valid(reply.Body.Bytes()) {
				t.Fatalf("%s: the reply is not JSON: %s", route.suffix, reply.Body)
			}
			switch reply.Code {
			case route.success:
				route.table = ""
				if !isObject || !slices.ContainsFunc(route.fields, func(field string) bool { return sent[field] != nil }) {
					t.Fatalf("%s took a malformed body", route.suffix)
				}
			case http.StatusBadRequest, http.StatusRequestEntityTooLarge:
				if a.facts(path.Base(route.table)).Version != before {
					t.Fatalf("%s refused the body but changed the game", route.suffix)
				}
			default:
				t.Fatalf("%s: %d %s", route.suffix, reply.Code, reply.Body)
			}
		}
	})
}
