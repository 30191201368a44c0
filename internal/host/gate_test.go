package host_test

import (
	"encoding/json"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

var schema = graph.NewSchema(graph.Services{}).Schema()

// eachRootField visits every field of Query, Mutation and Subscription, with a valid operation that asks for it.
func eachRootField(visit func(field *ast.FieldDefinition, operation string)) {
	for _, root := range []*ast.Definition{schema.Query, schema.Mutation, schema.Subscription} {
		for _, field := range root.Fields {
			var arguments []string
			for _, argument := range field.Arguments {
				if argument.Type.NonNull && argument.DefaultValue == nil {
					arguments = append(arguments, argument.Name+": "+anyValue(argument.Type))
				}
			}
			call := field.Name
			if arguments != nil {
				call += "(" + strings.Join(arguments, ", ") + ")"
			}
			if !schema.Types[field.Type.Name()].IsLeafType() {
				call += " { __typename }"
			}
			visit(field, strings.ToLower(root.Name)+" { "+call+" }")
		}
	}
}

func anyValue(of *ast.Type) string {
	if of.Elem != nil {
		return "[]"
	}
	switch named := schema.Types[of.Name()]; {
	case named.Kind == ast.Enum:
		return named.EnumValues[0].Name
	case named.Kind == ast.InputObject:
		var fields []string
		for _, field := range named.Fields {
			if field.Type.NonNull && field.DefaultValue == nil {
				fields = append(fields, field.Name+": "+anyValue(field.Type))
			}
		}
		return "{" + strings.Join(fields, ", ") + "}"
	case named.Name == "Int" || named.Name == "Float":
		return "1"
	case named.Name == "Boolean":
		return "true"
	}
	return `"x"`
}

const closed = `"reason":"PRIVATE_SERVER"`

func TestAStrangerGetsNoFieldButTheWaysIn(t *testing.T) {
	p := servertest.Once(t, private)
	streaming, socket := p.Client, p.Connect()
	streaming.Header = http.Header{"Accept": {"text/event-stream"}}
	post := func(caller client) func(string) []byte {
		return func(operation string) []byte {
			response, err := caller.Post(operation, nil)
			apitest.Must(t, err)
			return response.Body
		}
	}
	transports := map[string]func(operation string) []byte{
		"HTTP": post(p.Client),
		"SSE":  post(streaming),
		"WebSocket": func(operation string) []byte {
			socket.Send("1", "subscribe", vars{"query": operation})
			message, err := socket.Receive()
			if apitest.Must(t, err); message.Type == "next" {
				socket.Expect("complete")
			}
			return message.Payload
		},
	}
	for name, send := range transports {
		var open []string
		eachRootField(func(field *ast.FieldDefinition, operation string) {
			if !strings.Contains(string(send(operation)), closed) {
				open = append(open, field.Name)
			}
		})
		slices.Sort(open)
		apitest.Same(t, "open over "+name, open, []string{"server", "signIn", "signInAsGuest", "signInWithLink", "signUp"})

		for _, operation := range []string{
			`{ server: serverTime }`, `{ server { isPrivate } serverTime }`, `{ ...on Query { ...F } } fragment F on Query { serverTime }`,
		} {
			if reply := string(send(operation)); !strings.Contains(reply, closed) {
				t.Errorf("%s over %s: %s", operation, name, reply)
			}
		}
	}
}

func TestAStrangerGetsNoRouteButTheAppAndTheHealthChecks(t *testing.T) {
	p := servertest.Once(t, private, func(s *servertest.Settings) { s.BasePath, s.CORSOrigins = "/club", []string{"https://other.example"} })
	port := p.Client
	p.Client = p.At(p.URL + "/club")
	bot, _ := firstHost(t, p).APIToken()
	status := func(caller client, route string) int {
		method, path, _ := strings.Cut(route, " ")
		response, err := caller.HTTP(method, path, "")
		apitest.Must(t, err)
		return response.Status
	}
	described, err := bot.HTTP("GET", "/api/openapi.json", "")
	apitest.Must(t, err)
	var document struct{ Paths map[string]map[string]any }
	apitest.Must(t, json.Unmarshal(described.Body, &document))
	routes := []string{"GET /metrics", "GET /api/unknown", "GET /game/unknown"}
	for path, methods := range document.Paths {
		delete(methods, "parameters")
		for method := range methods {
			routes = append(routes, strings.ToUpper(method)+" "+path)
		}
	}
	if !slices.Contains(routes, "POST /game") {
		t.Fatalf("the document was misread: %v", routes)
	}
	forger := p.Client
	forger.Token = "parlor_guess"
	for _, route := range routes {
		apitest.Same(t, route, []bool{status(p.Client, route) == 401, status(forger, route) == 401, status(bot, route) == 401}, []bool{true, true, false})
	}
	for _, route := range []string{"GET /", "GET /playground", "GET /join", "GET /healthz", "GET /readyz"} {
		apitest.Same(t, route, status(p.Client, route), 200)
	}
	apitest.Same(t, "probes without the base path", []int{status(port, "GET /readyz"), status(port, "GET /metrics"), status(bot.At(port.URL), "GET /metrics")}, []int{200, 401, 200})

	page := p.Client
	page.Header = http.Header{"Origin": {"https://other.example"}, "Access-Control-Request-Method": {"POST"}}
	apitest.Same(t, "a preflight", status(page, "OPTIONS /api/games"), 204)
}

func TestOnlyTheSessionOfAHostGetsTheFieldsForHosts(t *testing.T) {
	p := servertest.Once(t)
	host := promotedAda(t, p)
	bot, _ := host.APIToken()
	guest, account := p.Guest(), p.SignUp("bob")
	var forAnyone []string
	eachRootField(func(field *ast.FieldDefinition, operation string) {
		if field.Position == nil || filepath.Base(field.Position.Src.Name) != "host.graphql" {
			return
		}
		if !strings.HasPrefix(field.Description, "For hosts") {
			forAnyone = append(forAnyone, field.Name)
			return
		}
		got := []string{p.CodeOfQuery(operation), guest.CodeOfQuery(operation), account.CodeOfQuery(operation), bot.CodeOfQuery(operation)}
		apitest.Same(t, operation, got, []string{"UNAUTHENTICATED", "FORBIDDEN", "FORBIDDEN", "FORBIDDEN"})
		if code := host.CodeOfQuery(operation); code != "" && code != "INVALID_VALUE" {
			t.Errorf("%s: a host got %s", operation, code)
		}
	})
	apitest.Same(t, "fields for anyone", forAnyone, []string{"isHost", "hostActionsOnMe"})
	apitest.Same(t, "isHost", []bool{isHost(host), isHost(bot), isHost(account), isHost(p.Client)}, []bool{true, false, false, false})
}
