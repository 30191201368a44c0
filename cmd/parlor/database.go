package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/parlor/parlor/internal/store"
)

const defaultDatabase = "parlor.db"

// database is the flag that every command shares. It is nil unless the host has named a database.
type database struct {
	Database *string `env:"PARLOR_DATABASE" help:"A SQLite file (${database} by default), or a postgres:// URL." placeholder:"FILE|URL"`
}

// location returns the database to use. It never falls back on a file whose games have moved away.
func (d database) location() (string, error) {
	if d.Database != nil {
		return *d.Database, nil
	}
	if moved := movedAway(defaultDatabase); moved != "" {
		return "", fmt.Errorf("%s Set PARLOR_DATABASE to its URL. To use the old file anyway, give --database %s; to go back to it for good, delete %s",
			moved, defaultDatabase, defaultDatabase+movedEnding)
	}
	return defaultDatabase, nil
}

// workOn runs a command, and then says which database it worked on. That goes to standard error,
// since scripts read the output.
func (d database) workOn(work func(location string) error) error {
	location, err := d.location()
	if err != nil {
		return err
	}
	if err := work(location); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Database:", store.Describe(location))
	if moved := movedAway(location); moved != "" {
		fmt.Fprintln(os.Stderr, "Warning:", moved)
	}
	return nil
}

// movedEnding names the note beside a file whose games have moved. Its first line says where to.
// It is a file of its own so that the database, and every backup of it, stays as it was.
const movedEnding = ".moved"

// movedAway returns a sentence if a database has such a note.
func movedAway(location string) string {
	note, err := os.ReadFile(location + movedEnding)
	if err != nil {
		return ""
	}
	destination, _, _ := strings.Cut(string(note), "\n")
	return fmt.Sprintf("%s is out of date: its games were moved to %s.", store.Describe(location), destination)
}

// noteMove leaves a note beside the default file if its games are at location, and returns what
// the host should be told. Serving does this too, for a move that was made from another folder.
func noteMove(ctx context.Context, location string) string {
	if !store.IsPostgres(location) || movedAway(defaultDatabase) != "" || !store.IsLeftBehind(ctx, defaultDatabase, location) {
		return ""
	}
	old := store.Describe(defaultDatabase)
	note := store.Describe(location) + "\nThe games in " + defaultDatabase + " were moved there. Delete this note to use the file again.\n"
	if err := os.WriteFile(old+movedEnding, []byte(note), 0o644); err != nil {
		return fmt.Sprintf("Rename %s, or a command without PARLOR_DATABASE will use it: %v.", old, err)
	}
	return fmt.Sprintf("Wrote %s, so that a command without PARLOR_DATABASE will not use the old file.", old+movedEnding)
}

// forgetMove removes the note from a file that a restore has brought up to date.
func forgetMove(location string) error {
	if movedAway(location) == "" {
		return nil
	}
	return os.Remove(location + movedEnding)
}
