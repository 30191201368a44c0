package movegen

import (
	"context"
	"math"
	"math/bits"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// noFloor is an equity below that of any play.
const noFloor = math.MinInt32 / 2

// Generator is the working memory of one search at a time. Its zero value is ready for use, and it
// carries no result over from one search to the next.
type Generator struct {
	// Nodes counts the work done so far, in nodes of the graph visited, for callers with a budget.
	Nodes int

	graph   *gaddag.Graph
	rack    Rack
	leaves  Leaves
	lanes   [2][kit.Size]lane
	anchors []anchor
	bounds  bounds
	batches batches

	// anchor is the one being searched, and reach bounds the equity of its plays.
	anchor
	reach *reach
	// letters and placed are those of the word being scored.
	letters uint64
	placed  squares

	// Plays whose equity is at least floor wait in plays until there is a batch of them to visit.
	floor          int32
	plays          [128]Play
	pending, batch int
	visit          func([]Play) (floor int32)
}

// All visits every legal play, some at a time, unless ctx is done first. A play's equity is just its
// score. The visitor must copy a play to keep it.
func (g *Generator) All(ctx context.Context, position *Position, rack *Rack, visit func([]Play)) error {
	g.prepare(position, rack)
	g.leaves, g.bounds.bestLeave = Leaves{}, [kit.RackSize + 1]int32{}
	g.floor, g.batch, g.visit = noFloor, len(g.plays), func(plays []Play) int32 {
		visit(plays)
		return noFloor
	}
	defer g.flush()
	for _, a := range g.anchors {
		if err := ctx.Err(); err != nil {
			return err
		}
		g.search(a, &unbounded)
	}
	return nil
}

// found scores whole words, which were tallied as if they used no blank.
func (g *Generator) found(words []partial) {
	for i := range words {
		word := &words[i]
		kept, placed, total := word.rack(), word.placed(), word.tally()
		score := total.score()
		if kept == 0 && g.rack.All == Subsets-1 {
			score += kit.Bonus
		}
		if score*Point+g.bounds.bestLeave[kept.Len()&kit.RackSize] < g.floor {
			continue
		}
		// A single tile that makes a word each way is counted across.
		if g.lane.direction == down && placed&(placed-1) == 0 && placed&g.lane.crossed != 0 {
			continue
		}
		g.placed = placed
		g.letters = bits.RotateLeft64(word.letters, -bits.TrailingZeros64(g.lane.cells[placed.first()&edge].place))
		if g.rack.blanks == 0 {
			g.offer(0, kept, score)
		} else {
			g.spell(placed, g.letters, 0, g.rack.All, score, total.multiplier())
		}
	}
}

// spell offers each way to put letters on the open squares with the rack's tiles, blanks among them.
func (g *Generator) spell(open squares, letters uint64, blanks squares, rack Slots, score, multiplier int32) {
	for ; open != 0; open, letters = open&(open-1), letters>>8 {
		letter := letters & 63
		if rack&g.rack.blanks != 0 {
			weight := g.lane.cells[open.first()&edge].weight
			lost := int32(g.rack.values[letter]) * (weight.main()*multiplier + weight.cross())
			g.spell(open&(open-1), letters>>8, blanks|open&-open, rack.without(g.rack.blanks), score-lost, multiplier)
		}
		own := rack & g.rack.slotsFor[letter] &^ g.rack.blanks
		if own == 0 {
			return
		}
		rack = rack.without(own)
	}
	g.offer(blanks, rack, score)
}

func (g *Generator) offer(blanks squares, kept Slots, score int32) {
	g.Nodes++
	equity := score*Point + g.leaves[kept%Subsets]
	if equity < g.floor {
		return
	}
	// Field by field and in place, because copying a struct that was just written stalls the processor.
	play := &g.plays[g.pending]
	play.letters, play.placed, play.blanks = g.letters, g.placed, blanks
	play.direction, play.index = g.lane.direction, g.lane.index
	play.Kept, play.Score, play.Equity = kept, score, equity
	if g.pending++; g.pending == g.batch {
		g.flush()
	}
}

func (g *Generator) flush() {
	g.floor = g.visit(g.plays[:g.pending])
	g.pending = 0
}
