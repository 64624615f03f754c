package quickjs

import (
	"slices"

	"github.com/hexarena/hexarena/build/wasmcode"
)

// Fuel is charged on entering a function and on each round of a loop, so that no path
// runs long without paying. A unit stands for about eight instructions.
const (
	instructionsPerUnit = 8
	// A long body is mostly branches not taken, so only this much of it counts.
	longestLoop     = 48
	longestFunction = 96
	// A function that is shorter than this and cannot recurse is paid for by its caller.
	shortestFunction = 64
	// Copying or filling memory costs a unit for each 1<<bulkShift bytes.
	bulkShift = 2
	// A call to the host costs what it takes where it is dearest: through JavaScript into Go's WASM.
	hostCallFuel = 20_000
)

// A host's own stack overflows at a depth that varies, so the module stops first. It counts an
// estimate of each frame's bytes against a limit well inside the smallest stack of any host.
const (
	depthLimit    = 320 << 10
	frameBytes    = 160
	bytesPerLocal = 8
	// stackMargin is the room on the module's stack for the frames of functions that cannot recurse.
	stackMargin = 16 << 10
)

// meter adds the counters to one function.
func (m *module) meter(index int, recursive bool) {
	f := &m.functions[index]
	instructions := f.instructions()
	size, loopSizes := measure(instructions)
	signature := m.signatures[f.signature]
	frame := frameBytes + bytesPerLocal*(len(signature.params)+f.locals)

	var c code
	if recursive || size >= shortestFunction {
		c = c.charge(units(size, longestFunction))
	}
	if recursive {
		c = c.adjust(globalDepth, wasmcode.I32Sub, frame).tooDeep().trapIf()
		// The body becomes a block, so that a branch out of the function still gives the depth back.
		c = c.op(wasmcode.Block, append(slices.Clone(signature.results), wasmcode.TypeNone)[0])
	}
	loop := 0
	for _, in := range instructions {
		switch {
		case in.Op == wasmcode.Call && in.Operand == importAssertFail:
			c = c.op(wasmcode.Unreachable) // its index now belongs to the host's function
			continue
		case in.Op == wasmcode.Return && recursive:
			c = c.adjust(globalDepth, wasmcode.I32Add, frame)
		case in.Op == wasmcode.MemoryCopy, in.Op == wasmcode.MemoryFill:
			c = c.chargeBytes()
		}
		c = c.op(in.Bytes...)
		if in.Op == wasmcode.Loop {
			var last code
			if index == interpreter && loop == dispatchLoop {
				last = savePC()
			}
			c = c.charge(units(loopSizes[loop], longestLoop), last...)
			loop++
		}
	}
	if recursive {
		c = c.adjust(globalDepth, wasmcode.I32Add, frame).op(wasmcode.End)
	}
	f.body = c
}

// measure counts the instructions outside any loop, and those of each loop outside its inner loops.
func measure(instructions []wasmcode.Instruction) (outside int, loops []int) {
	sizes := []int{0}
	owners := []int{0} // for each open block, the entry of sizes that it adds to
	for _, in := range instructions {
		owner := owners[len(owners)-1]
		sizes[owner]++
		switch in.Op {
		case wasmcode.Loop:
			owners, sizes = append(owners, len(sizes)), append(sizes, 0)
		case wasmcode.Block, wasmcode.If:
			owners = append(owners, owner)
		case wasmcode.End:
			owners = owners[:len(owners)-1]
		}
	}
	return sizes[0], sizes[1:]
}

func units(size, longest int) int {
	return (min(size, longest) + instructionsPerUnit - 1) / instructionsPerUnit
}

func (c code) charge(fuel int, last ...byte) code {
	return c.adjust(globalFuel, wasmcode.I32Sub, fuel).below(globalFuel, 0).trapIf(last...)
}

// chargeBytes charges for the length on top of the stack, and leaves it there.
func (c code) chargeBytes() code {
	c = c.set(globalScratch)
	c = c.get(globalFuel).get(globalScratch).constant(bulkShift).op(wasmcode.I32ShrU, wasmcode.I32Sub).set(globalFuel)
	return c.below(globalFuel, 0).trapIf().get(globalScratch)
}

func (c code) tooDeep() code {
	return c.below(globalDepth, 0).below(globalStack, stackBottom+stackMargin).op(wasmcode.I32Or)
}

// savePC notes where the interpreter stands, as it does itself before a call,
// so that a backtrace taken after the trap names the line of an endless loop.
func savePC() code {
	return code{}.local(interpreterFrame).local(interpreterPC).constant(1).op(wasmcode.I32Add, wasmcode.I32Store, 2, framePCField)
}
