package process

import (
	"bufio"
	"context"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/apitest"
)

// unnamed stands for a database when a command is given no PARLOR_DATABASE.
const unnamed = ""

// folders has the folder that each test's commands run in.
var folders sync.Map

// folderOf returns a folder that was empty when the test began.
func folderOf(t *testing.T) string {
	t.Helper()
	folder, _ := folders.LoadOrStore(t, t.TempDir())
	return folder.(string)
}

// command prepares a run of the binary in the test's folder, without the developer's own settings.
func command(ctx context.Context, t *testing.T, database string, args ...string) *exec.Cmd {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves the real binary out")
	}
	path, err := binary()
	must(t, err)
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir = folderOf(t)
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "PARLOR_") }),
		"PARLOR_LISTEN=127.0.0.1:0", "PARLOR_RATE_LIMITS=false", "PARLOR_LEXICON="+tempFile(t, "short.txt", shortWords()))
	if database != unnamed {
		cmd.Env = append(cmd.Env, "PARLOR_DATABASE="+database)
	}
	return cmd
}

func finish(t *testing.T, database string, args []string) (code int, stdout, stderr string) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cmd := command(ctx, t, database, args...)
	defer time.AfterFunc(apitest.Patience, cancel).Stop()
	var out, log strings.Builder
	cmd.Stdout, cmd.Stderr = &out, &log
	_ = cmd.Run() // The exit code says more.
	return cmd.ProcessState.ExitCode(), out.String(), log.String()
}

func succeed(t *testing.T, database string, args []string) (stdout, stderr string) {
	t.Helper()
	code, stdout, stderr := finish(t, database, args)
	if code != 0 {
		t.Fatalf("parlor %q exited with %d: %s", args, code, stderr)
	}
	return stdout, stderr
}

// run runs a command that must succeed, and returns what it printed.
func run(t *testing.T, database string, args ...string) string {
	t.Helper()
	stdout, _ := succeed(t, database, args)
	return stdout
}

// refused runs a command that must fail with one line, and returns that.
func refused(t *testing.T, database string, args ...string) string {
	t.Helper()
	code, stdout, stderr := finish(t, database, args)
	if code != 1 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.HasPrefix(stderr, "parlor: ") {
		t.Errorf("parlor %q should exit with 1 and one line, not %d and:\n%s%s", args, code, stdout, stderr)
	}
	return stderr
}

// server is a running `parlor serve`, and a caller of it without a token.
type server struct {
	apitest.Client

	t      *testing.T
	cmd    *exec.Cmd
	log    apitest.Log
	exited chan struct{}
}

// launch starts a server without waiting for it. It is killed when the test ends.
func launch(t *testing.T, database string, flags ...string) *server {
	t.Helper()
	s := &server{Client: apitest.Client{TB: t}, t: t, cmd: command(t.Context(), t, database, flags...), exited: make(chan struct{})}
	s.cmd.Stderr = &s.log
	must(t, s.cmd.Start())
	go func() {
		_ = s.cmd.Wait() // exitCode reports it.
		close(s.exited)
	}()
	t.Cleanup(func() {
		if s.kill(); t.Failed() {
			t.Logf("the log of %s:\n%.4000s", s.URL, s.log.String())
		}
	})
	return s
}

var servingAt = regexp.MustCompile(`address"?[=:]"?(http://[^\s"]*)/[\s"]`)

func (s *server) ready() *server {
	s.t.Helper()
	apitest.Eventually(s.t, "the server to start", func() bool {
		select {
		case <-s.exited:
			s.t.Fatal("the server did not start")
		default:
		}
		if found := servingAt.FindStringSubmatch(s.log.String()); found != nil {
			s.URL = found[1]
		}
		return s.URL != ""
	})
	return s
}

func start(t *testing.T, database string, flags ...string) *server {
	t.Helper()
	return launch(t, database, flags...).ready()
}

// kill is kill -9.
func (s *server) kill() {
	_ = s.cmd.Process.Kill() // It may have ended already.
	<-s.exited
}

func (s *server) exitCode() int {
	s.t.Helper()
	select {
	case <-s.exited:
	case <-time.After(apitest.Patience):
		s.t.Fatal("the server did not exit")
	}
	return s.cmd.ProcessState.ExitCode()
}

// address returns the host and port.
func (s *server) address() string { return strings.Split(s.URL, "/")[2] }

func get(t *testing.T, c apitest.Client, path string) apitest.Response {
	t.Helper()
	response, err := c.HTTP(http.MethodGet, path, "")
	must(t, err)
	return response
}

func wantStatus(t *testing.T, c apitest.Client, path string, want int) {
	t.Helper()
	if got := get(t, c, path).Status; got != want {
		t.Errorf("%s answered %d, not %d", path, got, want)
	}
}

// metric returns the value of a series, or 0 if it is missing.
func (s *server) metric(series string) float64 {
	s.t.Helper()
	_, rest, _ := strings.Cut(string(get(s.t, s.Client, "/metrics").Body), "\n"+series+" ")
	text, _, _ := strings.Cut(rest, "\n")
	value, _ := strconv.ParseFloat(text, 64)
	return value
}

// events is a subscription over server-sent events.
type events struct{ *bufio.Scanner }

func watchEvents(t *testing.T, c apitest.Client, gameID string) events {
	t.Helper()
	body := `{"query": "subscription { gameUpdated(id: \"` + gameID + `\") { version } }"}`
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, c.URL+"/graphql", strings.NewReader(body))
	must(t, err)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "text/event-stream")
	response, err := (&http.Client{Timeout: apitest.Patience}).Do(request)
	must(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	return events{bufio.NewScanner(response.Body)}
}

// next returns the data of the next event, or "the end".
func (e events) next() string {
	for e.Scan() {
		if data, ok := strings.CutPrefix(e.Text(), "data:"); ok {
			return data
		}
	}
	if e.Err() != nil {
		return e.Err().Error()
	}
	return "the end"
}
