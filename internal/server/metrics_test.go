package server_test

import (
	"net/http"
	"testing"

	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
)

func refusals(p *servertest.Parlor, code string) int {
	return p.Metric(`parlor_refusals_total{code="` + code + `"}`)
}

func TestEverySeriesStartsAtZero(t *testing.T) {
	p := servertest.Once(t)
	for _, code := range append(model.AllErrorCode, "INVALID_SYMBOL", "INVALID_FIRST_MOVE", "INVALID_MOVE") {
		apitest.Same(t, string(code), refusals(p, string(code)), 0)
	}
	for _, operation := range []string{"query", "mutation"} {
		apitest.Same(t, operation, p.Metric(`parlor_operation_seconds_count{operation="`+operation+`"}`), 0)
	}
}

func TestARefusalIsCountedOnceOverEveryTransport(t *testing.T) {
	p := servertest.Once(t)
	streaming := p.Client
	streaming.Header = http.Header{"Accept": {"text/event-stream"}}
	for code, query := range map[string]string{
		"GRAPHQL_PARSE_FAILED":      "{",
		"GRAPHQL_VALIDATION_FAILED": "{ one two }",
		"LIMIT_EXCEEDED":            "{ " + apitest.Numbered(2000, "a%d: serverTime") + "}",
		"FORBIDDEN":                 `mutation { deleteGame(gameId: "` + p.Guest().Create(apitest.Hangman).ID + `") }`,
		"GAME_NOT_FOUND":            `subscription { gameUpdated(id: "none") { id } }`,
	} {
		guest := p.Guest()
		streaming.Token = guest.Token
		for _, c := range []apitest.Client{guest, streaming} {
			_, err := c.Post(query, nil)
			apitest.Must(t, err)
		}
		_, err := guest.Subscribe(query).Receive()
		apitest.Must(t, err)
		apitest.Same(t, code, refusals(p, code), 3)
	}

	stranger := p.Client
	stranger.Token = "x"
	stranger.Works()
	stranger.Open(apitest.Vars{"Authorization": "Bearer x"}).Closed()
	apitest.Same(t, "bad tokens", refusals(p, "UNAUTHENTICATED"), 2)

	created, err := p.HTTP(http.MethodPost, "/game", "")
	apitest.Must(t, err)
	for code, body := range map[string]string{"INVALID_VALUE": "{}", "INVALID_FIRST_MOVE": `{"row": 1, "column": 1}`} {
		_, err := p.HTTP(http.MethodPut, created.Header.Get("Location")+"/board/O", body)
		apitest.Must(t, err)
		apitest.Same(t, code, refusals(p, code), 1)
	}
}
