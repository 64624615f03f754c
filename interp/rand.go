package interp

import "github.com/hexarena/hexarena/interp/bytecode"

// Rand is the SplitMix64 generator. Its value is its whole state, so Rand(seed) starts one.
type Rand uint64

// Next returns the next output.
func (r *Rand) Next() uint64 {
	*r += bytecode.RandomStep
	z := uint64(*r)
	z = (z ^ z>>30) * bytecode.RandomMix1
	z = (z ^ z>>27) * bytecode.RandomMix2
	return z ^ z>>31
}

// Intn returns the next output modulo n, which must be positive.
func (r *Rand) Intn(n int) int { return int(r.Next() % uint64(n)) }
