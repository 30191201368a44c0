package pairing

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// club plays out rounds with random results. Its players keep their numbers as the standings change.
type club struct {
	players []Past
	random  *rand.Rand
}

func newClub(size int, seed uint64) *club {
	return &club{players: make([]Past, size), random: rand.New(rand.NewPCG(seed, uint64(size)))}
}

// standings returns the players' numbers best first, and their pasts in those terms.
func (c *club) standings() (order []int, ranked []Past) {
	order = slices.SortedStableFunc(everyone(len(c.players)).members, func(a, b int) int { return cmp.Compare(c.players[b].Points, c.players[a].Points) })
	for _, player := range order {
		past := c.players[player]
		for place, other := range order {
			past.Met[place] = c.players[player].Met[other]
		}
		ranked = append(ranked, past)
	}
	return order, ranked
}

func (c *club) swiss() []Pair {
	order, ranked := c.standings()
	pairs := Swiss(ranked)
	for i, pair := range pairs {
		if pairs[i].First = order[pair.First]; pair.Second != Nobody {
			pairs[i].Second = order[pair.Second]
		}
	}
	return pairs
}

// play checks what holds for every round, and returns how many of its pairs had met before.
func (c *club) play(tb testing.TB, pairs []Pair) (repeats int) {
	tb.Helper()
	var seated []int
	for _, pair := range pairs {
		first := &c.players[pair.First]
		if seated = append(seated, pair.First); pair.Second == Nobody {
			if slices.ContainsFunc(c.players, func(other Past) bool { return other.Byes < first.Byes }) {
				tb.Fatalf("of %d players, %d has another bye before someone else", len(c.players), pair.First)
			}
			first.Byes++
			first.Points++
			continue
		}
		second := &c.players[pair.Second]
		seated, repeats = append(seated, pair.Second), repeats+min(1, first.Met[pair.Second])
		first.Met[pair.Second]++
		second.Met[pair.First]++
		first.Lead++
		second.Lead--
		result := []float64{0, 0, 0.5, 1, 1}[c.random.IntN(5)]
		first.Points, second.Points = first.Points+result, second.Points+1-result
	}
	slices.Sort(seated)
	if !slices.Equal(seated, slices.Collect(everyone(len(c.players)).members)) || len(pairs) != (len(c.players)+1)/2 {
		tb.Fatalf("%v does not seat each of %d players once", pairs, len(c.players))
	}
	return repeats
}

func (c *club) widestLead() (widest int) {
	for _, past := range c.players {
		widest = max(widest, past.Lead, -past.Lead)
	}
	return widest
}

func TestInARoundRobinEveryoneMeetsOnceAndFirstMovesAreShared(t *testing.T) {
	for size := 2; size <= MaxPlayers; size++ {
		c, games := newClub(size, 1), 0
		for round := 1; round <= RoundRobinLength(size); round++ {
			if c.play(t, RoundRobin(size, round)) > 0 || c.widestLead() > 2 {
				t.Fatalf("round %d of %d players has a repeat, or a lead of %d in first moves", round, size, c.widestLead())
			}
			games += size / 2
		}
		if games != size*(size-1)/2 || c.widestLead() != 1-size%2 {
			t.Errorf("%d players had %d games, and end with a lead of %d in first moves", size, games, c.widestLead())
		}
	}
}

func TestASwissOfUsualLengthHasNoRepeatAndSharesFirstMoves(t *testing.T) {
	for size := 2; size <= MaxPlayers; size++ {
		for seed := range uint64(3) {
			c := newClub(size, seed)
			for round := 1; round <= min(size/2+1, RoundRobinLength(size), 12); round++ {
				if c.play(t, c.swiss()) > 0 || c.widestLead() > maxLead {
					t.Fatalf("round %d of %d players (seed %d) has a repeat, or a lead of %d in first moves", round, size, seed, c.widestLead())
				}
			}
		}
	}
}

// fewestOutside tries every way to pair the players.
func fewestOutside(g *graph, players set) int {
	if players == 0 {
		return 0
	}
	fewest, top := MaxPlayers, players.lowest()
	for other := range players.without(top).members {
		outside := fewestOutside(g, players.without(top).without(other))
		if !g[top].has(other) {
			outside++
		}
		fewest = min(fewest, outside)
	}
	return fewest
}

func TestShortfallAgreesWithTryingEveryPairing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		size, density := 2+2*random.IntN(5), random.Float64()/2
		g := graphOf(size, func(_, _ int) bool { return random.Float64() < density })
		if got, want := g.shortfall(everyone(size)), fewestOutside(&g, everyone(size)); got != want {
			t.Fatalf("the shortfall of %b is %d, want %d", g[:size], got, want)
		}
	}
}

// The test above checks shortfall, so here it can say how many repeats a round needs.
func TestASwissThatGoesOnRepeatsNoMoreThanItMust(t *testing.T) {
	for size := 2; size <= MaxPlayers; size++ {
		c := newClub(size, 4)
		for round := 1; round <= size+1; round++ {
			unmet := graphOf(size, func(a, b int) bool { return c.players[a].Met[b] == 0 })
			needed := MaxPlayers
			if size%2 == 0 {
				needed = unmet.shortfall(everyone(size))
			}
			for bye, past := range c.players {
				if size%2 == 1 && past.Byes == (round-1)/size {
					needed = min(needed, unmet.shortfall(everyone(size).without(bye)))
				}
			}
			if repeats := c.play(t, c.swiss()); repeats != needed || c.widestLead() > maxLead+1 {
				t.Fatalf("round %d of %d players has %d repeats and needs %d, with a lead of %d", round, size, repeats, needed, c.widestLead())
			}
		}
	}
}

func TestSixPlayersGetFiveRoundsWithoutARepeat(t *testing.T) {
	for seed := range uint64(200) {
		c := newClub(6, seed)
		for round := 1; round <= 5; round++ {
			if c.play(t, c.swiss()) > 0 {
				t.Fatalf("round %d with seed %d has a repeat", round, seed)
			}
		}
	}
}

func TestNeighboursMeetAndALatecomerPlays(t *testing.T) {
	players := []Past{{Points: 1, Lead: 1}, {Points: 1, Lead: -1}, {Lead: -1}, {Lead: 1}, {}}
	players[0].Met[2], players[2].Met[0], players[1].Met[3], players[3].Met[1] = 1, 1, 1, 1
	if got, want := Swiss(players), []Pair{{1, 0}, {2, 4}, {3, Nobody}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkSwissOf64(b *testing.B) {
	c := newClub(MaxPlayers, 1)
	for round := 1; round <= MaxPlayers; round++ {
		if _, ranked := c.standings(); slices.Contains([]int{7, 32, 61, 62, 63, 64}, round) {
			b.Run(fmt.Sprint("round", round), func(b *testing.B) {
				for b.Loop() {
					Swiss(ranked)
				}
			})
		}
		c.play(b, c.swiss())
	}
}
