package transport_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

var solve = `scrabblePlays(board: [` + strings.Repeat(`"..............." `, 15) + `], rack: "AEINR??") { totalCount }`

func TestAnOperationPastALimitIsRefusedByName(t *testing.T) {
	p := servertest.Once(t)
	var doubling strings.Builder
	doubling.WriteString("{ ...f30 } fragment f0 on Query { __typename }")
	for i := range 30 {
		fmt.Fprintf(&doubling, " fragment f%d on Query { a%[1]d: me { id } ...f%d ...f%[2]d }", i+1, i)
	}
	for _, over := range []struct{ limit, query string }{
		{"bodySize", "{ me { id } } #" + strings.Repeat("x", 64<<10)},
		{"aliasLength", "{ " + strings.Repeat("a", 65) + ": serverTime }"},
		{"tokens", "{ " + strings.Repeat("me { id } ", 1000) + "}"},
		{"depth", `{ __type(name: "Game") ` + strings.Repeat("{ ofType ", 20) + "{ name }" + strings.Repeat(" }", 21)},
		{"repeats", "{ me { " + strings.Repeat("id ", 51) + "} }"},
		{"repeats", doubling.String()},
		{"fields", "{ " + apitest.Numbered(40, "a%d: me { ...many }") + "} fragment many on Player { " + apitest.Numbered(40, "b%d: id") + "}"},
		{"cost", "{ " + apitest.Numbered(11, "a%d: "+solve) + "}"},
		{"cost", "mutation { " + apitest.Numbered(21, "a%d: signInAsGuest { token }") + "}"},
		{"cost", "mutation { " + apitest.Numbered(2, "a%d: "+apitest.SignIn("omar", apitest.Password)+" { token }") + "}"},
		{"cost", "{ " + apitest.Numbered(15, "a%d: games(first: 100) { nodes { "+apitest.GameFields+" } }") + "}"},
	} {
		apitest.Same(t, fmt.Sprintf("%.40s", over.query), apitest.DetailsOf(t, p.Try(over.query, nil, nil)), apitest.OverLimit(over.limit))
	}
	apitest.Same(t, "players made", p.Node.Store.Read.Player.Query().CountX(t.Context()), 0)
}

func TestRealUseFitsTheLimits(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	p.Do(introspection.Query, nil, nil)
	p.Do("query ($first: Int!) { games(first: $first) { nodes { "+apitest.GameFields+` state { ... on Scrabble { turns {
		exchanged leftover play { bonus score tiles { row column letter blank } words { text score valid } } } } } } } }`, vars{"first": 100}, nil)
	apitest.Same(t, "a class of forty", apitest.Together(40, func(int) string {
		var session struct{ Token string }
		pupil := p.Client
		if err := pupil.Try("mutation { signInAsGuest { token } }", nil, &session); err != nil {
			return err.Error()
		}
		pupil.Token = session.Token
		if _, _, err := pupil.Dial("graphql-transport-ws"); err != nil {
			return err.Error()
		}
		return pupil.CodeOf("createGame", vars{"input": apitest.Hangman})
	}), map[string]int{"": 40})
}

func TestAMalformedRequestIsRefusedWithoutBeingRepeated(t *testing.T) {
	p := servertest.Once(t)
	for body, status := range map[string]int{
		`{"query": "hunter2`:                                  http.StatusBadRequest,
		`{"query": "{ me { id } }"} hunter2`:                  http.StatusBadRequest,
		`{"variables": {"password": "hunter2"}}`:              http.StatusBadRequest,
		`[{"query": "{ me { id } } # hunter2"}]`:              http.StatusBadRequest,
		`{"query": "{ me { id } ... @defer { me { id } } }"}`: http.StatusOK,
	} {
		response, err := p.HTTP(http.MethodPost, "/graphql", body)
		apitest.Must(t, err)
		reply := string(response.Body)
		apitest.Same(t, body, []any{response.Status, strings.HasPrefix(reply, `{"errors"`), strings.Contains(reply+p.Log.String(), "hunter2")}, []any{status, true, false})
	}
}

func TestARequestErrorSaysWhatIsWrong(t *testing.T) {
	p := servertest.Once(t)
	for query, message := range map[string]string{
		"query ($id: ID!) { game(id: $id) { id } }":             "Variable $id: must be defined.",
		"query ($n: Int) { games(first: $n) { nodes { id } } }": "Variable $n: cannot be null.",
		"subscription { lobbyUpdated @skip(if: true) { id } }":  "A subscription must select exactly one field.",
		"query A { serverTime } query B { serverTime }":         "The document has several operations. Name one in `operationName`.",
	} {
		apitest.Same(t, query, fmt.Sprint(p.Try(query, vars{"n": nil}, nil)), "GRAPHQL_VALIDATION_FAILED: "+message)
	}
}

func TestAnArgumentThatCannotBeCoercedIsInvalidAndNotInternal(t *testing.T) {
	p := servertest.Once(t)
	err := p.Try("query ($kind: GameKind) { games(kind: $kind) { nodes { id } } }", vars{"kind": "hangman"}, nil)
	apitest.Same(t, "extensions", apitest.DetailsOf(t, err), vars{"code": "INVALID_VALUE", "field": "kind"})
	apitest.Same(t, "log", p.Log.String(), "")
}

func TestASocketHoldsALimitedNumberOfSubscriptions(t *testing.T) {
	p := servertest.Once(t)
	subscribe := vars{"query": `subscription { gameUpdated(id: "` + p.Create(apitest.Hangman).ID + `") { id } }`}
	socket := p.Connect()
	for id := range 100 {
		socket.Send(fmt.Sprint(id), "subscribe", subscribe)
		socket.Expect("next")
	}
	socket.Send("over", "subscribe", subscribe)
	apitest.Same(t, "names the limit", strings.Contains(string(socket.Expect("error").Payload), `"limit":"subscriptionsPerSocket"`), true)
	socket.Send("0", "complete", nil)
	socket.Send("over", "subscribe", subscribe)
	socket.Expect("next")
}

func TestTheSubscriptionsOfASocketShareOneCostLimit(t *testing.T) {
	wide := "subscription { lobbyUpdated { state { ... on Scrabble { turns { " + apitest.Numbered(100, "a%d: seat") + "} } } } }"
	socket := servertest.Once(t).Subscribe(wide)
	socket.Expect("next")
	socket.Send("2", "subscribe", vars{"query": wide})
	apitest.Same(t, "names the limit", strings.Contains(string(socket.Expect("error").Payload), `"limit":"cost"`), true)
}

func TestAPlayerHoldsALimitedNumberOfSockets(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	guest := p.Guest()
	for range 50 {
		guest.Connect()
	}
	_, err := guest.Open(vars{"Authorization": "Bearer " + guest.Token}).Receive()
	apitest.Same(t, "names the limit", strings.Contains(fmt.Sprint(err), "LIMIT_EXCEEDED: socketsPerPlayer"), true)
	p.Guest().Connect()
}

func TestAPlayerIsLimitedOverHTTPAndSocketsAlike(t *testing.T) {
	p := servertest.Once(t, servertest.WithRateLimits)
	// It weighs as much as seven requests, and is refused at once.
	const heavy = `{ scrabbleReview(gameId: "x") { rack } }`
	guest := p.Guest()
	socket := guest.Connect()
	apitest.Same(t, "limit", apitest.UntilLimited(t, func() error { return guest.Try(heavy, nil, nil) }), "requestsPerPlayer")
	apitest.Eventually(t, "the limit on the socket", func() bool {
		socket.Send("1", "subscribe", vars{"query": heavy})
		message, err := socket.Receive()
		apitest.Must(t, err)
		if message.Type == "next" {
			socket.Expect("complete")
		}
		return strings.Contains(string(message.Payload), "requestsPerPlayer")
	})
	p.Guest().Do("{ me { id } }", nil, nil)
}
