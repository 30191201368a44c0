package movegen

import (
	"slices"

	"github.com/parlor/parlor/engine/internal/gaddag"
	"github.com/parlor/parlor/engine/internal/tileset"
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
)

// The search grows words outwards from an anchor, backwards and then forwards. What makes it fast:
//
//   - The letters worth trying on a square are one AND of three bit sets: graph, rack, cross-check.
//   - It grows a batch of words by one square at a time, not one word to its end. The graph is too
//     large for the nearer caches, and this way the processor waits for many nodes at once.
//   - Words are sorted into finished, alive and dead without a branch: each is written to every
//     list, and the list's length goes up only if it belongs there.
//   - A blank is used only when its letter has run out, so a word is walked once however many
//     ways there are to spell it. They are listed afterwards.

// partial is part of a word.
type partial struct {
	node gaddag.Node
	// letters holds the new letters, each in the byte that its square's place names.
	letters uint64
	// state holds, from the low end, the tally, the squares covered and what is left of the rack.
	state uint64
}

const (
	placedShift = 32
	rackShift   = 57
)

func (p partial) tally() tally { return tally(p.state) }

func (p partial) placed() squares { return squares(p.state >> placedShift) }

func (p partial) rack() Slots { return Slots(p.state >> rackShift) }

// batchSize bounds memory, even for a rack of blanks: a batch has at most one child for each word and letter.
const batchSize = 64

// batches is the lists that a search reuses.
type batches struct {
	// grown holds the words that cover each square and can go on.
	grown [edge + 1][]partial
	// turning holds words that have been read backwards and wait to go forwards.
	turning []partial
	whole   []partial
}

func (g *Generator) search(a anchor, reach *reach) {
	g.anchor, g.reach = a, reach
	start := partial{node: g.graph.Root, state: uint64(g.rack.All) << rackShift}
	if a.from < a.to {
		start.node = a.lane.run(a.from)
		if start.node.Turns() && reach.exactly[0] >= g.floor {
			g.batches.turning = append(g.batches.turning, partial{node: start.node, state: start.state + uint64(a.lane.sum(a.from, a.to))})
		}
	}
	if a.from > a.limit {
		g.backward([]partial{start}, a.from-1)
	}
	g.turn()
}

// backward puts a tile before each of the words.
func (g *Generator) backward(words []partial, at int) {
	count, cells := (g.from-at)&kit.RackSize, &g.lane.cells
	var behind uint64
	if at > g.limit {
		behind = cells[(at-1)&edge].allowed
	}
	for len(words) > 0 && g.reach.atLeast[count] >= g.floor {
		size := min(len(words), batchSize)
		grown := g.grow(words[:size], at)
		if g.reach.exactly[count] >= g.floor {
			g.queueTurns(grown)
		}
		if grown = g.sift(grown, behind); len(grown) > 0 {
			g.backward(grown, at-1)
		}
		words = words[size:]
	}
}

func (g *Generator) queueTurns(words []partial) {
	ahead, count := g.lane.cells[g.to&edge].allowed, len(g.batches.turning)
	if ahead == 0 {
		return
	}
	turning := slices.Grow(g.batches.turning, len(words))[:count+len(words)]
	for i := range words {
		turning[count] = words[i]
		count += one(words[i].node.Turns()) & one(g.rack.letters[words[i].rack()]&ahead != 0)
	}
	if g.batches.turning = turning[:count]; count >= batchSize {
		g.turn()
	}
}

// turn sends the waiting words forwards from the anchor.
func (g *Generator) turn() {
	words, arcs := g.batches.turning, g.graph.Arcs
	for i := range words {
		words[i].node = arcs.Child(words[i].node, gaddag.Turn)
	}
	ahead, count := g.lane.cells[g.to&edge].allowed, 0
	for i := range words {
		word := words[i]
		words[count] = word
		count += one(word.node.Next(g.rack.letters[word.rack()]&ahead) != 0)
	}
	g.forward(words[:count], g.to)
	g.batches.turning = words[:0]
}

// forward puts a tile after each of the words, and reads on through the tiles that follow it.
func (g *Generator) forward(words []partial, at int) {
	l := g.lane
	next := l.cells[at&edge].next
	for len(words) > 0 {
		size := min(len(words), batchSize)
		grown := g.grow(words[:size], at)
		for through := at + 1; through < next; through++ {
			grown = follow(g.graph.Arcs, grown, l.letters[through&edge])
		}
		if grown = g.sift(grown, l.cells[next&edge].allowed); len(grown) > 0 {
			g.forward(grown, next)
		}
		words = words[size:]
	}
}

// grow returns every way to add a tile on a square to one of the words.
func (g *Generator) grow(words []partial, at int) []partial {
	grown := &g.batches.grown[at&edge]
	if most := len(words) * tileset.MaxLetters; len(*grown) < most {
		*grown = make([]partial, 2*most)
	}
	children := (*grown)[:g.rack.branch(*grown, words, &g.lane.cells[at&edge])]
	g.Nodes += len(children)
	// A loop this short has dozens of fetches under way at a time.
	arcs := g.graph.Arcs
	for i := range children {
		children[i].node = arcs.Fetch(children[i].node)
	}
	return children
}

// branch writes the children of words, with their nodes yet to be fetched, and returns how many there are.
// It calls nothing, so its variables stay in registers.
func (r *Rack) branch(children, words []partial, here *cell) (count int) {
	for i := range words {
		word := &words[i]
		for choices := word.node.Next(r.letters[word.rack()] & here.allowed); choices != 0; choices &= choices - 1 {
			letter := lowest(choices)
			slots := uint64(r.slotsFor[letter]) << rackShift & word.state
			children[count] = partial{
				node:    word.node.Toward(choices),
				letters: word.letters + uint64(letter)*here.place,
				state:   word.state - slots&-slots + here.base + uint64(r.values[letter])*uint64(here.weight),
			}
			count++
		}
	}
	return count
}

// follow keeps the words that can go on with a letter, and reads it.
func follow(arcs gaddag.Arcs, words []partial, letter uint8) []partial {
	count := 0
	for i := range words {
		word := words[i]
		words[count] = word
		count += one(word.node.Next(1<<(letter&63)) != 0)
	}
	words = words[:count]
	for i := range words {
		words[i].node = arcs.Child(words[i].node, letter)
	}
	return words
}

// sift reports the whole words, and keeps those that the rack can go on with one of the allowed letters.
func (g *Generator) sift(words []partial, allowed uint64) []partial {
	if len(g.batches.whole) < len(words) {
		g.batches.whole = make([]partial, cap(words))
	}
	whole, wholes, alive := g.batches.whole, 0, 0
	for i := range words {
		word := words[i]
		whole[wholes], words[alive] = word, word
		wholes += one(word.node.Ends())
		alive += one(word.node.Next(g.rack.letters[word.rack()]&allowed) != 0)
	}
	g.found(whole[:wholes])
	return words[:alive]
}

// one compiles to no branch.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
