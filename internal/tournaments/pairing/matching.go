package pairing

import "math/bits"

// set has a bit for each player in it.
type set uint64

func everyone(count int) set { return set(1)<<count - 1 }

func (s set) has(player int) bool    { return s>>player&1 == 1 }
func (s set) with(player int) set    { return s | 1<<player }
func (s set) without(player int) set { return s &^ (1 << player) }
func (s set) lowest() int            { return bits.TrailingZeros64(uint64(s)) }

func (s set) members(yield func(int) bool) {
	for s != 0 && yield(s.lowest()) {
		s &= s - 1
	}
}

// graph has for each player those whom they may meet.
type graph [MaxPlayers]set

func graphOf(count int, joined func(a, b int) bool) (g graph) {
	for a := range count {
		for b := range a {
			if joined(a, b) {
				g[a], g[b] = g[a].with(b), g[b].with(a)
			}
		}
	}
	return g
}

// shortfall is the fewest pairs from outside the graph with which an even number of players can
// all be paired. It finds a largest matching by Edmonds' blossom algorithm.
func (g *graph) shortfall(players set) int {
	m := matching{graph: g, players: players}
	for player := range m.mate {
		m.mate[player] = Nobody
	}
	// Taking the first who is free pairs nearly everyone, and leaves little to search for.
	for free := players; free != 0; {
		player := free.lowest()
		if free = free.without(player); g[player]&free != 0 {
			mate := (g[player] & free).lowest()
			m.mate[player], m.mate[mate], free = mate, player, free.without(mate)
		}
	}
	alone := 0
	for player := range players.members {
		if m.mate[player] == Nobody && !m.augment(player) {
			alone++
		}
	}
	return alone / 2
}

// matching is pairs, and a search for one more. That grows a tree from a player who has no mate,
// along edges that are by turns outside and inside the pairs.
type matching struct {
	graph   *graph
	players set
	mate    [MaxPlayers]int
	// reachedFrom leads towards the root from a player who is reached by an edge outside the pairs.
	reachedFrom [MaxPlayers]int
	// base stands for a blossom, which is a cycle of odd length that the search treats as one player.
	base [MaxPlayers]int
	// outer is the players from whom the tree may grow, and unvisited those of them still to be tried.
	outer, unvisited set
}

// augment reports whether it could find the root a mate, changing other pairs but undoing none.
func (m *matching) augment(root int) bool {
	for player := range m.base {
		m.base[player], m.reachedFrom[player] = player, Nobody
	}
	m.outer, m.unvisited = 0, 0
	for m.growFrom(root); m.unvisited != 0; {
		from := m.unvisited.lowest()
		m.unvisited = m.unvisited.without(from)
		for to := range (m.graph[from] & m.players).members {
			switch {
			case m.base[from] == m.base[to] || m.mate[from] == to:
			case m.outer.has(to):
				m.contract(from, to)
			case m.reachedFrom[to] != Nobody:
			case m.mate[to] == Nobody:
				m.reachedFrom[to] = from
				m.flip(to)
				return true
			default:
				m.reachedFrom[to] = from
				m.growFrom(m.mate[to])
			}
		}
	}
	return false
}

func (m *matching) growFrom(player int) {
	if !m.outer.has(player) {
		m.outer, m.unvisited = m.outer.with(player), m.unvisited.with(player)
	}
}

// flip swaps the edges in and out of the pairs on the way from a player to the root.
func (m *matching) flip(player int) {
	for player != Nobody {
		partner := m.reachedFrom[player]
		jilted := m.mate[partner]
		m.mate[player], m.mate[partner] = partner, player
		player = jilted
	}
}

// contract makes a blossom of the cycle that an edge between two outer players closes.
func (m *matching) contract(a, b int) {
	base := m.fork(a, b)
	inside := m.openWay(a, b, base) | m.openWay(b, a, base)
	for player := range m.players.members {
		if inside.has(m.base[player]) {
			m.base[player] = base
			m.growFrom(player)
		}
	}
}

// fork is where the ways from two outer players to the root meet.
func (m *matching) fork(a, b int) int {
	above := func(base int) int { return m.base[m.reachedFrom[m.mate[base]]] }
	a, b = m.base[a], m.base[b]
	way := set(0).with(a)
	for m.mate[a] != Nobody {
		a = above(a)
		way = way.with(a)
	}
	for !way.has(b) {
		b = above(b)
	}
	return b
}

// openWay lets the players from one end of the closing edge up to the base be reached the other way
// round the cycle, and returns the blossoms that it passed.
func (m *matching) openWay(player, across, base int) (passed set) {
	for m.base[player] != base {
		mate := m.mate[player]
		passed = passed.with(m.base[player]).with(m.base[mate])
		m.reachedFrom[player] = across
		player, across = m.reachedFrom[mate], mate
	}
	return passed
}
