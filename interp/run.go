package interp

// DefaultTicks is how long a program with no game may run.
const DefaultTicks = 1_000_000_000

// Result is how a program with no game ran.
type Result struct {
	Output    string `json:"output"`
	Ticks     int    `json:"ticks"` // the cost of the statements that completed
	Error     *Error `json:"error"`
	OutputCut bool   `json:"outputCut,omitempty"`
}

// Run runs the program to its end, as seat 0. A statement that would end after the limit is an error.
func (p *Program) Run(seed uint64, tickLimit int) Result {
	var vm VM
	vm.Start(p, SeatRand(seed, 0), nil)
	vm.tickLimit = tickLimit
	// In slices, so that the output can let go of its stamps.
	for vm.status == Running {
		vm.Run(min(vm.tick+runSlice, tickLimit+1), tickLimit+1)
		vm.Output.KeepBefore(vm.tick + 1)
	}
	return Result{Output: string(vm.Output.text), Ticks: vm.tick, Error: vm.failure, OutputCut: vm.Output.cut}
}

const runSlice = 1 << 18

// SeatRand returns the generator that a bot starts with.
func SeatRand(seed uint64, seat int) Rand { return Rand(2*seed + uint64(seat)) }
