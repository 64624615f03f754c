package interp

import (
	"slices"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

// Step runs one statement, and stops before the next.
func (vm *VM) Step() {
	code := vm.program.code
	for first := true; vm.status == Running && (first || !code.Origins[vm.pc].Starts); {
		pc := vm.pc
		op := code.Instrs[pc].Op
		if op == bc.Halt && !first {
			return
		}
		vm.stepInstruction()
		// An array literal that had to wait for room has not run yet.
		first = first && op == bc.Literal && vm.pc == pc
		if op == bc.Call && vm.status == Running {
			// Running has no need to clear what earlier calls left behind, but it must not be shown.
			callee := &code.Functions[code.FunctionAt(vm.pc)]
			fill(vm.words(callee.Frame, callee.Frame+callee.FrameSize)[callee.Params:], bc.Unset)
		}
	}
}

// AtEnd reports whether the program has no statement left.
func (vm *VM) AtEnd() bool { return vm.program.code.Instrs[vm.pc].Op == bc.Halt }

// PC returns the index of the next instruction.
func (vm *VM) PC() int { return vm.pc }

// Depth returns the number of calls in progress.
func (vm *VM) Depth() int { return int(*vm.reg(bc.CallTop) / bc.WordSize) }

// positions lists the next instruction, then each call in progress, innermost first.
func (vm *VM) positions() []int {
	positions := []int{vm.pc}
	for _, offset := range slices.Backward(vm.memory[bc.Returns/bc.WordSize:][:vm.Depth()]) {
		positions = append(positions, int(offset/bc.InstrSize)-1)
	}
	return positions
}

func (vm *VM) callAt(pc int) (Call, *bc.Function) {
	code := vm.program.code
	function := &code.Functions[code.FunctionAt(pc)]
	return Call{function.Name, int(code.Origins[pc].Line)}, function
}

// Stack lists the calls in progress, innermost first; the last is top-level code.
func (vm *VM) Stack() (stack []Call) {
	for _, pc := range vm.positions() {
		call, _ := vm.callAt(pc)
		stack = append(stack, call)
	}
	return stack
}

// Frame is a call with its own variables. Those of top-level code are the globals.
type Frame struct {
	Call
	Variables []Variable
}

// Variable is a name that has been assigned.
type Variable struct {
	Name  string
	Value int64
}

// Frames is Stack with the variables, for a VM that Step has left before a statement.
func (vm *VM) Frames() (frames []Frame) {
	saved := bc.Reg(*vm.reg(bc.StackTop))
	for level, pc := range vm.positions() {
		call, function := vm.callAt(pc)
		frame, shift := Frame{Call: call}, bc.Reg(0)
		if level > 0 && vm.program.code.Instrs[pc+1].Op == bc.Restore {
			restore := vm.program.code.Instrs[pc+1]
			saved -= restore.B
			shift = saved - restore.A
		}
		for _, v := range function.Variables {
			reg := v.Global
			if v.Local != 0 {
				reg = v.Local + shift
			}
			if value := *vm.reg(reg); value != bc.Unset {
				frame.Variables = append(frame.Variables, Variable{v.Name, value})
			}
		}
		frames = append(frames, frame)
	}
	return frames
}

// Holds reports whether a value is an array of this VM as it stands, so that Elements is safe.
func (vm *VM) Holds(array int64) bool {
	index, top := array-bc.ArrayTag, *vm.reg(bc.HeapTop)
	if index < 0 || index+bc.HeaderWords > top {
		return false
	}
	h := headerAt(vm.heap, index)
	return int64(h.elements)+int64(h.length) <= top
}

// Snapshot is a VM as it once stood, without its host.
type Snapshot struct{ vm VM }

// Snapshot copies what the VM has in use. Output is only ever added to, so the copy shares it.
func (vm *VM) Snapshot() *Snapshot {
	copied := *vm
	copied.memory = slices.Clone(vm.words(0, bc.Reg(*vm.reg(bc.StackTop))))
	copied.heap = slices.Clone(vm.heap[:*vm.reg(bc.HeapTop)])
	copied.spare, copied.Output.stamps = nil, nil
	return &Snapshot{copied}
}

// Bytes returns the snapshot's size.
func (s *Snapshot) Bytes() int { return s.vm.Bytes() }

// Bytes returns the size that a snapshot would have.
func (vm *VM) Bytes() int { return int(*vm.reg(bc.StackTop) + *vm.reg(bc.HeapTop)*bc.WordSize) }

// Restore takes the VM back, or on, to a snapshot of the same run.
func (vm *VM) Restore(s *Snapshot) {
	memory, heap, spare, stepping := vm.memory, vm.heap, vm.spare, vm.stepping
	*vm = s.vm
	copy(memory, s.vm.memory)
	size := int(*vm.reg(bc.HeapEnd))
	heap = slices.Grow(heap[:0], size)[:size]
	copy(heap, s.vm.heap)
	vm.memory, vm.heap, vm.spare, vm.stepping = memory, heap, spare, stepping
}
