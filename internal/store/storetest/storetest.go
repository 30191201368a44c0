// Package storetest gives tests scratch databases of both kinds.
package storetest

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

var shared struct {
	once    sync.Once
	cluster *Cluster
	err     error
}

// Run runs a package's tests, then removes the PostgreSQL cluster if one was started. Call it from TestMain.
func Run(m *testing.M) int {
	code := m.Run()
	if shared.cluster != nil {
		if err := shared.cluster.remove(); err != nil {
			fmt.Fprintln(os.Stderr, "removing the scratch cluster:", err)
		}
	}
	return code
}

// Each runs a test on an empty SQLite file and on an empty PostgreSQL database, in parallel.
func Each(t *testing.T, test func(t *testing.T, database string)) {
	t.Helper()
	t.Parallel()
	for name, empty := range map[string]func(testing.TB) string{"sqlite": SQLite, "postgres": Postgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, empty(t))
		})
	}
}

// SQLite returns the path of a file that does not exist yet.
func SQLite(tb testing.TB) string {
	tb.Helper()
	return filepath.Join(tb.TempDir(), "parlor.db")
}

// Postgres returns the URL of an empty database in a cluster that the package's tests share.
func Postgres(tb testing.TB) string {
	tb.Helper()
	bin := requirePostgres(tb)
	shared.once.Do(func() { shared.cluster, shared.err = startCluster(bin) })
	if shared.err != nil {
		tb.Fatal(shared.err)
	}
	return shared.cluster.NewDatabase(tb)
}

// Missing skips a test for want of a program, except in CI, where nothing may be skipped.
func Missing(tb testing.TB, program string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf("%s is not installed", program)
	}
	tb.Skipf("%s is not installed", program)
}
