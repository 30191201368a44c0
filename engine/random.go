package engine

import (
	"encoding/binary"
	"math/rand/v2"
)

// Seed determines every random event of a match. It is as secret as the events it predicts.
type Seed [16]byte

// stream returns the generator for one step of a match. Each step has its own, so a snapshot needs
// only the seed and a count of steps. ChaCha8 keeps the tiles seen from giving away those to come.
func (s Seed) stream(step int) *rand.Rand {
	return rand.New(&lazySource{seed: s, step: step})
}

// lazySource keys its cipher at the first draw, because most moves draw nothing.
type lazySource struct {
	seed   Seed
	step   int
	cipher *rand.ChaCha8
}

func (l *lazySource) Uint64() uint64 {
	if l.cipher == nil {
		var key [32]byte
		copy(key[:], l.seed[:])
		binary.LittleEndian.PutUint64(key[len(l.seed):], uint64(l.step))
		l.cipher = rand.NewChaCha8(key)
	}
	return l.cipher.Uint64()
}
