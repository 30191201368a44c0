// Package pairing decides who meets whom in a round, and who moves first. Players are numbered
// from 0, and there are at most [MaxPlayers].
package pairing

// MaxPlayers is as many as the bits of a set.
const MaxPlayers = 64

// Nobody is the opponent of a player who has the bye.
const Nobody = -1

// Pair is two players who meet. First moves first, and Second is [Nobody] for a bye.
type Pair struct{ First, Second int }

// RoundRobinLength is the number of rounds in which everyone meets everyone.
func RoundRobinLength(players int) int { return players - 1 + players%2 }

// RoundRobin returns a round, counted from 1, with any bye last.
//
// An odd number of players stand in a circle. Each round it is one player's turn to meet the player
// outside it or to have the bye, and the others pair off by their distance from that one.
func RoundRobin(players, round int) (pairs []Pair) {
	circle, centre := RoundRobinLength(players), round-1
	for distance := 1; distance <= circle/2; distance++ {
		pair := Pair{(centre + distance) % circle, (centre - distance + circle) % circle}
		pairs = append(pairs, pair.swappedIf(distance%2 == 0))
	}
	if circle == players {
		return append(pairs, Pair{centre, Nobody})
	}
	return append(pairs, Pair{centre, circle}.swappedIf(centre%2 == 1))
}

func (p Pair) swappedIf(swap bool) Pair {
	if swap {
		return Pair{p.Second, p.First}
	}
	return p
}
