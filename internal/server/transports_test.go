package server_test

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
	must(t, err)
	request.Close = true
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // Cancelling closes it.
	must(t, err)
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
	p := once(t)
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
		must(t, err)
		for _, message := range broken.messages {
			must(t, socket.Write(t.Context(), websocket.MessageText, []byte(message)))
		}
		for err == nil {
			_, err = socket.Receive()
		}
		same(t, name, int(websocket.CloseStatus(err)), broken.code)
	}
}

func TestASocketOutlivesItsOperations(t *testing.T) {
	p := once(t)
	g := p.Create(hangmanInput)
	socket := p.Watch(g.ID)
	socket.NextGame()
	socket.Send("1", "complete", nil)
	apitest.Eventually(t, "the subscription to end", func() bool { return p.metric("parlor_subscribers") == 0 })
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
	guest := once(t).Guest()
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
		same(t, "close code", open("Bearer bad").Closed(), 4403)
		socket := open("Bearer " + guest.Token)
		socket.Expect("connection_ack")
		socket.Send("1", "subscribe", vars{"query": "{ me { id name isGuest } }"})
		var me apitest.Player
		socket.Next(&me)
		same(t, "me", me, guest.Player)
	}
}

func TestTheLegacySocketProtocolWorks(t *testing.T) {
	socket, _, err := once(t).Dial("graphql-ws")
	must(t, err)
	socket.Send("", "connection_init", nil)
	socket.Expect("connection_ack")
	socket.Send("1", "start", vars{"query": "subscription { lobbyUpdated { id } }"})
	same(t, "event", string(socket.Expect("data").Payload), `{"data":{"lobbyUpdated":[]}}`)
}

func TestASlowGreetingIsCutOff(t *testing.T) {
	p := once(t, func(s *settings) { s.Timing.Greeting = 50 * time.Millisecond })
	conn, err := net.Dial("tcp", strings.TrimPrefix(p.URL, "http://"))
	must(t, err)
	defer conn.Close()
	must(t, conn.SetDeadline(time.Now().Add(apitest.Patience)))
	_, _ = io.WriteString(conn, "GET /healthz HTTP/1.1\r\n")
	answer, _ := io.ReadAll(conn)
	same(t, "answered unfinished headers", strings.Contains(string(answer), "200 OK"), false)

	// On a busy machine the handshake itself may be too slow.
	var socket apitest.Socket
	apitest.Eventually(t, "a socket", func() bool {
		socket, _, err = p.Dial("graphql-transport-ws")
		return err == nil
	})
	same(t, "close code", socket.Closed(), 4408)
}

func TestHeartbeatsGoOutAndASilentPeerIsDropped(t *testing.T) {
	p := once(t, func(s *settings) { s.Timing.Heartbeat = 200 * time.Millisecond })
	g := p.Create(hangmanInput)
	events := openStream(t, p.client, g)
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
	apitest.Eventually(t, "both to be dropped", func() bool { return p.metric("parlor_connections") == 0 })
}

func TestASubscriberThatStopsReadingSlowsNobodyAndIsDropped(t *testing.T) {
	p := once(t, func(s *settings) { s.Timing.Write, s.Timing.Heartbeat = time.Second, time.Hour })
	g, players := p.Table(ticTacToeInput)
	// Long aliases make each event 40 KB, so that a few moves fill the kernel's buffers.
	heavy := `subscription { gameUpdated(id: "` + g.ID + `") { ` + numbered(600, strings.Repeat("a", 60)+"%d: id") + `} }`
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
		players[0].Mutate("rematch", on(g))
		same(t, "offer withdrawn", deleteGame(players[0], p.Game(p.Game(g.ID).RematchID)), "")
		reader.NextGame()
		return p.metric("parlor_subscribers") == 1
	})
}

func TestShutdownTellsSubscribersToComeBack(t *testing.T) {
	p := once(t)
	g := p.Create(hangmanInput)
	socket, events := p.Watch(g.ID), openStream(t, p.client, g)
	socket.NextGame()
	events.expect("next", `"version":1`)
	closed := make(chan int)
	go func() {
		_, err := socket.Receive()
		closed <- int(websocket.CloseStatus(err))
	}()
	p.stop()
	same(t, "close code", <-closed, 1001)
	for line := events.line(); line != ""; line = events.line() {
		same(t, "line before the end", line, ":")
	}
}

func TestASubscriptionThatFindsTheDatabaseAwayIsToldToComeBack(t *testing.T) {
	t.Parallel()
	cluster := storetest.NewCluster(t)
	p := start(t, cluster.NewDatabase(t))
	g := p.Create(hangmanInput)
	must(t, cluster.Stop())
	same(t, "close code", p.Watch(g.ID).Closed(), 1013)
	events := openStream(t, p.client, g)
	for line := events.line(); line != ""; line = events.line() {
		same(t, "line before the end", line, ":")
	}
}

// This one is not parallel, because it looks at every goroutine.
func TestGoroutinesEndWhenClientsLeave(t *testing.T) {
	p := start(t, storetest.SQLite(t))
	guest := p.Guest()
	g := guest.Create(scrabbleInput)
	apitest.CloseIdleConnections()
	baseline := goleak.IgnoreCurrent()
	for _, query := range []string{`gameUpdated(id: "` + g.ID + `")`, "myGamesUpdated", "lobbyUpdated"} {
		socket, events := guest.Subscribe("subscription { "+query+" { id } }"), openStream(t, guest, g)
		socket.Expect("next")
		events.expect("next", "version")
		must(t, socket.CloseNow())
		events.close()
	}
	apitest.Eventually(t, "goroutines to end", func() bool {
		return goleak.Find(baseline) == nil
	})
	same(t, "counted", []int{p.metric("parlor_subscribers"), p.metric("parlor_connections")}, []int{0, 0})
}
