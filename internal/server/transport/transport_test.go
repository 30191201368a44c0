package transport_test

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/servertest"
	"github.com/parlor/parlor/internal/store/storetest"
)

// stream is a subscription over server-sent events.
type stream struct {
	t     *testing.T
	lines *bufio.Scanner
	close func()
}

func openStream(t *testing.T, c client, g game) stream {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), apitest.Patience)
	t.Cleanup(cancel)
	query := `subscription { gameUpdated(id: "` + g.ID + `") { version state { ... on Scrabble { rack } } } }`
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL+"/graphql?query="+url.QueryEscape(query), nil)
	apitest.Must(t, err)
	request.Close = true
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // Cancelling closes it.
	apitest.Must(t, err)
	return stream{t, bufio.NewScanner(response.Body), cancel}
}

// line returns the next line that is not blank, or "" at the end.
func (s stream) line() string {
	for s.lines.Scan() && s.lines.Text() == "" {
		continue
	}
	return s.lines.Text()
}

func (s stream) expect(event, data string) {
	s.t.Helper()
	name := s.line()
	for name == ":" {
		name = s.line()
	}
	if payload := s.line(); name != "event: "+event || !strings.Contains(payload, data) {
		s.t.Fatalf("got %q and %q, want a %s event with %q", name, payload, event, data)
	}
}

func TestASocketThatBreaksTheProtocolIsClosedWithItsCode(t *testing.T) {
	p := servertest.Once(t)
	const lobby = `{"id": "1", "type": "subscribe", "payload": {"query": "subscription { lobbyUpdated { id } }"}}`
	const hello = `{"type": "connection_init"}`
	for name, broken := range map[string]struct {
		messages []string
		code     int
	}{
		"not JSON":      {[]string{"{"}, 4400},
		"unknown type":  {[]string{hello, `{"type": "hello"}`}, 4400},
		"no id":         {[]string{hello, `{"type": "subscribe"}`}, 4400},
		"no init":       {[]string{lobby}, 4401},
		"bad token":     {[]string{`{"type": "connection_init", "payload": {"authorization": "Bearer x"}}`, lobby}, 4403},
		"same id twice": {[]string{hello, lobby, lobby}, 4409},
		"two inits":     {[]string{hello, hello}, 4429},
		"too large":     {[]string{hello, `{"type": "ping", "x": "` + strings.Repeat("x", 64<<10) + `"}`}, 1009},
	} {
		socket, _, err := p.Dial("graphql-transport-ws")
		apitest.Must(t, err)
		for _, message := range broken.messages {
			apitest.Must(t, socket.Write(t.Context(), websocket.MessageText, []byte(message)))
		}
		for err == nil {
			_, err = socket.Receive()
		}
		apitest.Same(t, name, int(websocket.CloseStatus(err)), broken.code)
	}
}

func TestASocketOutlivesItsOperations(t *testing.T) {
	p := servertest.Once(t)
	g := p.Create(apitest.Hangman)
	socket := p.Watch(g.ID)
	socket.NextGame()
	socket.Send("1", "complete", nil)
	apitest.Eventually(t, "the subscription to end", func() bool { return p.Metric("parlor_subscribers") == 0 })
	p.Step(g.ID)

	socket.Send("1", "subscribe", vars{"query": "{ nothing }"})
	socket.Expect("error")
	socket.Send("1", "subscribe", vars{"query": "{ serverTime }"})
	socket.Expect("next")
	socket.Expect("complete")
	socket.Send("", "ping", nil)
	socket.Expect("pong")
}

func TestATokenIsNeverIgnoredOnASocket(t *testing.T) {
	guest := servertest.Once(t).Guest()
	for _, open := range []func(authorization string) apitest.Socket{
		func(authorization string) apitest.Socket {
			return guest.Open(vars{"headers": vars{"Authorization": authorization}})
		},
		func(authorization string) apitest.Socket {
			upgrading := guest
			upgrading.Header = http.Header{"Authorization": {authorization}}
			return upgrading.Open(nil)
		},
	} {
		apitest.Same(t, "close code", open("Bearer bad").Closed(), 4403)
		socket := open("Bearer " + guest.Token)
		socket.Expect("connection_ack")
		socket.Send("1", "subscribe", vars{"query": "{ me { id name isGuest } }"})
		var me apitest.Player
		socket.Next(&me)
		apitest.Same(t, "me", me, guest.Player)
	}
}

func TestTheLegacySocketProtocolWorks(t *testing.T) {
	socket, _, err := servertest.Once(t).Dial("graphql-ws")
	apitest.Must(t, err)
	socket.Send("", "connection_init", nil)
	socket.Expect("connection_ack")
	socket.Expect("ka")
	socket.Send("1", "start", vars{"query": "subscription { lobbyUpdated { id } }"})
	apitest.Same(t, "event", string(socket.Expect("data").Payload), `{"data":{"lobbyUpdated":[]}}`)
}

func TestASlowGreetingIsCutOff(t *testing.T) {
	p := servertest.Once(t, func(s *servertest.Settings) { s.Timing.Greeting = 50 * time.Millisecond })
	conn, err := net.Dial("tcp", strings.TrimPrefix(p.URL, "http://"))
	apitest.Must(t, err)
	defer conn.Close()
	apitest.Must(t, conn.SetDeadline(time.Now().Add(apitest.Patience)))
	_, _ = io.WriteString(conn, "GET /healthz HTTP/1.1\r\n")
	answer, _ := io.ReadAll(conn)
	apitest.Same(t, "answered unfinished headers", strings.Contains(string(answer), "200 OK"), false)

	// On a busy machine the handshake itself may be too slow.
	var socket apitest.Socket
	apitest.Eventually(t, "a socket", func() bool {
		socket, _, err = p.Dial("graphql-transport-ws")
		return err == nil
	})
	apitest.Same(t, "close code", socket.Closed(), 4408)
}

func TestHeartbeatsGoOutAndASilentPeerIsDropped(t *testing.T) {
	p := servertest.Once(t, func(s *servertest.Settings) { s.Timing.Heartbeat = 200 * time.Millisecond })
	g := p.Create(apitest.Hangman)
	events := openStream(t, p.Client, g)
	for beats := 0; beats < 3; {
		switch events.line() {
		case ":":
			beats++
		case "":
			t.Fatal("the stream ended")
		}
	}
	events.close()

	// A socket that is not being read answers no ping.
	p.Connect()
	apitest.Eventually(t, "both to be dropped", func() bool { return p.Metric("parlor_connections") == 0 })
}

func TestASubscriberThatStopsReadingSlowsNobodyAndIsDropped(t *testing.T) {
	p := servertest.Once(t, func(s *servertest.Settings) { s.Timing.Write, s.Timing.Heartbeat = time.Second, time.Hour })
	g, players := p.Table(apitest.TicTacToe)
	// Long aliases make each event 40 KB, so that a few moves fill the kernel's buffers.
	heavy := `subscription { gameUpdated(id: "` + g.ID + `") { ` + apitest.Numbered(600, strings.Repeat("a", 60)+"%d: id") + `} }`
	stuck := p.Connect()
	for id := range 60 {
		stuck.Send(string(rune('A'+id)), "subscribe", vars{"query": heavy})
	}
	reader := p.Watch(g.ID)
	for i, square := range apitest.Draw {
		g = players[i%2].Mutate("placeMark", apitest.Mark(g.ID, square))
		reader.Until(func(event game) bool { return event.Version == g.Version })
	}
	apitest.Eventually(t, "the stuck socket to be dropped", func() bool {
		players[0].Mutate("rematch", apitest.On(g))
		apitest.Same(t, "offer withdrawn", players[0].DeleteGame(p.Game(p.Game(g.ID).RematchID)), "")
		reader.NextGame()
		return p.Metric("parlor_subscribers") == 1
	})
}

func TestShutdownTellsSubscribersToComeBack(t *testing.T) {
	p := servertest.Once(t)
	g := p.Create(apitest.Hangman)
	socket, events := p.Watch(g.ID), openStream(t, p.Client, g)
	socket.NextGame()
	events.expect("next", `"version":1`)
	closed := make(chan int)
	go func() {
		_, err := socket.Receive()
		closed <- int(websocket.CloseStatus(err))
	}()
	p.Stop()
	apitest.Same(t, "close code", <-closed, 1001)
	for line := events.line(); line != ""; line = events.line() {
		apitest.Same(t, "line before the end", line, ":")
	}
}

func TestASubscriptionThatFindsTheDatabaseAwayIsToldToComeBack(t *testing.T) {
	t.Parallel()
	cluster := storetest.NewCluster(t)
	p := servertest.Start(t, cluster.NewDatabase(t))
	g := p.Create(apitest.Hangman)
	apitest.Must(t, cluster.Stop())
	apitest.Same(t, "close code", p.Watch(g.ID).Closed(), 1013)
	events := openStream(t, p.Client, g)
	for line := events.line(); line != ""; line = events.line() {
		apitest.Same(t, "line before the end", line, ":")
	}
}

// This one is not parallel, because it looks at every goroutine.
func TestGoroutinesEndWhenClientsLeave(t *testing.T) {
	p := servertest.Start(t, storetest.SQLite(t))
	guest := p.Guest()
	g := guest.Create(apitest.Scrabble)
	apitest.CloseIdleConnections()
	baseline := goleak.IgnoreCurrent()
	for _, query := range []string{`gameUpdated(id: "` + g.ID + `")`, "myGamesUpdated", "lobbyUpdated"} {
		socket, events := guest.Subscribe("subscription { "+query+" { id } }"), openStream(t, guest, g)
		socket.Expect("next")
		events.expect("next", "version")
		apitest.Must(t, socket.CloseNow())
		events.close()
	}
	apitest.Eventually(t, "goroutines to end", func() bool {
		return goleak.Find(baseline) == nil
	})
	apitest.Same(t, "counted", []int{p.Metric("parlor_subscribers"), p.Metric("parlor_connections")}, []int{0, 0})
}

func TestNoRackFollowsTheEndOfAToken(t *testing.T) {
	servertest.Each(t, func(t *testing.T, p *servertest.Parlor) {
		account, friend := p.SignUp("omar"), p.Guest()
		bot, tokenID := account.APIToken()
		elsewhere := p.Session(apitest.SignIn("omar", apitest.Password))
		for _, ending := range []struct {
			watcher, by client
			mutation    string
		}{
			{bot, account, `revokeApiToken(id: "` + tokenID + `")`},
			{elsewhere, elsewhere, "signOut"},
			{account, account, `changePassword(currentPassword: "` + apitest.Password + `", newPassword: "a new password") { token }`},
		} {
			g := friend.Mutate("joinGame", apitest.On(account.Create(apitest.Scrabble)))
			socket, stream := ending.watcher.Watch(g.ID), openStream(t, ending.watcher, g)
			apitest.Same(t, "rack", len(socket.NextGame().State.Rack), 7)
			stream.expect("next", `"rack":"`)

			ending.by.Do("mutation { "+ending.mutation+" }", nil, nil)
			friend.Mutate("resign", apitest.On(g))
			apitest.Same(t, "close code", socket.Closed(), 4403)
			stream.expect("next", `{"errors":[`)
			stream.expect("complete", "")
		}
	})
}

func TestASocketAnswersItsOwnSignOutAndThenCloses(t *testing.T) {
	socket := servertest.Once(t).Guest().Subscribe("mutation { signOut }")
	var signedOut bool
	socket.Next(&signedOut)
	apitest.Same(t, "answer", signedOut, true)
	socket.Expect("complete")
	apitest.Same(t, "close code", socket.Closed(), 4403)
}

func TestASocketFollowsARename(t *testing.T) {
	guest := servertest.Once(t).Guest()
	socket := guest.Connect()
	guest.Do(`mutation { changeName(name: "Zo") { id } }`, nil, nil)
	socket.Send("1", "subscribe", vars{"query": "{ me { name } }"})
	var me apitest.Player
	socket.Next(&me)
	apitest.Same(t, "name", me.Name, "Zo")
}
