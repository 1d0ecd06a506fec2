package breach

import (
	"encoding/binary"
	"math/rand/v2"
)

// dice is the only source of randomness in a game. ChaCha8's output is specified, and cannot be predicted from
// rolls that were seen. Rolls and shuffles are derived from that output here, because the standard library may change
// its own derivations, and old games must replay.
type dice struct {
	source *rand.ChaCha8
	used   int
}

func newDice(seed int64) *dice {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], uint64(seed))
	return &dice{source: rand.NewChaCha8(key)}
}

// below returns a number from 0 to n-1. For numbers this small the remainder's bias is under 2^-56.
func (d *dice) below(n int) int {
	d.used++
	return int(d.source.Uint64() % uint64(n))
}

func (d *dice) one() int { return 1 + d.below(6) }

func (d *dice) two() [2]int { return [2]int{d.one(), d.one()} }

func (d *dice) shuffle(cards []*Card) {
	for i := len(cards) - 1; i > 0; i-- {
		j := d.below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}
