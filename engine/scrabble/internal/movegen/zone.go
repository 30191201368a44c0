package movegen

// Zone is a set of squares, held both by rows and by columns.
type Zone [2][edge + 1]squares

// Zone returns the squares on which another tile would spoil a play or change its score: its own, and those
// at the ends of its words.
func (p *Position) Zone(play *Play) (zone Zone) {
	addEnds := func(direction, index int, filled squares, at int) {
		for _, end := range [...]int{filled.runBefore(at) - 1, at, filled.runAfter(at)} {
			zone[direction][index] |= 1 << (end & edge)
			zone[1-direction][end&edge] |= 1 << index
		}
	}
	direction, index := int(play.direction), int(play.index)
	addEnds(direction, index, p.lines[direction][index].filled|play.placed, play.placed.first())
	for left := play.placed; left != 0; left &= left - 1 {
		addEnds(1-direction, left.first(), p.lines[1-direction][left.first()].filled, index)
	}
	return zone
}

// Touches reports whether a play puts a tile in the zone.
func (z *Zone) Touches(play *Play) bool { return z[play.direction&1][play.index&edge]&play.placed != 0 }
