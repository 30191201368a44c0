package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
)

type odds struct {
	Seed   uint64 `default:"3000" help:"The seed of all the games."`
	Games  int    `default:"4000" help:"The number of games for each number of players."`
	Output string `help:"Where to write the odds. Default: the language's file in engine/scrabble/internal/analysis/odds." placeholder:"FILE"`
}

// stages holds the least number of tiles in the bag at each stage of a game, which gets odds of its own.
var stages = []int{70, 55, 42, 30, 20, 13, 8, 4, 1, 0}

// Run fits the odds of each stage for each number of players, and writes them.
func (o *odds) Run(ctx context.Context, j job) error {
	if o.Games < 1 {
		return errors.New("--games must be at least 1")
	}
	o.Output = cmp.Or(o.Output, "engine/scrabble/internal/analysis/odds/"+j.words.Language()+".json")
	if _, err := os.Stat(filepath.Dir(o.Output)); err != nil {
		return fmt.Errorf("run this in the repository's top folder, or give --output: %w", err)
	}
	file := []byte("[")
	for seats := 2; seats <= 4; seats++ {
		samples, err := j.sample(ctx, o.Seed, o.Games, seats)
		if err != nil {
			return err
		}
		byStage := make([][]sample, len(stages))
		for _, s := range samples {
			// Going out against one opponent decides the game, and needs no odds.
			if stage := slices.IndexFunc(stages, func(bag int) bool { return s.bag >= bag }); seats > 2 || !s.out {
				byStage[stage] = append(byStage[stage], s)
			}
		}
		for stage, bag := range stages {
			scale, tempo := fit(byStage[stage], seats)
			list, err := json.Marshal(tempo)
			if err != nil {
				return fmt.Errorf("these games are too few to fit: %w", err)
			}
			file = fmt.Appendf(file, "\n  { \"bag\": %d, \"scale\": %g, \"tempo\": %s },", bag, scale, bytes.ReplaceAll(list, []byte(","), []byte(", ")))
		}
	}
	if err := os.WriteFile(o.Output, append(file[:len(file)-1], "\n]\n"...), 0o600); err != nil {
		return err
	}
	_, err := fmt.Fprintf(j.results, "Wrote %s after %d games.\n", o.Output, 3*o.Games)
	return err
}

// fit finds the scale and the tempos under which the results are likeliest, by Newton's method on one weight at a time.
//
// The mover's strength is 0. That of opponent i is weights[i] less weights[0] times the mover's lead with its equity.
func fit(samples []sample, seats int) (scale float64, tempo []float64) {
	const sweeps = 60
	weights := make([]float64, seats)
	for step := range sweeps * seats {
		// The curvature starts at 1 so that a stage with few samples takes small steps.
		which, slope, curvature := step%seats, 0.0, 1.0
		for _, s := range samples {
			total, mean, square := 1.0, 0.0, 0.0
			for i, lead := range s.leads {
				behind, feature := -float64(lead)-s.equity, 0.0
				switch which {
				case 0:
					feature = behind
				case 1 + i:
					feature = 1
				}
				strength := math.Exp(weights[1+i] + weights[0]*behind)
				total, mean, square = total+strength, mean+strength*feature, square+strength*feature*feature
				slope += s.won[1+i] * feature
			}
			slope -= mean / total
			curvature += square/total - mean*mean/(total*total)
		}
		weights[which] += slope / curvature
	}
	tenths := func(value float64) float64 { return math.Round(10*value) / 10 }
	for _, weight := range weights[1:] {
		tempo = append(tempo, tenths(weight/weights[0]))
	}
	return tenths(1 / weights[0]), tempo
}
