package main

import (
	"context"
	"errors"
	"fmt"
	"text/tabwriter"
)

type calibration struct {
	Seed  uint64 `default:"4000" help:"The seed of all the games. It should not be one that the odds were fitted with."`
	Games int    `default:"2000" help:"The number of games for each number of players."`
	Seats []int  `default:"2,3,4" enum:"2,3,4" help:"The numbers of players to measure."`
}

// Run prints, for each tenth of the range, the mean chance that moves were given and how often they won.
func (c *calibration) Run(ctx context.Context, j job) error {
	if c.Games < 1 {
		return errors.New("--games must be at least 1")
	}
	report := []byte("Players\tChance\tMoves\tForecast\tWon\n")
	for _, seats := range c.Seats {
		samples, err := j.sample(ctx, c.Seed, c.Games, seats)
		if err != nil {
			return err
		}
		var tenths [10]struct{ moves, chance, won float64 }
		for _, s := range samples {
			tenth := &tenths[min(int(10*s.chance), 9)]
			tenth.moves, tenth.chance, tenth.won = tenth.moves+1, tenth.chance+s.chance, tenth.won+s.won[0]
		}
		for i, tenth := range tenths {
			if tenth.moves > 0 {
				report = fmt.Appendf(report, "%d\t%d to %d%%\t%.0f\t%.1f%%\t%.1f%%\n",
					seats, 10*i, 10*i+10, tenth.moves, 100*tenth.chance/tenth.moves, 100*tenth.won/tenth.moves)
			}
		}
	}
	table := tabwriter.NewWriter(j.results, 0, 0, 2, ' ', 0)
	_, err := table.Write(report)
	return errors.Join(err, table.Flush())
}
