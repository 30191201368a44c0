package server_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"

	"github.com/parlor/parlor/engine/hangman"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/limit"
	"github.com/parlor/parlor/internal/play"
)

func extensionsOf(t *testing.T, err error) vars {
	t.Helper()
	refused, ok := errors.AsType[*apitest.Error](err)
	if !ok {
		t.Fatalf("wanted a refusal, got %v", err)
	}
	return refused.Extensions
}

func overLimit(name string) vars { return vars{"code": "LIMIT_EXCEEDED", "limit": name} }

// numbered repeats a format that takes its count as its one argument.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format+" ", i)
	}
	return text.String()
}

var solve = `scrabblePlays(board: [` + strings.Repeat(`"..............." `, 15) + `], rack: "AEINR??") { totalCount }`

func TestAnOperationPastALimitIsRefusedByName(t *testing.T) {
	p := once(t)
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
		{"fields", "{ " + numbered(40, "a%d: me { ...many }") + "} fragment many on Player { " + numbered(40, "b%d: id") + "}"},
		{"cost", "{ " + numbered(11, "a%d: "+solve) + "}"},
		{"cost", "mutation { " + numbered(21, "a%d: signInAsGuest { token }") + "}"},
		{"cost", "mutation { " + numbered(2, "a%d: "+signIn("omar", password)+" { token }") + "}"},
		{"cost", "{ " + numbered(15, "a%d: games(first: 100) { nodes { "+apitest.GameFields+" } }") + "}"},
	} {
		same(t, fmt.Sprintf("%.40s", over.query), extensionsOf(t, p.Try(over.query, nil, nil)), overLimit(over.limit))
	}
	same(t, "players made", p.node.Store.Read.Player.Query().CountX(t.Context()), 0)
}

func TestRealUseFitsTheLimits(t *testing.T) {
	p := once(t, withRateLimits)
	p.Do(introspection.Query, nil, nil)
	p.Do("query ($first: Int!) { games(first: $first) { nodes { "+apitest.GameFields+` state { ... on Scrabble { turns {
		exchanged leftover play { bonus score tiles { row column letter blank } words { text score valid } } } } } } } }`, vars{"first": 100}, nil)
	same(t, "a class of forty", together(40, func(int) string {
		var session struct{ Token string }
		pupil := p.client
		if err := pupil.Try("mutation { signInAsGuest { token } }", nil, &session); err != nil {
			return err.Error()
		}
		pupil.Token = session.Token
		if _, _, err := pupil.Dial("graphql-transport-ws"); err != nil {
			return err.Error()
		}
		return codeOf(pupil, "createGame", vars{"input": hangmanInput})
	}), map[string]int{"": 40})
}

func TestAMalformedRequestIsRefusedWithoutBeingRepeated(t *testing.T) {
	p := once(t)
	for body, status := range map[string]int{
		`{"query": "hunter2`:                                  http.StatusBadRequest,
		`{"query": "{ me { id } }"} hunter2`:                  http.StatusBadRequest,
		`{"variables": {"password": "hunter2"}}`:              http.StatusBadRequest,
		`[{"query": "{ me { id } } # hunter2"}]`:              http.StatusBadRequest,
		`{"query": "{ me { id } ... @defer { me { id } } }"}`: http.StatusOK,
	} {
		response, err := p.HTTP(http.MethodPost, "/graphql", body)
		must(t, err)
		reply := string(response.Body)
		same(t, body, []any{response.Status, strings.HasPrefix(reply, `{"errors"`), strings.Contains(reply+p.log.String(), "hunter2")}, []any{status, true, false})
	}
}

func TestARequestErrorSaysWhatIsWrong(t *testing.T) {
	p := once(t)
	for query, message := range map[string]string{
		"query ($id: ID!) { game(id: $id) { id } }":             "Variable $id: must be defined.",
		"query ($n: Int) { games(first: $n) { nodes { id } } }": "Variable $n: cannot be null.",
		"subscription { lobbyUpdated @skip(if: true) { id } }":  "A subscription must select exactly one field.",
		"query A { serverTime } query B { serverTime }":         "The document has several operations. Name one in `operationName`.",
	} {
		same(t, query, fmt.Sprint(p.Try(query, vars{"n": nil}, nil)), "GRAPHQL_VALIDATION_FAILED: "+message)
	}
}

func TestAnArgumentThatCannotBeCoercedIsInvalidAndNotInternal(t *testing.T) {
	p := once(t)
	err := p.Try("query ($kind: GameKind) { games(kind: $kind) { nodes { id } } }", vars{"kind": "hangman"}, nil)
	same(t, "extensions", extensionsOf(t, err), vars{"code": "INVALID_VALUE", "field": "kind"})
	same(t, "log", p.log.String(), "")
}

func TestASocketHoldsALimitedNumberOfSubscriptions(t *testing.T) {
	p := once(t)
	subscribe := vars{"query": `subscription { gameUpdated(id: "` + p.Create(hangmanInput).ID + `") { id } }`}
	socket := p.Connect()
	for id := range 100 {
		socket.Send(fmt.Sprint(id), "subscribe", subscribe)
		socket.Expect("next")
	}
	socket.Send("over", "subscribe", subscribe)
	same(t, "names the limit", strings.Contains(string(socket.Expect("error").Payload), `"limit":"subscriptionsPerSocket"`), true)
	socket.Send("0", "complete", nil)
	socket.Send("over", "subscribe", subscribe)
	socket.Expect("next")
}

func TestTheSubscriptionsOfASocketShareOneCostLimit(t *testing.T) {
	wide := "subscription { lobbyUpdated { state { ... on Scrabble { turns { " + numbered(100, "a%d: seat") + "} } } } }"
	socket := once(t).Subscribe(wide)
	socket.Expect("next")
	socket.Send("2", "subscribe", vars{"query": wide})
	same(t, "names the limit", strings.Contains(string(socket.Expect("error").Payload), `"limit":"cost"`), true)
}

func TestRenamingIsLimited(t *testing.T) {
	guest, count := once(t, withRateLimits).Guest(), 0
	same(t, "limit", untilLimited(t, func() error {
		count++
		return guest.Try(fmt.Sprintf(`mutation { changeName(name: "Zo %d") { id } }`, count), nil, nil)
	}), "renamesPerPlayer")
}

func TestAPlayerHoldsALimitedNumberOfSockets(t *testing.T) {
	p := once(t, withRateLimits)
	guest := p.Guest()
	for range 50 {
		guest.Connect()
	}
	_, err := guest.Open(vars{"Authorization": "Bearer " + guest.Token}).Receive()
	same(t, "names the limit", strings.Contains(fmt.Sprint(err), "LIMIT_EXCEEDED: socketsPerPlayer"), true)
	p.Guest().Connect()
}

func TestAPlayerHasALimitedNumberOfUnfinishedGames(t *testing.T) {
	p := once(t)
	guest := p.Guest()
	keyed := vars{"input": hangmanInput, "idempotencyKey": "first"}
	first := guest.Mutate("createGame", keyed)
	same(t, "outcomes", together(499, func(int) string {
		_, err := p.node.Play.Create(t.Context(), play.Player(guest.Player), play.Settings{Kind: "HANGMAN", Options: hangman.Options{}}, nil)
		return apitest.Code(err)
	}), map[string]int{"": 499})
	_, err := guest.TryMutate("createGame", vars{"input": hangmanInput})
	same(t, "creating", extensionsOf(t, err), overLimit("unfinishedGames"))
	same(t, "joining", codeOf(guest, "joinGame", on(p.Guest().Create(ticTacToeInput))), "LIMIT_EXCEEDED")
	same(t, "repeating", guest.Mutate("createGame", keyed).ID, first.ID)
	guest.Mutate("resign", on(first))
	guest.Create(hangmanInput)
}

// untilLimited repeats a request that drains a bucket faster than it fills, and returns the limit that stops it.
func untilLimited(t *testing.T, request func() error) any {
	t.Helper()
	var err error
	apitest.Eventually(t, "a rate limit", func() bool {
		err = request()
		return apitest.Code(err) == "RATE_LIMITED"
	})
	extensions := extensionsOf(t, err)
	if seconds, _ := extensions["retryAfterSeconds"].(float64); seconds < 1 {
		t.Errorf("no time to retry in %v", extensions)
	}
	return extensions["limit"]
}

func TestAPlayerIsLimitedOverHTTPAndSocketsAlike(t *testing.T) {
	p := once(t, withRateLimits)
	// It weighs as much as seven requests, and is refused at once.
	const heavy = `{ scrabbleReview(gameId: "x") { rack } }`
	guest := p.Guest()
	socket := guest.Connect()
	same(t, "limit", untilLimited(t, func() error { return guest.Try(heavy, nil, nil) }), "requestsPerPlayer")
	apitest.Eventually(t, "the limit on the socket", func() bool {
		socket.Send("1", "subscribe", vars{"query": heavy})
		message, err := socket.Receive()
		must(t, err)
		if message.Type == "next" {
			socket.Expect("complete")
		}
		return strings.Contains(string(message.Payload), "requestsPerPlayer")
	})
	p.Guest().Do("{ me { id } }", nil, nil)
}

func TestAnAddressIsLimitedOverRESTToo(t *testing.T) {
	p := once(t, withRateLimits)
	drained := limit.WithAddress(t.Context(), "127.0.0.1")
	apitest.Eventually(t, "a rate limit", func() bool {
		for p.node.Rates.Request(drained, 1) == nil {
			continue
		}
		response, err := p.HTTP(http.MethodGet, "/api/scores", "")
		must(t, err)
		return response.Status == http.StatusTooManyRequests && response.Header.Get("Retry-After") != ""
	})
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	from := func(p *parlor, address string) func() error {
		c := p.client
		c.Header = http.Header{"X-Forwarded-For": {address}}
		return func() error { return c.Try("mutation { "+signIn("omar", "wrong")+" { token } }", nil, nil) }
	}
	for name, proxies := range map[string][]netip.Prefix{"RATE_LIMITED": nil, "UNAUTHENTICATED": {netip.MustParsePrefix("127.0.0.0/8")}} {
		t.Run(name, func(t *testing.T) {
			p := once(t, withRateLimits, func(s *settings) { s.TrustedProxies = proxies })
			same(t, "limit", untilLimited(t, from(p, "192.0.2.1")), "passwordsPerAccount")
			same(t, "from another address", apitest.Code(from(p, "192.0.2.2")()), name)
		})
	}
}
