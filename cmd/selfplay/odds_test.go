package main

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestFittingFindsTheOddsThatMadeTheResults(t *testing.T) {
	const scale = 40
	tempo := []float64{25, 10}
	random := rand.New(rand.NewPCG(1, 1))
	samples := make([]sample, 300)
	for i := range samples {
		s := sample{leads: []int{random.IntN(200) - 120, random.IntN(200) - 120}, equity: 30, won: []float64{1, 0, 0}}
		for k, lead := range s.leads {
			s.won[1+k] = math.Exp((tempo[k] - float64(lead) - s.equity) / scale)
		}
		total := s.won[0] + s.won[1] + s.won[2]
		for k := range s.won {
			s.won[k] /= total
		}
		samples[i] = s
	}
	if gotScale, got := fit(samples, 3); gotScale != scale || got[0] != tempo[0] || got[1] != tempo[1] {
		t.Errorf("got a scale of %v and the tempos %v", gotScale, got)
	}
}
