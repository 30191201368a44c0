package main

import (
	"fmt"
	"math"
	"time"
)

// z95 is how many standard errors lie either side of the middle of a 95% interval.
const z95 = 1.96

// summarize writes the cells of one line of the report, parted by tabs.
func summarize(outcomes []outcome) string {
	var won float64
	var scores, otherScores []float64
	var turns int
	var thought, longest time.Duration
	for _, o := range outcomes {
		won += o.won
		scores, otherScores = append(scores, o.score), append(otherScores, o.otherScore)
		turns, thought, longest = turns+o.turns, thought+o.thought, max(longest, o.longest)
	}
	games := float64(len(outcomes))
	low, high := wilson(won/games, games)
	return fmt.Sprintf("%d\t%.1f%% (%.1f to %.1f)\t%s\t%s\t%.1f ms\t%.1f ms",
		len(outcomes), 100*won/games, 100*low, 100*high, meanWithMargin(scores), meanWithMargin(otherScores),
		1000*thought.Seconds()/float64(turns), 1000*longest.Seconds())
}

// wilson returns the 95% score interval of a share, which stays honest near 0 and 1.
func wilson(share, trials float64) (low, high float64) {
	pull := z95 * z95 / trials
	middle, reach := share+pull/2, math.Sqrt(pull*share*(1-share)+pull*pull/4)
	return max(0, middle-reach) / (1 + pull), (middle + reach) / (1 + pull)
}

// meanWithMargin writes the mean of two or more values, and half the width of its 95% interval.
func meanWithMargin(values []float64) string {
	count := float64(len(values))
	var mean, squares float64
	for _, value := range values {
		mean += value / count
	}
	for _, value := range values {
		squares += (value - mean) * (value - mean)
	}
	return fmt.Sprintf("%.1f ± %.1f", mean, z95*math.Sqrt(squares/(count-1)/count))
}
