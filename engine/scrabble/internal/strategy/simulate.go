package strategy

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/leaves"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// lookahead says how to try moves out against one opponent.
type lookahead struct {
	// At most candidates moves are tried, none more than margin points of equity behind the best.
	candidates int
	margin     int32
	// deals is how many ways the unseen tiles are dealt. Every move meets the same deals.
	deals int
	// toEnd plays each deal out; otherwise it stops after the reply.
	toEnd bool
	// trust is the weight, in percent, of what the deals show against the move's own equity.
	trust int64
}

var (
	midgame    = lookahead{candidates: 5, margin: 7, deals: 24, trust: 60}
	preEndgame = lookahead{candidates: 12, margin: 30, deals: 24, toEnd: true, trust: 80}
)

// simulate returns the candidate that does best over random deals of the unseen tiles.
func simulate(generator *movegen.Generator, s *Situation, look lookahead, random *rand.Rand, stop func() bool) movegen.Play {
	moves := candidates(generator, s, look)
	if len(moves) == 1 {
		return moves[0]
	}
	totals := make([]int64, len(moves))
	unseen := s.Unseen.Bag()
	t := trial{generator: generator, set: s.Position.Set(), leaves: s.Leaves}
	for range look.deals {
		if stop() {
			break
		}
		unseen.Shuffle(random)
		for i := range moves {
			t.begin(s, &moves[i], unseen)
			outcome := moves[i].Equity
			if look.toEnd {
				outcome = worth(int32(s.Lead) + moves[i].Score + t.playOut())
			} else {
				outcome -= t.reply(1).Equity
			}
			totals[i] += look.trust*int64(outcome) + (100-look.trust)*int64(moves[i].Equity)
		}
	}
	return moves[slices.Index(totals, slices.Max(totals))]
}

// worth turns a final margin into equity. The points that decide who wins count for more.
func worth(margin int32) int32 {
	const decisive, extra = 20, 3
	return (margin + extra*max(-decisive, min(margin, decisive))) * movegen.Point
}

// trial is one imagined continuation. Player 0 is the one choosing, and player 1 the opponent.
type trial struct {
	generator *movegen.Generator
	set       *kit.Set
	leaves    *leaves.Table
	position  movegen.Position
	racks     [2]kit.Tiles
	bag       kit.Bag
	// rack is that of the player who replied last.
	rack movegen.Rack
}

// begin deals the opponent's rack from the front of unseen, and makes the first move.
func (t *trial) begin(s *Situation, move *movegen.Play, unseen kit.Bag) {
	held := len(unseen) - s.Bag
	t.racks[1], _ = unseen[:held].Refill(kit.Tiles{})
	kept, bag := s.Rack.Tiles(move.Kept), unseen[held:]
	if move.Len() > 0 {
		t.racks[0], t.bag = bag.Refill(kept)
	} else {
		given := s.Rack.Tiles(s.Rack.All &^ move.Kept).Bag()
		t.racks[0], _ = bag[:len(given)].Refill(kept)
		t.bag = slices.Concat(bag[len(given):], given)
	}
	t.position = *s.Position
	t.position.Place(move)
}

// reply returns a player's play of highest equity, or the zero Play.
func (t *trial) reply(player int) movegen.Play {
	var values movegen.Leaves
	t.rack.Set(t.set, t.racks[player])
	valueLeaves(&values, t.leaves, &t.rack, len(t.bag), t.set.Value(t.racks[1-player]))
	play, _ := t.generator.Top(&t.position, &t.rack, &values)
	return play
}

// playOut returns the margin that player 0 gains from the opponent's reply to the end of the game.
func (t *trial) playOut() int32 {
	var points [2]int32
	for player, passes := 1, 0; passes < 2; player = 1 - player {
		play := t.reply(player)
		if play.Len() == 0 {
			passes++
			continue
		}
		passes = 0
		points[player] += play.Score
		if t.racks[player], t.bag = t.bag.Refill(t.rack.Tiles(play.Kept)); t.racks[player].Len() == 0 {
			points[player] += int32(t.set.Value(t.racks[1-player]))
			break
		}
		t.position.Place(&play)
	}
	return points[0] - points[1] - int32(t.set.Value(t.racks[0])-t.set.Value(t.racks[1]))
}
