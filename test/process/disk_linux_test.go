package process

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/parlor/parlor/internal/store/storetest"
)

func TestPlayResumesAfterTheDiskWasFull(t *testing.T) {
	t.Parallel()
	const size = 4 << 20
	disk := t.TempDir()
	if err := unix.Mount("tmpfs", disk, "tmpfs", 0, "size=4m"); err != nil {
		t.Logf("no tmpfs (%v), so a limit on file sizes stands in for it", err)
		rideOutASizeLimit(t)
		return
	}
	t.Cleanup(func() { must(t, unix.Unmount(disk, unix.MNT_DETACH)) })
	database, ballast := filepath.Join(disk, "parlor.db"), filepath.Join(disk, "ballast")
	rideOut(t, start(t, database), database, func() {
		if err := os.WriteFile(ballast, make([]byte, size), 0o600); !errors.Is(err, unix.ENOSPC) {
			t.Fatalf("filling the disk gave %v", err)
		}
		wantText(t, refused(t, database, "backup", filepath.Join(disk, "backup.db")), "full")
		if left, _ := filepath.Glob(filepath.Join(disk, "backup*")); len(left) > 0 {
			t.Errorf("a failed backup left %q", left)
		}
		// Another disk still takes one.
		run(t, database, "backup", storetest.SQLite(t))
	}, func() { must(t, os.Remove(ballast)) })
}

func TestPlayResumesAfterAWriteWasCutShort(t *testing.T) {
	t.Parallel()
	rideOutASizeLimit(t)
}

// rideOutASizeLimit lets the WAL grow by a page and a half, which is part of a move.
func rideOutASizeLimit(t *testing.T) {
	t.Helper()
	database := storetest.SQLite(t)
	s := start(t, database)
	var before unix.Rlimit
	must(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &before))
	rideOut(t, s, database, func() {
		wal, err := os.Stat(database + "-wal")
		must(t, err)
		must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(wal.Size()) + 6000, Max: before.Max}, nil))
	}, func() { must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &before, nil)) })
}

func TestADiskThatTakesNoWriteGivesBackItsTime(t *testing.T) {
	t.Parallel()
	s := start(t, storetest.SQLite(t))
	wantTimeBack(t, s, func() *server {
		var before unix.Rlimit
		must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: unix.RLIM_INFINITY}, &before))
		time.Sleep(outage)
		must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &before, nil))
		return s
	})
}
