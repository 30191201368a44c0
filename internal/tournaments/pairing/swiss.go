package pairing

import (
	"cmp"
	"math"
	"slices"
)

// Past is what a player has done in the rounds so far.
type Past struct {
	Points float64
	Byes   int
	// Lead is the games in which the player moved first, less those in which they moved second.
	Lead int
	// Met counts the meetings with each player.
	Met [MaxPlayers]int
}

const (
	// maxLead is kept to unless that takes a repeat.
	maxLead = 2
	// maxDrafts bounds the search for a round that leaves the next one free of repeats too.
	maxDrafts = 50
)

// Swiss pairs players who are given best first, and returns the top table first and any bye last.
// Its aims are, in order:
//
//  1. Nobody has a bye more than anyone else.
//  2. The round has as few repeats as possible, and if it can, leaves the next round none.
//  3. Nobody has moved first more than twice more, or less, than second.
//  4. Each meets someone with about as many points, and the bye goes to the lowest.
func Swiss(players []Past) []Pair {
	fewest := math.MaxInt
	for a := range players {
		for b := range a {
			fewest = min(fewest, players[a].Met[b])
		}
	}
	s := swiss{players: players}
	s.fresh = graphOf(len(players), func(a, b int) bool { return players[a].Met[b] == fewest })
	even := graphOf(len(players), func(a, b int) bool { return s.fresh[a].has(b) && s.sharedLead(a, b) < maxLead })

	bye, waiting := Nobody, everyone(len(players))
	if len(players)%2 == 1 {
		bye = s.chooseBye(even)
		waiting = waiting.without(bye)
	}
	s.wanted = s.fresh
	if even.shortfall(waiting) == 0 {
		s.wanted = even
	}
	s.draft(nil, waiting, s.wanted.shortfall(waiting))
	if bye != Nobody {
		return append(s.chosen, Pair{bye, Nobody})
	}
	return s.chosen
}

type swiss struct {
	players []Past
	// fresh joins those who would be no repeat, and wanted those of them who should be paired.
	fresh, wanted graph
	chosen        []Pair
	drafts        int
}

// sharedLead is how far both players lean the same way, so that one of them would lean further.
func (s *swiss) sharedLead(a, b int) int {
	leadA, leadB := s.players[a].Lead, s.players[b].Lead
	return max(0, min(leadA, leadB), -max(leadA, leadB))
}

func (s *swiss) chooseBye(even graph) int {
	type candidate struct {
		player int
		cost   []int
	}
	candidates := make([]candidate, len(s.players))
	for player, past := range s.players {
		rest := everyone(len(s.players)).without(player)
		// A latecomer is last in the standings, but has come to play.
		hasPlayed := min(1, slices.Max(past.Met[:]))
		candidates[player] = candidate{player, []int{past.Byes, s.fresh.shortfall(rest), min(1, even.shortfall(rest)), -hasPlayed, -player}}
	}
	return slices.MinFunc(candidates, func(a, b candidate) int { return slices.Compare(a.cost, b.cost) }).player
}

// draft pairs those who are waiting from the top, with so many unwanted pairs. It takes an opponent
// only if the rest can still be paired within that, so it meets no dead end. It reports whether to stop.
func (s *swiss) draft(pairs []Pair, waiting set, unwanted int) bool {
	if waiting == 0 {
		s.drafts++
		isGood := s.leavesAFreshRound(pairs)
		if isGood || s.drafts == 1 {
			s.chosen = slices.Clone(pairs)
		}
		return isGood || s.drafts == maxDrafts
	}
	top := waiting.lowest()
	for _, opponent := range s.opponents(top, waiting.without(top)) {
		rest, left := waiting.without(top).without(opponent), unwanted
		if !s.wanted[top].has(opponent) {
			left--
		}
		if left >= 0 && s.wanted.shortfall(rest) <= left && s.draft(append(pairs, s.seated(top, opponent)), rest, left) {
			return true
		}
	}
	return false
}

// opponents orders the others by how well they suit a player who is ahead of them all.
func (s *swiss) opponents(player int, others set) []int {
	return slices.SortedStableFunc(others.members, func(a, b int) int {
		return cmp.Or(
			cmp.Compare(s.players[player].Met[a], s.players[player].Met[b]),
			cmp.Compare(s.players[b].Points, s.players[a].Points),
			cmp.Compare(s.sharedLead(player, a), s.sharedLead(player, b)),
		)
	})
}

// seated gives the first move to whoever has had less of it, and then to the lower in the standings.
func (s *swiss) seated(higher, lower int) Pair {
	return Pair{lower, higher}.swappedIf(s.players[higher].Lead < s.players[lower].Lead)
}

// leavesAFreshRound looks one round ahead. Six players, say, can be left as two groups of three
// who have met everyone in the other group.
func (s *swiss) leavesAFreshRound(pairs []Pair) bool {
	count := len(s.players)
	next, playing := s.fresh, set(0)
	for _, pair := range pairs {
		next[pair.First], next[pair.Second] = next[pair.First].without(pair.Second), next[pair.Second].without(pair.First)
		playing = playing.with(pair.First).with(pair.Second)
	}
	if count%2 == 0 {
		return next.shortfall(everyone(count)) == 0
	}
	// The bye is one more opponent, for those who are next in line for it.
	fewestByes := slices.MinFunc(s.players, func(a, b Past) int { return a.Byes - b.Byes }).Byes
	for player := range playing.members {
		if s.players[player].Byes == fewestByes {
			next[player], next[count] = next[player].with(count), next[count].with(player)
		}
	}
	return next.shortfall(everyone(count+1)) == 0
}
