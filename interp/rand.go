package interp

// Rand is the SplitMix64 generator. Its value is its whole state, so Rand(seed) starts one.
type Rand uint64

// Next returns the next output.
func (r *Rand) Next() uint64 {
	*r += 0x9E3779B97F4A7C15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// Intn returns the next output modulo n, which must be positive.
func (r *Rand) Intn(n int) int { return int(r.Next() % uint64(n)) }
