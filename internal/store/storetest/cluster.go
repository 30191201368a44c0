package storetest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Cluster is a scratch PostgreSQL server on loopback.
type Cluster struct {
	bin, dir  string
	address   *net.TCPAddr
	owner     *syscall.Credential // nil unless the tests run as root, which PostgreSQL refuses
	databases atomic.Int32
}

// requirePostgres returns the folder of PostgreSQL's programs: on PATH, or where Debian keeps them.
func requirePostgres(tb testing.TB) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("-short leaves PostgreSQL out")
	}
	if initdb, err := exec.LookPath("initdb"); err == nil {
		// A link on PATH may have been made for only some of the programs.
		if initdb, err = filepath.EvalSymlinks(initdb); err == nil {
			return filepath.Dir(initdb)
		}
	}
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(installed) == 0 {
		Missing(tb, "PostgreSQL")
	}
	return filepath.Dir(installed[len(installed)-1])
}

// NewCluster starts a cluster for one test, which may stop and start it.
func NewCluster(tb testing.TB) *Cluster {
	tb.Helper()
	cluster, err := startCluster(requirePostgres(tb))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := cluster.remove(); err != nil {
			tb.Log(err)
		}
	})
	return cluster
}

func startCluster(bin string) (*Cluster, error) {
	dir, err := os.MkdirTemp("", "parlor-postgres-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{bin: bin, dir: dir}
	if os.Geteuid() == 0 {
		if err := c.giveTo("nobody"); err != nil {
			return nil, err
		}
	}
	if err := c.run("initdb", "--auth=trust", "--username=parlor", "--encoding=UTF8", "--no-locale", "--no-sync"); err != nil {
		return nil, err
	}
	probe, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	c.address, _ = probe.Addr().(*net.TCPAddr)
	return c, errors.Join(probe.Close(), c.Start())
}

func (c *Cluster) giveTo(name string) error {
	account, err := user.Lookup(name)
	if err != nil {
		return err
	}
	uid, uidErr := strconv.ParseUint(account.Uid, 10, 32)
	gid, gidErr := strconv.ParseUint(account.Gid, 10, 32)
	c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	return errors.Join(uidErr, gidErr, os.Chown(c.dir, int(uid), int(gid)))
}

func (c *Cluster) run(program string, args ...string) error {
	command := exec.CommandContext(context.Background(), filepath.Join(c.bin, program), append(args, "-D", filepath.Join(c.dir, "data"))...)
	command.Dir = c.dir
	command.SysProcAttr = &syscall.SysProcAttr{Credential: c.owner}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

// Start starts the server and waits for it. It runs without fsync, since no test cuts the power.
func (c *Cluster) Start() error {
	settings := fmt.Sprintf("-h 127.0.0.1 -p %d -k '' -F -c max_connections=300", c.address.Port)
	return c.run("pg_ctl", "start", "--wait", "--log", filepath.Join(c.dir, "log"), "-o", settings)
}

// Stop ends the server and its connections as a crash would.
func (c *Cluster) Stop() error { return c.run("pg_ctl", "stop", "--wait", "--mode=immediate") }

func (c *Cluster) remove() error { return errors.Join(c.Stop(), os.RemoveAll(c.dir)) }

func (c *Cluster) url(database string) string {
	return fmt.Sprintf("postgres://parlor@%s/%s?sslmode=disable", c.address, database)
}

// NewDatabase returns the URL of an empty database.
func (c *Cluster) NewDatabase(tb testing.TB) string {
	tb.Helper()
	name := fmt.Sprint("test", c.databases.Add(1))
	conn, err := pgx.Connect(tb.Context(), c.url("postgres"))
	if err != nil {
		tb.Fatal(err)
	}
	defer conn.Close(tb.Context())
	if _, err := conn.Exec(tb.Context(), "CREATE DATABASE "+name+" TEMPLATE template0"); err != nil {
		tb.Fatal(err)
	}
	return c.url(name)
}

// psqlCommands are the lines of a dump that only psql understands.
var psqlCommands = regexp.MustCompile(`(?m)^\\.*\n`)

// Dump returns pg_dump's account of a database, as plain SQL that any user can load.
func Dump(tb testing.TB, url string) []byte {
	tb.Helper()
	program := filepath.Join(requirePostgres(tb), "pg_dump")
	if _, err := os.Stat(program); err != nil {
		Missing(tb, "pg_dump")
	}
	command := exec.CommandContext(tb.Context(), program, "--inserts", "--no-owner", "--no-privileges", url)
	command.Stderr = tb.Output()
	dump, err := command.Output()
	if err != nil {
		tb.Fatal("pg_dump:", err)
	}
	return psqlCommands.ReplaceAll(dump, nil)
}
