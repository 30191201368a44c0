package process

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/parlor/parlor/internal/apitest"
	"github.com/parlor/parlor/internal/store/storetest"
)

func hostingPage(t *testing.T) string {
	t.Helper()
	return string(readFile(t, root+"/docs/hosting.md"))
}

// documented returns the part of the hosting page that the pattern's group matches.
func documented(t *testing.T, pattern string) string {
	t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(hostingPage(t))
	if found == nil {
		t.Fatalf("docs/hosting.md has nothing like %s", pattern)
	}
	return found[1]
}

func TestEveryFlagIsDocumented(t *testing.T) {
	t.Parallel()
	help := run(t, storetest.SQLite(t), "--help")
	wantText(t, help, "--database", "PARLOR_LISTEN")
	for _, name := range regexp.MustCompile(`--[a-z-]+|PARLOR_\w+`).FindAllString(strings.ReplaceAll(help, "--help", ""), -1) {
		wantText(t, hostingPage(t), "| `"+name+"` |")
	}
}

func TestMetricsFollowPlayAndAreDocumented(t *testing.T) {
	t.Parallel()
	s := start(t, storetest.SQLite(t))
	g, players := s.Table(apitest.Vars{"kind": "TIC_TAC_TOE", "opponents": []string{"EASY_BOT"}})
	socket := s.Watch(g.ID)
	players[0].Step(g.ID)
	socket.Until(func(seen apitest.Game) bool { return seen.Version == g.Version+2 })
	for series, want := range map[string]float64{
		`parlor_moves_total{kind="TIC_TAC_TOE"}`: 2, `parlor_operation_seconds_count{operation="mutation"}`: 3,
		"parlor_connections": 1, "parlor_subscribers": 1, "parlor_bot_queue": 0, "parlor_cached_games": 1,
	} {
		apitest.Eventually(t, fmt.Sprint(series, " to be ", want), func() bool { return s.metric(series) == want })
	}
	if writes := s.metric("parlor_commit_batch_size_sum"); writes < 4 {
		t.Errorf("%v writes were counted", writes)
	}
	must(t, socket.CloseNow())
	apitest.Eventually(t, "the subscriber to be gone", func() bool { return s.metric("parlor_connections")+s.metric("parlor_subscribers") == 0 })

	served, name := string(get(t, s.Client, "/metrics").Body), regexp.MustCompile("(?:# TYPE |\\| `)(parlor_\\w+)")
	for _, found := range name.FindAllStringSubmatch(served, -1) {
		wantText(t, hostingPage(t), "| `"+found[1]+"` |")
	}
	for _, found := range name.FindAllStringSubmatch(hostingPage(t), -1) {
		wantText(t, served, "# TYPE "+found[1]+" ")
	}
}

// freeAddresses returns two ports on loopback.
func freeAddresses(t *testing.T) (addresses [2]string) {
	t.Helper()
	for i := range addresses {
		probe, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
		must(t, err)
		defer probe.Close()
		addresses[i] = probe.Addr().String()
	}
	return addresses
}

// startNginx runs the documented config, with other ports and certificate, and a port without TLS added.
func startNginx(t *testing.T, upstream string) (plainURL, secureURL string, trusting *http.Client) {
	t.Helper()
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		if nginx, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			storetest.Missing(t, "nginx")
		}
	}
	// It is here to lend its certificate, and a client that trusts that.
	lender := httptest.NewTLSServer(http.NotFoundHandler())
	t.Cleanup(lender.Close)
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	ports := freeAddresses(t)
	site := documented(t, "(?s)```nginx\n(.*?)```")
	for theirs, ours := range map[string]string{
		"listen 443 ssl": fmt.Sprintf("listen %s; listen %s ssl", ports[0], ports[1]),
		"127.0.0.1:8080": upstream,
		"/etc/letsencrypt/live/club.example/fullchain.pem": tempFile(t, "cert.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})),
		"/etc/letsencrypt/live/club.example/privkey.pem":   tempFile(t, "key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	} {
		if !strings.Contains(site, theirs) {
			t.Fatalf("the documented config no longer has %q", theirs)
		}
		site = strings.Replace(site, theirs, ours, 1)
	}
	config := tempFile(t, "nginx.conf", []byte(`daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
		http {
			access_log off;
			client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
		`+site+"}"))
	var log apitest.Log
	cmd := exec.CommandContext(t.Context(), nginx, "-p", t.TempDir(), "-e", "stderr", "-c", config)
	cmd.Stderr = &log
	must(t, cmd.Start())
	t.Cleanup(func() {
		if _ = cmd.Wait(); t.Failed() {
			t.Log("nginx:", log.String())
		}
	})
	apitest.Eventually(t, "nginx to start", func() bool {
		_, err := apitest.Client{URL: "http://" + ports[0]}.HTTP(http.MethodGet, "/games/healthz", "")
		return err == nil
	})
	return "http://" + ports[0], "https://" + ports[1], lender.Client()
}

func TestTheDocumentedNginxConfigServesUnderABasePath(t *testing.T) {
	t.Parallel()
	s := start(t, storetest.SQLite(t), strings.Fields(documented(t, `\nparlor (serve --base-path .*)`))...)
	plain, secure, trusting := startNginx(t, s.address())
	// A browser says which page is calling, and the server compares that with Host.
	visitor := apitest.Client{TB: t, URL: plain + "/games", Header: http.Header{"Origin": {plain}}}

	for _, page := range []string{"", "/", "/play/anything"} {
		wantText(t, string(get(t, visitor, page).Body), `<base href="/games/"`)
	}
	wantStatus(t, visitor, "/readyz", http.StatusOK)
	for _, private := range []string{"/metrics", "//metrics", "/%6detrics"} {
		wantStatus(t, visitor, private, http.StatusNotFound)
	}
	wantStatus(t, s.At("http://"+s.address()), "/metrics", http.StatusOK)

	g, players := visitor.Table(ticTacToe)
	socket, stream := players[1].Watch(g.ID), watchEvents(t, visitor, g.ID)
	for i := range 3 {
		if seen := socket.NextGame(); seen.Version != g.Version {
			t.Errorf("the socket shows version %d, not %d", seen.Version, g.Version)
		}
		wantText(t, stream.next(), fmt.Sprintf(`"version":%d`, g.Version))
		g = players[i%2].Step(g.ID)
	}

	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, secure+"/games/graphql",
		strings.NewReader(`{"query": "mutation { signInAsGuest { player { id } } }"}`))
	must(t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Parlor-Session": {"cookie"}}
	response, err := trusting.Do(request)
	must(t, err)
	defer response.Body.Close()
	wantText(t, response.Header.Get("Set-Cookie"), "Path=/games/", "Secure", "HttpOnly")
	//nolint:bodyclose // The library closes it.
	conn, _, err := websocket.Dial(t.Context(), secure+"/games/graphql", &websocket.DialOptions{
		HTTPClient: trusting, Subprotocols: []string{"graphql-transport-ws"}, HTTPHeader: http.Header{"Origin": {secure}},
	})
	must(t, err)
	must(t, conn.CloseNow())
}
