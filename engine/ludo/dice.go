package ludo

import (
	"encoding/binary"
	"math/rand/v2"
)

// stream gives one of the unrelated streams of numbers that belong to a seed. ChaCha8 is a cipher
// keyed with the seed, so no amount of one stream reveals the seed or another stream.
func stream(seed uint64, name string, index int) *rand.ChaCha8 {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(index))
	copy(key[16:], name)
	return rand.NewChaCha8(key)
}

// Dice are the rolls of a game. They follow from its seed alone.
type Dice struct{ numbers *rand.ChaCha8 }

// NewDice gives the dice of a seed.
func NewDice(seed uint64) Dice { return Dice{stream(seed, "ludo dice", 0)} }

// Roll gives the next roll.
func (d Dice) Roll() int { return 1 + int(d.numbers.Uint64()%Six) }

// SeatSeeds gives the numbers that seed a seat's own randomness. They say nothing about the dice.
func SeatSeeds(seed uint64, seat int) rand.Source { return stream(seed, "ludo seat", seat) }
