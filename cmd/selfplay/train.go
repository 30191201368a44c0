package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/parlor/parlor/engine/scrabble/training"
)

type train struct {
	Seed   uint64 `default:"1" help:"The seed of all the games."`
	Rounds []int  `default:"200,300,500,800,1200,6000" help:"The number of games in each round."`
	Output string `help:"Where to write the table, if not over the one that is built in." placeholder:"FILE"`
}

// Run trains a table from nothing and writes it.
func (t *train) Run(ctx context.Context, j job) error {
	if len(t.Rounds) == 0 || slices.Min(t.Rounds) < 1 {
		return errors.New("--rounds needs at least one game in each round")
	}
	t.Output = cmp.Or(t.Output, "engine/scrabble/internal/leaves/weights/"+j.words.Language()+".bin")
	if _, err := os.Stat(filepath.Dir(t.Output)); err != nil {
		return fmt.Errorf("run this in the repository's top folder, or give --output: %w", err)
	}
	games := 0
	for _, round := range t.Rounds {
		games += round
	}
	table, err := training.Leaves(ctx, j.words, training.Plan{Seed: t.Seed, Rounds: t.Rounds, Played: j.progress("Training", games)})
	if err != nil {
		return err
	}
	if err := os.WriteFile(t.Output, table, 0o600); err != nil {
		return err
	}
	_, err = fmt.Fprintf(j.results, "Wrote %s after %d games.\n", t.Output, games)
	return err
}
