// Package training learns by self-play what the tiles kept after a Scrabble move are worth.
// It makes the table that is built into the HARD opponent.
package training

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/engine/scrabble/internal/analysis"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/leaves"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// Plan says how much to train.
type Plan struct {
	// Seed determines the result, whatever the number of processors.
	Seed uint64
	// Rounds holds the number of games in each round. A round plays with the table of the one
	// before, so each looks one turn further ahead.
	Rounds []int
	// Played, if set, is called after each game, from several goroutines.
	Played func()
}

// racksPerBoard is how many racks are tried on each board of a game.
const racksPerBoard = 32

// Leaves trains a table for the tiles of a word list from nothing, and returns it as it is stored.
func Leaves(ctx context.Context, words *lexicon.Lexicon, plan Plan) ([]byte, error) {
	tiles, _ := tileset.Of(words.Language())
	set := kit.Of(tiles)
	graph, err := set.Graph(words.All())
	if err != nil {
		return nil, err
	}
	table := leaves.Untrained(set)
	for round, games := range plan.Rounds {
		students := make([]student, runtime.GOMAXPROCS(0))
		var running sync.WaitGroup
		for i := range students {
			running.Go(func() {
				students[i].set, students[i].table, students[i].evidence = set, table, leaves.NewEvidence(set)
				for game := i; game < games && ctx.Err() == nil; game += len(students) {
					students[i].play(graph, rand.New(rand.NewPCG(plan.Seed, uint64(round)<<32|uint64(game))))
					if plan.Played != nil {
						plan.Played()
					}
				}
			})
		}
		running.Wait()
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i := 1; i < len(students); i++ {
			students[0].evidence.Merge(students[i].evidence)
		}
		table = students[0].evidence.Fit()
	}
	return table.Bytes(), nil
}

// student plays against itself and gathers evidence.
type student struct {
	set       *kit.Set
	table     *leaves.Table
	evidence  *leaves.Evidence
	generator movegen.Generator
	position  movegen.Position
}

// play studies each board of one game for as long as exchanges are allowed.
func (s *student) play(graph *gaddag.Graph, random *rand.Rand) {
	// A list that allows few plays would never empty the bag.
	const mostTurns = 40
	s.position.Load(s.set, graph, &kit.Grid{})
	bag := s.set.Full.Bag()
	bag.Shuffle(random)
	var kept [2]kit.Tiles
	var rack movegen.Rack
	for turn := 0; turn < mostTurns && len(bag) >= 2*kit.RackSize; turn++ {
		s.study(random)
		var tiles kit.Tiles
		tiles, bag = bag.Refill(kept[turn%2])
		rack.Set(s.set, tiles)
		move := s.best(&rack)
		kept[turn%2] = rack.Tiles(move.Kept)
		if move.Len() > 0 {
			s.position.Place(&move)
		} else {
			bag = append(bag, rack.Tiles(rack.All&^move.Kept).Bag()...)
			bag.Shuffle(random)
		}
	}
}

// study compares random racks on one board, which takes the luck of the board out of the evidence.
func (s *student) study(random *rand.Rand) {
	var racks [racksPerBoard]movegen.Rack
	var equities [racksPerBoard]int32
	var total int32
	bag := s.set.Full.Bag()
	for i := range racks {
		bag.Shuffle(random)
		tiles, _ := bag.Refill(kit.Tiles{})
		racks[i].Set(s.set, tiles)
		equities[i] = s.best(&racks[i]).Equity
		total += equities[i]
	}
	for i, equity := range equities {
		s.evidence.Add(&racks[i], equity-(total-equity)/(racksPerBoard-1))
	}
}

func (s *student) best(rack *movegen.Rack) movegen.Play {
	var values movegen.Leaves
	s.table.Fill(&values, rack)
	return analysis.BestMove(&s.generator, &s.position, rack, &values, true)
}
