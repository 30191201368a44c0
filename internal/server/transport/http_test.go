package transport_test

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestTheReplyHasTheTypeThatAcceptWeighsHighest(t *testing.T) {
	c := servertest.Once(t).Client
	const plain, graphQL, events = "application/json", "application/graphql-response+json", "text/event-stream"
	for accept, want := range map[string]string{
		"*/*":                                   plain,
		"text/html":                             plain,
		plain + ", " + graphQL:                  plain,
		graphQL + ", " + plain:                  graphQL,
		graphQL + ";q=0.5, " + plain:            plain,
		plain + "; Q=0.9, " + graphQL:           graphQL,
		plain + ";charset=utf-8;q=0, */*":       graphQL,
		graphQL + ";q=0":                        plain,
		"*/*;q=0.1, " + graphQL:                 graphQL,
		"application/*, " + graphQL + ";q=0.2":  plain,
		graphQL + ";q=NaN, " + plain + ";q=0.9": graphQL,
		events + ", " + plain:                   plain,
		events + ", " + plain + ";q=0.5":        events,
		"text/*":                                events,
	} {
		c.Header = http.Header{"Accept": {accept}}
		response, err := c.Post("{ serverTime }", nil)
		apitest.Must(t, err)
		apitest.Same(t, accept, response.Header.Get("Content-Type"), want+"; charset=utf-8")
	}
	c.Header = http.Header{"Accept": {"*/*", events + ";q=0"}}
	apitest.Same(t, "a subscription without streams", c.CodeOfQuery("subscription { lobbyUpdated { id } }"), "INVALID_VALUE")
}

func TestAHashStandsOnlyForTheTextThatItIsOf(t *testing.T) {
	p := servertest.Once(t)
	send := func(query, hashed string) string {
		body, err := json.Marshal(vars{"query": query, "extensions": vars{
			"persistedQuery": vars{"version": 1, "sha256Hash": fmt.Sprintf("%x", sha256.Sum256([]byte(hashed)))},
		}})
		apitest.Must(t, err)
		response, err := p.HTTP(http.MethodPost, "/graphql", string(body))
		apitest.Must(t, err)
		return string(response.Body)
	}
	const query, answer = "{ me { id } }", `{"data":{"me":null}}`
	const unknown = `{"errors":[{"message":"PersistedQueryNotFound","extensions":{"code":"PERSISTED_QUERY_NOT_FOUND","reason":"BAD_REQUEST"}}]}`
	apitest.Same(t, "another text", send("{ __typename }", query), `{"data":{"__typename":"Query"}}`)
	apitest.Same(t, "the hash alone", send("", query), unknown)
	apitest.Same(t, "with its text", send(query, query), answer)
	apitest.Same(t, "the hash again", send("", query), answer)

	long := query + strings.Repeat(" ", 16<<10)
	apitest.Same(t, "too long to keep", []string{send(long, long), send("", long)}, []string{answer, unknown})
	repeating := "{ me { " + strings.Repeat("id ", 51) + "} }"
	apitest.Same(t, "past a limit", strings.Contains(send(repeating, repeating), "LIMIT_EXCEEDED"), true)
	apitest.Same(t, "past a limit, by hash", strings.Contains(send("", repeating), "LIMIT_EXCEEDED"), true)
}

var basic = "Basic " + base64.StdEncoding.EncodeToString([]byte("club:open sesame"))

func TestAProxysPasswordIsPassedOverButABadTokenNeverIs(t *testing.T) {
	p := servertest.Once(t)
	guest := p.Guest()
	good, bad := "Bearer "+guest.Token, "UNAUTHENTICATED"
	for _, c := range []struct {
		authorization []string
		ours, want    string
	}{
		{[]string{basic}, "", ""},
		{[]string{`Digest username="club", nonce="x"`}, "", ""},
		{[]string{basic}, good, guest.Player.ID},
		{[]string{basic, good}, "", guest.Player.ID},
		{[]string{"Bearer of the proxy"}, good, guest.Player.ID},
		{[]string{basic}, "Bearer x", bad},
		{[]string{basic}, basic, bad},
		{[]string{basic + ", Bearer x"}, "", bad},
		{[]string{"Bearer"}, "", bad},
		{[]string{"Bearer" + guest.Token}, "", bad},
		{[]string{"Token " + guest.Token}, "", bad},
	} {
		caller, what := p.Client, fmt.Sprintf("%.20q %.10q", c.authorization, c.ours)
		caller.Header = http.Header{"Authorization": c.authorization, "Parlor-Authorization": {c.ours}}
		apitest.Same(t, what, whoIs(caller), c.want)
		apitest.Same(t, what+" on a socket", whoIsOn(caller.Open(nil)), c.want)
	}
	behind := p.Client
	behind.Header = http.Header{"Authorization": {basic}}
	for _, payload := range []vars{{"Authorization": good}, {"Authorization": basic, "Parlor-Authorization": good}} {
		apitest.Same(t, "in the init payload", whoIsOn(behind.Open(payload)), guest.Player.ID)
	}
}

// whoIs returns the caller's player id, "" for nobody, or the code of a refusal.
func whoIs(c client) string {
	var me apitest.Player
	return apitest.Code(c.Try("{ me { id } }", nil, &me)) + me.ID
}

// whoIsOn is whoIs for a socket that has sent connection_init.
func whoIsOn(socket apitest.Socket) string {
	if _, err := socket.Receive(); err != nil {
		if strings.Contains(err.Error(), "UNAUTHENTICATED") {
			return "UNAUTHENTICATED"
		}
		return err.Error()
	}
	socket.Send("1", "subscribe", vars{"query": "{ me { id } }"})
	var me apitest.Player
	socket.Next(&me)
	return me.ID
}
