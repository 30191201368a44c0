package analysis

import (
	"github.com/parlor/parlor/engine/scrabble/internal/kit"
	"github.com/parlor/parlor/engine/scrabble/internal/movegen"
)

// trial is one imagined continuation of a game of two. Player 0 is the one choosing, and player 1
// the opponent. After the first move, each takes the move of highest equity.
type trial struct {
	generator *movegen.Generator
	situation *Situation

	position movegen.Position
	racks    [2]kit.Tiles
	points   [2]int32
	// bag lies in tiles, which is kept from one trial to the next.
	bag, tiles kit.Bag
	onTurn     int
	// idle counts the turns since the last play.
	idle int
	// rack is that of the player who moved last, and last their move. It is not yet on the board,
	// since often nothing follows it.
	rack movegen.Rack
	last movegen.Play
}

// begin deals the opponent's rack from the front of unseen, and makes the first move.
func (t *trial) begin(move *movegen.Play, unseen kit.Bag) {
	s := t.situation
	if t.tiles == nil {
		t.tiles = make(kit.Bag, 0, 2*len(unseen))
	}
	held := len(unseen) - s.Bag
	t.racks[1], _ = unseen[:held].Refill(kit.Tiles{})
	t.tiles = append(t.tiles[:0], unseen[held:]...)
	t.bag = t.tiles
	t.position, t.rack = *s.Position, *s.Rack
	t.points, t.onTurn, t.idle = [2]int32{int32(s.Leads[0]), 0}, 0, 0
	t.make(move)
}

// make makes a move from t.rack for the player on turn.
func (t *trial) make(move *movegen.Play) {
	t.last = *move
	t.points[t.onTurn] += move.Score
	t.idle++
	if move.Len() > 0 {
		t.idle = 0
	} else {
		for given := t.rack.All &^ move.Kept; given != 0; given &= given - 1 {
			t.bag = append(t.bag, t.rack.Kinds[given.First()])
		}
	}
	t.racks[t.onTurn], t.bag = t.bag.Refill(t.rack.Tiles(move.Kept))
	t.onTurn = 1 - t.onTurn
}

// reply makes the next move, and returns it.
func (t *trial) reply() movegen.Play {
	set := t.position.Set()
	if t.last.Len() > 0 {
		t.position.Place(&t.last)
	}
	var values movegen.Leaves
	t.rack.Set(set, t.racks[t.onTurn])
	valueLeaves(&values, t.situation.Leaves, &t.rack, len(t.bag), set.Value(t.racks[1-t.onTurn]))
	move := BestMove(t.generator, &t.position, &t.rack, &values, len(t.bag) >= kit.RackSize)
	t.make(&move)
	return move
}

// over reports whether a player has gone out, or nobody is going to play again.
func (t *trial) over() bool {
	const idleTurns = 6
	stuck := t.idle >= 2 && len(t.bag) < kit.RackSize
	return stuck || t.idle >= idleTurns || t.racks[1-t.onTurn].Len() == 0
}

func (t *trial) playOut() {
	for !t.over() {
		t.reply()
	}
}

// margin returns by how much player 0 has won a game that is over.
func (t *trial) margin() int32 {
	set := t.position.Set()
	left := int32(set.Value(t.racks[1]) - set.Value(t.racks[0]))
	if t.racks[1-t.onTurn].Len() == 0 {
		left *= 2
	}
	return t.points[0] - t.points[1] + left
}

// rollout makes a move and two replies, and plays on to the end if the bag is then empty. It returns
// player 0's chance to win, and their lead as equity.
func (t *trial) rollout(move *movegen.Play, unseen kit.Bag) (chance float64, lead int32) {
	t.begin(move, unseen)
	var kept [2]int32
	bag := 0
	for replies := 0; !t.over(); replies++ {
		if replies >= 2 && len(t.bag) > 0 {
			lead = (t.points[0]-t.points[1])*movegen.Point + kept[0] - kept[1]
			// The odds allow for an opponent's leave that is unknown, and here it is known.
			return oddsFor(t.position.Set(), 1, bag).against(float64(lead)/movegen.Point + usualLeave), lead
		}
		player := t.onTurn
		bag = len(t.bag)
		reply := t.reply()
		kept[player] = reply.Equity - reply.Score*movegen.Point
	}
	return decided(t.margin()), t.margin() * movegen.Point
}
