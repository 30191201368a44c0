package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/store"
)

type backupCommand struct {
	File  string `arg:"" help:"The file to write. It is a SQLite database, whichever kind it is taken from."`
	Force bool   `help:"Replace the file if it exists."`
}

func (c backupCommand) Run(ctx context.Context, shared database) error {
	return shared.workOn(func(location string) error {
		if err := store.Backup(ctx, store.Transfer{Database: location, File: c.File, Force: c.Force, Progress: showProgress()}); err != nil {
			return err
		}
		// The disk may be full, which is when a backup matters most.
		if err := host.LogBackup(ctx, location); err != nil {
			fmt.Fprintln(os.Stderr, "Warning: the backup could not be noted in the hosts' log:", oneLine(err))
		}
		_, err := fmt.Println("Wrote and verified", c.File)
		return err
	})
}

type restoreCommand struct {
	File  string `arg:"" help:"A file that parlor backup wrote."`
	Force bool   `help:"Replace the database even if it holds players, games or scores."`
}

func (c restoreCommand) Run(ctx context.Context, shared database) error {
	return shared.workOn(func(location string) error {
		if err := store.Restore(ctx, store.Transfer{Database: location, File: c.File, Force: c.Force, Progress: showProgress()}); err != nil {
			return err
		}
		if _, err := fmt.Println("Verified and restored", c.File); err != nil {
			return err
		}
		if news := noteMove(ctx, location); news != "" {
			fmt.Fprintln(os.Stderr, news)
		}
		return forgetMove(location)
	})
}

// showProgress draws a bar on a terminal, and elsewhere prints a line for each tenth.
func showProgress() store.Progress {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(done, total int64) {
			if done*10/total > (done-1)*10/total {
				fmt.Printf("Copied %d of %d rows\n", done, total)
			}
		}
	}
	var bar *progressbar.ProgressBar
	return func(done, total int64) {
		if bar == nil {
			bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription("Copying rows"),
				progressbar.OptionShowCount(), progressbar.OptionFullWidth(), progressbar.OptionThrottle(100*time.Millisecond),
				progressbar.OptionOnCompletion(func() { fmt.Fprintln(os.Stderr) }))
		}
		_ = bar.Set64(done) // A bar that cannot be drawn is no reason to stop.
	}
}
