// Package abi is what the build step that meters QuickJS and the driver that runs it agree on.
package abi

// The module's only imports: its memory, and one function with no parameters or results.
const (
	HostModule   = "host"
	MemoryModule = "heap"
	HostMemory   = "memory"
	HostCall     = "call"
)

// The memory has a fixed size and never grows. It holds static data, the stack, then the heap.
const (
	PageSize    = 1 << 16
	MemoryPages = 256
	MemorySize  = MemoryPages * PageSize
	StackSize   = 160 << 10
)

// The exports that metering adds. QuickJS's own keep their C names.
const (
	// Refuel(fuel) sets the fuel and forgets an earlier trap, but leaves its frames on the stack.
	Refuel = "refuel"
	// Run(fuel, context, function, argc, argv) is Refuel and QTS_Call in one. It gives the fuel left.
	Run = "run"
	// Unwind() drops the frames that a trap left.
	Unwind = "unwind"
	// Cause() gives the Out bits that explain a trap.
	Cause = "cause"
	// Fuel() gives the fuel left, which is negative once it has run out.
	Fuel = "fuel"
	// HeapEnd() gives the address below which lies all that was ever written.
	HeapEnd = "heap_end"
)

// The bits of Cause.
const (
	OutOfFuel = 1 << iota
	OutOfMemory
	OutOfDepth
)
