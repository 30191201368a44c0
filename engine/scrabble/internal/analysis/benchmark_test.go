package analysis

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/leaves"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
	"github.com/parlor/parlor/engine/scrabble/internal/testwords"
)

// middleGames returns the turns of seeded self-play at which a move and two replies cannot empty the bag.
func middleGames(graph *gaddag.Graph, games uint64) (turns []*Situation) {
	var generator movegen.Generator
	for seed := range games {
		var position movegen.Position
		position.Load(english, graph, &kit.Grid{})
		tiles := english.Full.Bag()
		tiles.Shuffle(rand.New(rand.NewPCG(seed, 0)))
		var racks [2]kit.Tiles
		racks[0], tiles = tiles.Refill(racks[0])
		racks[1], tiles = tiles.Refill(racks[1])
		for player := 0; len(tiles) > 3*kit.RackSize; player = 1 - player {
			s := &Situation{Position: new(position), Rack: new(movegen.Rack), Leaves: leaves.For(english), Unseen: racks[1-player], Bag: len(tiles), Leads: []int{0}}
			s.Rack.Set(english, racks[player])
			for _, kind := range tiles {
				s.Unseen[kind]++
			}
			move := Glance(&generator, s)
			if move.Len() == 0 {
				tiles = append(tiles, s.Rack.Tiles(s.Rack.All&^move.Kept).Bag()...)
			}
			position.Place(&move)
			racks[player], tiles = tiles.Refill(s.Rack.Tiles(move.Kept))
			turns = append(turns, s)
		}
	}
	return turns
}

// BenchmarkRollout deals the unseen tiles, and makes a candidate move and two replies. Every op has a new deal.
func BenchmarkRollout(b *testing.B) {
	words := lexicon.English()
	if path := os.Getenv("PARLOR_LEXICON"); path != "" {
		data, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		if words, _, err = lexicon.Parse(data); err != nil {
			b.Fatal(err)
		}
	}
	graph := testwords.Graph(words)
	type candidate struct {
		trial  *trial
		move   movegen.Play
		unseen kit.Bag
	}
	var generator movegen.Generator
	var candidates []candidate
	for _, s := range middleGames(graph, 20) {
		t, unseen := &trial{generator: &generator, situation: s}, s.Unseen.Bag()
		for _, choice := range Quick(&generator, s, deepCandidates) {
			candidates = append(candidates, candidate{t, choice.Play, unseen})
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		c := &candidates[i%len(candidates)]
		c.unseen.Shuffle(random)
		c.trial.rollout(&c.move, c.unseen)
	}
	b.ReportMetric(float64(graph.Bytes()+len(leaves.For(english).Bytes()))/1e6, "MB-tables")
}

func TestPlayingOnGivesAChanceThatFollowsTheLead(t *testing.T) {
	s := middleGames(testwords.Graph(testwords.Small()), 1)[6]
	move, unseen := Glance(new(movegen.Generator), s), s.Unseen.Bag()
	unseen.Shuffle(rand.New(rand.NewPCG(1, 1)))
	trial := trial{generator: new(movegen.Generator), situation: s}
	for _, s.Bag = range []int{s.Bag, 3} {
		deal := unseen[:s.Bag+kit.RackSize]
		s.Leads = []int{-400}
		behind, trailing := trial.rollout(&move, deal)
		s.Leads = []int{400}
		ahead, leading := trial.rollout(&move, deal)
		if behind > 0.05 || ahead < 0.95 || leading-trailing != 800*movegen.Point || trial.over() != (s.Bag == 3) {
			t.Errorf("with %d in the bag: got the chances %v and %v, and the leads %d and %d", s.Bag, behind, ahead, trailing, leading)
		}
	}
}
