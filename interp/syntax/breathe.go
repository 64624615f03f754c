package syntax

import "runtime"

// Breathe belongs in each long loop that allocates. In WASM nothing interrupts a goroutine,
// so the collector cannot finish a cycle until it is given a turn.
func Breathe(round int) {
	if round%1024 == 1023 {
		runtime.Gosched()
	}
}
