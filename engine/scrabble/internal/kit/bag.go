package kit

import "math/rand/v2"

// Bag is tiles, by kind, in the order they will be drawn.
type Bag []uint8

// Bag lays the tiles out in order.
func (t Tiles) Bag() Bag {
	bag := make(Bag, 0, t.Len())
	for kind, count := range t {
		for range count {
			bag = append(bag, uint8(kind))
		}
	}
	return bag
}

// Shuffle puts the tiles in a random order.
func (b Bag) Shuffle(random *rand.Rand) {
	random.Shuffle(len(b), func(i, j int) { b[i], b[j] = b[j], b[i] })
}

// Refill draws until the rack is full or the bag is empty, and returns both.
func (b Bag) Refill(rack Tiles) (Tiles, Bag) {
	drawn := min(RackSize-rack.Len(), len(b))
	for _, kind := range b[:drawn] {
		rack[kind]++
	}
	return rack, b[drawn:]
}
