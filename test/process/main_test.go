// Package process tests the real binary: what happens when it is killed, starved, doubled or proxied.
//
// The tests build it, unless PARLOR_BIN names one that is newer than the source.
package process

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/internal/store/storetest"
)

const root = "../.."

// scratch is a folder for what the tests share.
var scratch string

func TestMain(m *testing.M) {
	// Most of these tests wait on a clock, so more of them fit than there are cores. The command line still wins.
	err := flag.Set("test.parallel", "6")
	if err == nil {
		scratch, err = os.MkdirTemp("", "parlor-process-")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := storetest.Run(m)
	_ = os.RemoveAll(scratch)
	os.Exit(code)
}

// binary runs inside a test and not in TestMain, where go test's cache would not see which files it depends on.
var binary = sync.OnceValues(func() (string, error) {
	newest, err := newestSource()
	if err != nil {
		return "", err
	}
	if given := os.Getenv("PARLOR_BIN"); given != "" {
		info, err := os.Stat(given)
		if err != nil {
			return "", err
		}
		if info.ModTime().Before(newest.ModTime()) {
			return "", fmt.Errorf("PARLOR_BIN is older than %s", newest.Name())
		}
		return filepath.Abs(given)
	}
	built := filepath.Join(scratch, "parlor")
	if output, err := exec.CommandContext(context.Background(), "go", "build", "-o", built, root+"/cmd/parlor").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return built, nil
})

func newestSource() (newest fs.FileInfo, err error) {
	for _, source := range []string{"go.mod", "cmd/parlor", "engine", "ent", "graph", "internal", "webapp/webapp.go", "webapp/files.go"} {
		err := filepath.Walk(filepath.Join(root, source), func(path string, info fs.FileInfo, err error) error {
			if err == nil && !info.IsDir() && !strings.HasSuffix(path, "_test.go") && (newest == nil || info.ModTime().After(newest.ModTime())) {
				newest = info
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return newest, nil
}

// shortWords is the servers' word list unless a test gives another. It is enough to play with, and
// spares each start the preparing of the whole English list.
var shortWords = sync.OnceValue(func() []byte {
	words := slices.DeleteFunc(slices.Collect(lexicon.English().All()), func(word string) bool { return len(word) > 3 })
	return []byte(strings.Join(words, "\n"))
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tempFile(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.2000s", part, text)
		}
	}
}
