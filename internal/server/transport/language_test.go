package transport_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func TestEveryTransportGivesARefusalsReasonAndArguments(t *testing.T) {
	p := servertest.Once(t)
	events := p.Client
	events.Header = http.Header{"Accept": {"text/event-stream"}}
	for query, want := range map[string]string{
		`mutation { signInAsGuest(name: "") { token } }`: `{"args":{"max":20},"code":"INVALID_VALUE","field":"name","reason":"NAME_LENGTH"}`,
		`{ myRecord { won } }`:                           `{"code":"UNAUTHENTICATED","reason":"SIGN_IN_NEEDED"}`,
		`{ nothing }`:                                    `{"code":"GRAPHQL_VALIDATION_FAILED","reason":"BAD_REQUEST"}`,
		`{`:                                              `{"code":"GRAPHQL_PARSE_FAILED","reason":"BAD_REQUEST"}`,
	} {
		posted, err := p.Post(query, nil)
		apitest.Must(t, err)
		streamed, err := events.Post(query, nil)
		apitest.Must(t, err)
		sent, err := p.Subscribe(query).Receive()
		apitest.Must(t, err)
		for _, reply := range [][]byte{posted.Body, streamed.Body, sent.Payload} {
			if !strings.Contains(string(reply), `"extensions":`+want) {
				t.Errorf("%s: wanted %s in %s", query, want, reply)
			}
		}
	}
}

func TestAGuestIsNamedInTheLanguageOfTheArgumentOrElseTheHeader(t *testing.T) {
	p := servertest.Once(t)
	p.Header = http.Header{"Accept-Language": {"nl, de-CH;q=0.8"}}
	// Only in German does every made-up name start with an inflected adjective.
	german := regexp.MustCompile(`^\pL{3,}e[rs]? `)
	allGerman := func(ask func(field any)) bool {
		for range 20 {
			var session struct{ Player apitest.Player }
			if ask(&session); !german.MatchString(session.Player.Name) {
				return false
			}
		}
		return true
	}
	const byHeader, byArgument = `mutation { signInAsGuest { player { name } } }`, `mutation { signInAsGuest(language: "en") { player { name } } }`
	apitest.Same(t, "by the header", allGerman(func(field any) { p.Do(byHeader, nil, field) }), true)
	apitest.Same(t, "on a socket", allGerman(func(field any) { p.Subscribe(byHeader).Next(field) }), true)
	apitest.Same(t, "by the argument", allGerman(func(field any) { p.Do(byArgument, nil, field) }), false)
}
