package server_test

import (
	"bufio"
	"context"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/certificate"
	"github.com/parlor/parlor/internal/certificate/acmetest"
	"github.com/parlor/parlor/internal/node"
	"github.com/parlor/parlor/internal/server"
	"github.com/parlor/parlor/internal/server/transport"
	"github.com/parlor/parlor/internal/store/storetest"
)

const origin = "https://" + acmetest.Domain

// secureSite is a server with a certificate, and a browser for each of its ports.
type secureSite struct {
	t                     *testing.T
	secure, plain, probes *http.Client
	log                   apitest.Log
}

func startSecure(t *testing.T, timing transport.Timing) *secureSite {
	t.Helper()
	t.Parallel()
	secure, plain, probes := acmetest.Listen(t), acmetest.Listen(t), acmetest.Listen(t)
	authority := acmetest.Start(t, secure.Addr().String())
	s := &secureSite{
		t: t, secure: authority.Browser(t, secure.Addr().String()),
		plain: authority.Browser(t, plain.Addr().String()), probes: authority.Browser(t, probes.Addr().String()),
	}
	n, err := node.Open(t.Context(), node.Config{Database: storetest.SQLite(t), Log: slog.New(slog.NewTextHandler(&s.log, nil)), Now: time.Now})
	apitest.Must(t, err)
	t.Cleanup(func() { apitest.Must(t, n.Close()) })
	keeper := certificate.New(certificate.Options{
		Domain: acmetest.Domain, Directory: authority.Directory, Client: authority.Client(), Store: n.Store, Log: n.Log, Now: n.Now,
	})
	apitest.Must(t, keeper.Obtain(t.Context(), secure))
	served := make(chan error)
	go func() {
		ports := server.Ports{Secure: keeper.Secure(secure), Plain: plain, Probes: probes}
		served <- server.New(n, server.Config{Timing: timing}).ServeHTTPS(t.Context(), ports, origin)
	}()
	t.Cleanup(func() { apitest.Must(t, <-served) })
	return s
}

// send posts a query, or else gets the URL.
func (s *secureSite) send(browser *http.Client, url, query string, header http.Header) *http.Response {
	s.t.Helper()
	method, body := http.MethodGet, ""
	if query != "" {
		method, body = http.MethodPost, `{"query": "`+query+`"}`
		header.Set("Content-Type", "application/json")
	}
	request, err := http.NewRequestWithContext(s.t.Context(), method, url, strings.NewReader(body))
	apitest.Must(s.t, err)
	request.Header = header
	response, err := browser.Do(request)
	apitest.Must(s.t, err)
	return response
}

func (s *secureSite) get(browser *http.Client, url string) (status int, header http.Header) {
	s.t.Helper()
	response := s.send(browser, url, "", nil)
	defer response.Body.Close()
	return response.StatusCode, response.Header
}

func TestEachPortServesOnlyWhatIsSafeThere(t *testing.T) {
	s := startSecure(t, transport.DefaultTiming)
	for asked, want := range map[string]string{
		"http://" + acmetest.Domain + "/play/a%2Fb?x=1": "/play/a%2Fb?x=1", "http://other.test/metrics": "/metrics", "http://other.test": "/",
	} {
		status, header := s.get(s.plain, asked)
		apitest.Same(t, asked, []any{status, header.Get("Location")}, []any{http.StatusPermanentRedirect, origin + want})
	}
	for path, want := range map[string]int{"/readyz": http.StatusOK, "/metrics": http.StatusOK, "/graphql": http.StatusPermanentRedirect} {
		status, _ := s.get(s.probes, "http://other.test"+path)
		apitest.Same(t, path+" on the port for probes", status, want)
	}
	for _, path := range []string{"/metrics", "/%6detrics"} {
		status, _ := s.get(s.secure, origin+path)
		apitest.Same(t, path+" in public", status, http.StatusNotFound)
	}
	status, header := s.get(s.secure, origin+"/readyz")
	apitest.Same(t, "/readyz in public", []any{status, header.Get("Strict-Transport-Security")}, []any{http.StatusOK, "max-age=15552000"})

	status, _ = s.get(s.secure, "http://"+acmetest.Domain)
	apitest.Same(t, "plain HTTP on the secure port", status, http.StatusBadRequest)
	if strings.Contains(s.log.String(), "handshake") {
		t.Error("a stranger's failed handshake was logged:", s.log.String())
	}
}

func TestASecureCookieOpensASecureSocket(t *testing.T) {
	s := startSecure(t, transport.DefaultTiming)
	response := s.send(s.secure, origin+"/graphql", "mutation { signInAsGuest { player { id } } }", http.Header{transport.CookieHeader: {"cookie"}})
	defer response.Body.Close()
	cookies := response.Cookies()
	if len(cookies) != 1 || !cookies[0].Secure || response.ProtoMajor != 2 {
		t.Fatalf("%s set the cookies %v", response.Proto, cookies)
	}

	ctx, cancel := context.WithTimeout(t.Context(), apitest.Patience)
	defer cancel()
	dial := func(from string) (*websocket.Conn, error) {
		//nolint:bodyclose // The library closes it.
		conn, _, err := websocket.Dial(ctx, "wss://"+acmetest.Domain+"/graphql", &websocket.DialOptions{
			HTTPClient: s.secure, Subprotocols: []string{"graphql-transport-ws"},
			HTTPHeader: http.Header{"Origin": {from}, "Cookie": {cookies[0].Name + "=" + cookies[0].Value}},
		})
		return conn, err
	}
	if _, err := dial("https://other.test"); err == nil {
		t.Error("a page on another origin opened a socket")
	}
	conn, err := dial(origin)
	apitest.Must(t, err)
	defer conn.CloseNow() //nolint:errcheck // The test is over.
	exchange := func(sent apitest.Vars) (reply apitest.Message) {
		apitest.Must(t, wsjson.Write(ctx, conn, sent))
		apitest.Must(t, wsjson.Read(ctx, conn, &reply))
		return reply
	}
	apitest.Same(t, "the greeting", exchange(apitest.Vars{"type": "connection_init", "payload": apitest.Vars{"session": "cookie"}}).Type, "connection_ack")

	created := s.send(s.secure, origin+"/graphql", "mutation { createGame(input: {kind: TIC_TAC_TOE}) { id } }",
		http.Header{transport.CookieHeader: {"cookie"}, "Cookie": {cookies[0].Name + "=" + cookies[0].Value}})
	defer created.Body.Close()
	var game apitest.Game
	event := exchange(apitest.Vars{"id": "1", "type": "subscribe", "payload": apitest.Vars{"query": "subscription { myGamesUpdated { kind } }"}})
	apitest.Must(t, event.Into(&game))
	apitest.Same(t, "the guest's own game", game.Kind, "TIC_TAC_TOE")
}

func TestAQuietEventStreamStaysOpenOverHTTP2(t *testing.T) {
	s := startSecure(t, transport.Timing{Greeting: apitest.Patience, Write: time.Second, Heartbeat: 1200 * time.Millisecond})
	response := s.send(s.secure, origin+"/graphql", "subscription { lobbyUpdated { id } }", http.Header{"Accept": {"text/event-stream"}})
	defer response.Body.Close()
	apitest.Same(t, "the protocol", response.ProtoMajor, 2)
	for lines, beats := bufio.NewScanner(response.Body), 0; beats < 2; {
		if !lines.Scan() {
			t.Fatal("the stream ended before its second heartbeat:", lines.Err())
		}
		if lines.Text() == ":" {
			beats++
		}
	}
}
